package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/** A value that native data keeps for scripts. A debugger can watch it and assign to it, as it can a table's slot. */
public abstract class NativeSlot extends HeapObject {
    /** What stands for the one value where a debugger is told the key of a write. */
    public static final String KEY = "value";

    /**
     * The write from which a derived value follows.
     *
     * @param slot the one that was written
     * @param moment what {@link DebugListener#onSourceSet} gave for it
     */
    public record Cause(
            NativeSlot slot,
            Object before,
            Object after,
            @Nullable Object moment) {}

    private Object value;

    protected NativeSlot(Heap heap, Object value) {
        super(heap);
        this.value = value;
    }

    public final Object get() {
        return value;
    }

    public final void write(Object newValue) {
        willChange();
        value = newValue;
    }

    /** A write by the debugger's user, with all that follows from it. It throws a {@link ScriptError} to refuse. */
    public abstract void assign(Object newValue);

    /** Null unless the value is derived from others, one of which has been written. */
    public abstract @Nullable Cause cause();

    @Override
    protected final Runnable snapshot() {
        Object old = value;
        return () -> value = old;
    }

    @Override
    protected final void trace(Tracer tracer) {
        tracer.visit(value);
    }
}
