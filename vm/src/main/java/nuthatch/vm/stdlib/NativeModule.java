package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Fiber;

/** A module written in Java. {@code Modules.add} offers one to scripts. */
@FunctionalInterface
public interface NativeModule {
    /**
     * Makes what it exports, which is usually a table, when a script first asks for it. This reaches nothing outside the
     * VM, since editors call it too, and keeps its state in the VM's heap, since a replay may call it again.
     */
    Object create(Fiber fiber);
}
