package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/** A host's object as a value with identity. With a delegate it behaves like a table. */
public final class ScriptUserData extends HeapObject implements Delegating {
    private final Object payload;
    private @Nullable Table delegate;

    public ScriptUserData(Heap heap, Object payload) {
        super(heap);
        this.payload = payload;
    }

    public Object payload() {
        return payload;
    }

    @Override
    public @Nullable Table delegate() {
        return delegate;
    }

    @Override
    public boolean setDelegate(@Nullable Table delegate) {
        willChange();
        this.delegate = delegate;
        return true;
    }

    @Override
    protected Runnable snapshot() {
        Table oldDelegate = delegate;
        return () -> delegate = oldDelegate;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(payload);
        tracer.visit(delegate);
    }
}
