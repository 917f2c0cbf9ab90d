package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;

/** A module written in Java. */
@FunctionalInterface
public interface NativeModule {
    /** Makes what it exports, when a script first asks for it. */
    Table create(Fiber fiber);
}
