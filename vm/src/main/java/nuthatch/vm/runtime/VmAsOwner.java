package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.HeapOwner;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/** A VM as its {@link Heap} sees it. */
record VmAsOwner(Vm vm) implements HeapOwner {
    @Override
    public Runnable snapshot() {
        long ticks = vm.ticker().now;
        Fiber running = vm.running;
        return () -> {
            vm.ticker().now = ticks;
            vm.running = running;
        };
    }

    @Override
    public void traceRoots(Tracer tracer) {
        vm.traceRoots(tracer);
    }

    @Override
    public HeapObject runningStack() {
        return vm.running;
    }

    @Override
    public HeapObject collectorState() {
        return vm.collector();
    }

    @Override
    public Object referent(Object value) {
        return Values.plain(value);
    }

    @Override
    public @Nullable Object storageOf(Object value) {
        Object plain = Values.plain(value);
        if (plain instanceof Container.Scalar || plain instanceof Nil) {
            return null;
        }
        return plain instanceof Rope rope ? rope.storage() : plain;
    }

    @Override
    public void requireRoom() {
        MemoryReserve.requireRoom();
    }

    @Override
    public void onAllowanceSpent(long wanted) {
        vm.budget().memory.onAllowanceSpent(wanted);
    }

    @Override
    public void onWrite(HeapObject object, int index) {
        Object key = index == Heap.NO_INDEX ? null : ((Container) object).keyOf(index);
        vm.debugging().writing(object, object instanceof NativeSlot ? NativeSlot.KEY : key);
    }

    @Override
    public void askForUpdate() {
        vm.ticker().interrupt();
    }

    @Override
    public void onRelease(HeapObject object) {
        vm.collector().onRelease(object);
    }

    @Override
    public void onBirth(HeapObject object) {
        vm.debugging().born(object);
    }
}
