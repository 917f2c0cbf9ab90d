package nuthatch.vm.heap;

import org.jspecify.annotations.Nullable;

/** Is told what an object keeps alive. */
@FunctionalInterface
public interface Tracer {
    /** Takes any value, heap object or null, or whatever a container holds in place of a value. */
    void visit(@Nullable Object value);
}
