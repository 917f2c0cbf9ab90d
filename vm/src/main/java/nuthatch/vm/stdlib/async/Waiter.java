package nuthatch.vm.stdlib.async;

import nuthatch.vm.heap.Tracer;

/** What can wait on a future, and takes turns in the loop. */
sealed interface Waiter permits Task, Combination.Input, Fulfilment {
    /** The future that it works towards. */
    Future future();

    /** Whether that future would fault too, if what it waits for faulted with this value. */
    boolean passesOn(Object thrown);

    void trace(Tracer tracer);
}
