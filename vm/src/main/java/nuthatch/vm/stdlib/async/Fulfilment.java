package nuthatch.vm.stdlib.async;

import nuthatch.vm.heap.Tracer;

/** A host's future that waits only for its turn, and is then fulfilled with null. */
record Fulfilment(Future future) implements Waiter {
    @Override
    public boolean passesOn(Object thrown) {
        return false;
    }

    @Override
    public void trace(Tracer tracer) {
        future.traceWithInstance(tracer);
    }
}
