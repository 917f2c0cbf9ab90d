package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/** Is told what an object keeps alive. */
@FunctionalInterface
public interface Tracer {
    /** Takes any value, heap object or null. */
    void visit(@Nullable Object value);
}
