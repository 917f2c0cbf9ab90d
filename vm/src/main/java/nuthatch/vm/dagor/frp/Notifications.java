package nuthatch.vm.dagor.frp;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * Calls subscribers in batches, never one inside another. The calls that a subscriber causes wait for the next batch.
 * The engine's limits on their number end an endless chain.
 */
final class Notifications extends HeapObject {
    private static final int MOST_WAITING = 200;
    private static final int MOST_FOR_ONE_CHANGE = 2000;

    /** A subscriber gets the value that there was when its call was queued. */
    private record Notification(Observable.Subscriber subscriber, Object value, Observable source) {}

    private final FrpSettings settings;

    // The lists are short, and are replaced, never changed.
    private List<Notification> waiting = List.of();
    private List<Notification> batch = List.of();
    private @Nullable Notification current;
    private int count;

    Notifications(Heap heap, FrpSettings settings) {
        super(heap);
        this.settings = settings;
    }

    /** The observable whose subscriber is running, if one is. */
    @Nullable
    Observable source() {
        return current == null ? null : current.source;
    }

    /** The same, if this is that subscriber. */
    @Nullable
    Observable sourceFor(Object function) {
        return current != null && Values.equal(current.subscriber.function(), function) ? current.source : null;
    }

    boolean forbidsSetting() {
        return current != null && current.subscriber.checked() && settings.checksSubscribers;
    }

    /** Call it when a change, with all that it has caused, is over. */
    void resetCount() {
        if (count != 0) {
            willChange();
            count = 0;
        }
    }

    /** Gives up the subscriber that was running. Those after it are called with the next change. */
    void reset() {
        willChange();
        List<Notification> rest =
                new ArrayList<>(batch.subList(current == null ? 0 : batch.indexOf(current) + 1, batch.size()));
        rest.addAll(waiting);
        waiting = rest;
        batch = List.of();
        current = null;
        count = 0;
    }

    Job send(Fiber fiber, Collection<Observable> changed) {
        List<Notification> queued = new ArrayList<>(waiting);
        for (Observable source : changed) {
            source.subscribers.forEach(each -> queued.add(new Notification(each, source.value.get(), source)));
        }
        willChange();
        if (queued.size() > MOST_WAITING) {
            waiting = List.of();
            FrpModule.logError(
                    fiber,
                    "Max subscribers queue length exceeded (current size = " + queued.size()
                            + "), see log for details");
            return Job.done();
        }
        waiting = queued;
        return batch.isEmpty() ? Job.step(this::runBatch) : Job.done();
    }

    private Job runBatch(Fiber fiber) {
        willChange();
        current = null;
        batch = waiting;
        waiting = List.of();
        count += batch.size();
        if (batch.isEmpty()) {
            return Job.done();
        } else if (count > MOST_FOR_ONE_CHANGE) {
            batch = List.of();
            FrpModule.logError(fiber, "Subscribers calls count exceeded (" + count + "), see log for details");
            return Job.done();
        }
        return Job.each(batch, this::call).then(Job.step(this::runBatch));
    }

    private Job call(Notification notification) {
        willChange();
        current = notification;
        return Job.call(
                notification.subscriber.function(),
                List.of(notification.value),
                result -> Job.done(),
                error -> Job.done());
    }

    @Override
    protected Runnable snapshot() {
        List<Notification> oldWaiting = waiting;
        List<Notification> oldBatch = batch;
        Notification oldCurrent = current;
        int oldCount = count;
        return () -> {
            waiting = oldWaiting;
            batch = oldBatch;
            current = oldCurrent;
            count = oldCount;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        for (List<Notification> notifications : List.of(waiting, batch)) {
            for (Notification notification : notifications) {
                tracer.visit(notification.subscriber.function());
                tracer.visit(notification.value);
            }
        }
    }
}
