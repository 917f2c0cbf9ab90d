package nuthatch.vm.stdlib.async;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/** The state behind an instance of {@code Future}. */
final class Future extends HeapObject implements Inspectable {
    private final Instance instance;
    private final List<TraceFrame> origin;
    private @Nullable FutureResult outcome;
    private List<Waiter> waiters = new ArrayList<>(0);

    /** Inputs of combinators that were given this, and have not yet had their turn to wait on it. */
    private List<Waiter> expected = new ArrayList<>(0);

    /** Whether a fault of this future needs no report: it was awaited, marked as handled, or has had one. */
    private boolean acknowledged;

    private Future(Heap heap, Instance instance, List<TraceFrame> origin) {
        super(heap);
        this.instance = instance;
        this.origin = origin;
    }

    /** Makes an instance a pending future. */
    static Future attach(Heap heap, Instance instance, List<TraceFrame> origin) {
        Future future = new Future(heap, instance, origin);
        instance.setHostData(future);
        return future;
    }

    /** The future that a value is, if any. */
    static @Nullable Future of(Object value) {
        return Values.plain(value) instanceof Instance instance && instance.hostData() instanceof Future future
                ? future
                : null;
    }

    Instance instance() {
        return instance;
    }

    boolean is(Object value) {
        return instance.equals(Values.plain(value));
    }

    /** The async function whose call gave this and, if a script made it, that call. Empty for other futures. */
    List<TraceFrame> origin() {
        return origin;
    }

    boolean belongsToTask() {
        return !origin.isEmpty();
    }

    /** Null while it is pending. */
    @Nullable
    FutureResult outcome() {
        return outcome;
    }

    /** Gives those who were waiting, in order. */
    List<Waiter> settle(FutureResult settled) {
        willChange();
        outcome = settled;
        List<Waiter> woken = waiters;
        waiters = List.of();
        expected = List.of();
        return woken;
    }

    void addWaiter(Waiter waiter) {
        willChange();
        waiters.add(waiter);
    }

    void expect(Combination.Input input) {
        if (outcome == null) {
            willChange();
            expected.add(input);
        }
    }

    /** Everyone who will get its outcome, as far as that is known. An input may be listed twice. */
    List<Waiter> audience() {
        List<Waiter> audience = new ArrayList<>(waiters);
        audience.addAll(expected);
        return audience;
    }

    boolean isAcknowledged() {
        return acknowledged;
    }

    void acknowledge() {
        willChange();
        acknowledged = true;
    }

    @Override
    public String typeName() {
        String name = instance.scriptClass().name();
        return name.isEmpty() ? "Future" : name;
    }

    @Override
    public List<Part> parts() {
        return outcome == null
                ? List.of()
                : List.of(new Fixed(outcome instanceof FutureResult.Fault ? "(error)" : "(value)", outcome.value()));
    }

    @Override
    public int components() {
        return parts().size();
    }

    @Override
    public String state() {
        return outcome == null ? "pending" : outcome instanceof FutureResult.Fault ? "faulted" : "fulfilled";
    }

    @Override
    protected Runnable snapshot() {
        FutureResult oldOutcome = outcome;
        List<Waiter> oldWaiters = new ArrayList<>(waiters);
        List<Waiter> oldExpected = new ArrayList<>(expected);
        boolean wasAcknowledged = acknowledged;
        return () -> {
            outcome = oldOutcome;
            waiters = oldWaiters;
            expected = oldExpected;
            acknowledged = wasAcknowledged;
        };
    }

    /** For whoever holds it but its instance. Were it to hold that instance itself, the two would be a cycle. */
    void traceWithInstance(Tracer tracer) {
        tracer.visit(this);
        tracer.visit(instance);
    }

    @Override
    protected void trace(Tracer tracer) {
        if (outcome != null) {
            tracer.visit(outcome.value());
        }
        waiters.forEach(waiter -> waiter.trace(tracer));
    }
}
