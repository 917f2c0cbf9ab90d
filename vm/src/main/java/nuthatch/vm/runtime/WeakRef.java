package nuthatch.vm.runtime;

import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;

/** A reference that does not keep its target alive. Containers read through it. */
public final class WeakRef extends HeapObject {
    private final Collector collector;
    private Object target;

    WeakRef(Collector collector, Object target) {
        super(collector.heap());
        this.collector = collector;
        this.target = target;
    }

    /** The target, or {@link Nil#NULL} once it has died. */
    public Object get() {
        if (collector.canDie(Values.plain(target))) {
            collector.releaseDeadIfAffordable();
        }
        return peek();
    }

    /** The target as last known. Unlike {@link #get}, this changes nothing, so views use it. */
    public Object peek() {
        return collector.isDeadAtPause(Values.plain(target)) ? Nil.NULL : target;
    }

    void clear() {
        willChange();
        target = Nil.NULL;
    }

    @Override
    public Type type() {
        return Type.WEAKREF;
    }

    @Override
    protected Runnable snapshot() {
        Object old = target;
        return () -> target = old;
    }

    @Override
    protected void trace(Tracer tracer) {
        // Not tracing the target is the point.
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        tracer.visit(target);
    }
}
