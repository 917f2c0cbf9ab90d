package nuthatch.vm.dagor.frp;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Table;

/** What scripts have chosen for their VM's observables. Fields are assigned only after {@link #changing}. */
final class FrpSettings extends HeapObject {
    /** Whether it is an error for a subscriber to set an observable. Unchecked subscribers are exempt. */
    boolean checksSubscribers;

    boolean freezesValues;
    boolean reportsDeprecated = true;

    // In microseconds. They are only kept: nothing is timed, since a debugger would make everything slow.
    long slowUpdate = 1_500;
    long slowSubscriber = 10_000;

    /** Classes whose instances count as sources, although they never change. */
    final Table stubClasses;

    FrpSettings(Heap heap) {
        super(heap);
        stubClasses = new Table(heap);
    }

    FrpSettings changing() {
        willChange();
        return this;
    }

    @Override
    protected Runnable snapshot() {
        boolean checked = checksSubscribers;
        boolean froze = freezesValues;
        boolean reported = reportsDeprecated;
        long oldUpdate = slowUpdate;
        long oldSubscriber = slowSubscriber;
        return () -> {
            checksSubscribers = checked;
            freezesValues = froze;
            reportsDeprecated = reported;
            slowUpdate = oldUpdate;
            slowSubscriber = oldSubscriber;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(stubClasses);
    }
}
