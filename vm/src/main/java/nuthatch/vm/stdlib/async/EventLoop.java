package nuthatch.vm.stdlib.async;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** A VM's async state: who is waiting, whose turn is next, and which faults may need a report. It runs no script. */
final class EventLoop extends HeapObject {
    private static final int ENTRY_BYTES = 64;

    /**
     * A turn.
     *
     * @param outcome of what the waiter has awaited; null on its first turn
     */
    record Step(Waiter waiter, @Nullable FutureResult outcome) {}

    private record Settlement(Future future, FutureResult outcome) {}

    private final Vm vm;
    private final ScriptClass futureClass;
    private Queue<Step> steps = new ArrayDeque<>();

    /** Futures that have faulted since faults were last looked through. */
    private Queue<Future> faulted = new ArrayDeque<>();

    /** The tasks that have not ended, oldest first, each with the future that it last had to wait for. */
    private Map<Task, @Nullable Future> tasks = new LinkedHashMap<>();

    private boolean failed;

    EventLoop(Vm vm, ScriptClass futureClass) {
        super(vm.heap());
        this.vm = vm;
        this.futureClass = futureClass;
    }

    ScriptClass futureClass() {
        return futureClass;
    }

    Future newFuture(Fiber fiber, List<TraceFrame> origin) {
        return Future.attach(vm.heap(), futureClass.instantiate(fiber), origin);
    }

    /** Makes a task of a call that the fiber's current frame is making. */
    Future launch(Fiber fiber, Generator body) {
        Task task = new Task(body, newFuture(fiber, TraceFrame.origin(body.closure(), fiber.frame(0))));
        schedule(task, null);
        tasks.put(task, null);
        return task.future();
    }

    void schedule(Waiter waiter, @Nullable FutureResult outcome) {
        willChange();
        steps.add(new Step(waiter, outcome));
    }

    /** Gives a waiter another turn once a value has an outcome. What is not a future is its own. */
    void await(Waiter waiter, Object value) {
        Future future = Future.of(value);
        if (future == null) {
            schedule(waiter, new FutureResult.Fulfilled(value));
        } else if (future.outcome() != null) {
            future.acknowledge();
            schedule(waiter, future.outcome());
        } else {
            future.acknowledge();
            future.addWaiter(waiter);
            if (waiter instanceof Task task) {
                willChange();
                tasks.put(task, future);
            }
        }
    }

    void finish(Task task, FutureResult outcome) {
        willChange();
        tasks.remove(task);
        settle(task.future(), outcome);
    }

    void failAbandoned(String reason) {
        for (Task task : List.copyOf(tasks.keySet())) {
            if (task.generator().state() == Generator.State.DEAD) {
                task.future().acknowledge();
                finish(task, FutureResult.Fault.of(new ScriptError(reason)));
            }
        }
    }

    /** Settles a pending future. A fault ends at once every task that waits for it outside any {@code try}. */
    void settle(Future future, FutureResult outcome) {
        willChange();
        Queue<Settlement> due = new ArrayDeque<>(1);
        for (Settlement next = new Settlement(future, outcome); next != null; next = due.poll()) {
            FutureResult settled = next.future().is(next.outcome().value())
                    ? next.outcome().replacedByFault("future settled with itself")
                    : next.outcome();
            if (settled instanceof FutureResult.Fault) {
                faulted.add(next.future());
            }
            for (Waiter waiter : next.future().settle(settled)) {
                if (settled instanceof FutureResult.Fault fault
                        && waiter instanceof Task task
                        && !task.generator().isInsideTry()) {
                    tasks.remove(task);
                    TraceFrame awaiting = TraceFrame.of(task.generator().frame());
                    due.add(new Settlement(task.future(), fault.through(awaiting)));
                } else {
                    schedule(waiter, settled);
                }
            }
        }
    }

    @Nullable
    Step takeStep() {
        willChange();
        return steps.poll();
    }

    int faultCount() {
        return faulted.size();
    }

    boolean hasWork() {
        return !steps.isEmpty() || !faulted.isEmpty();
    }

    /** Looks through the oldest faults, and reports those that nobody has acknowledged. */
    void reportFaults(Fiber fiber, int count) {
        for (int index = 0; index < count; index++) {
            willChange();
            Future future = faulted.remove();
            if (!future.isAcknowledged()) {
                failed = true;
                FaultReport.of(future).send(fiber);
            }
        }
    }

    /** Whether any fault has gone unhandled. */
    boolean hasFailed() {
        return failed;
    }

    /** Prints the faults that are left when the VM closes, which is too late to call a handler. */
    void close() {
        for (Future future : faulted) {
            if (!future.isAcknowledged()) {
                FaultReport.of(future).print(vm);
            }
        }
    }

    List<Generator> pendingTasks() {
        return tasks.keySet().stream().map(Task::generator).toList();
    }

    @Override
    protected long contentBytes() {
        return (long) ENTRY_BYTES * (steps.size() + faulted.size() + tasks.size());
    }

    @Override
    protected Runnable snapshot() {
        Queue<Step> oldSteps = new ArrayDeque<>(steps);
        Queue<Future> oldFaulted = new ArrayDeque<>(faulted);
        Map<Task, @Nullable Future> oldTasks = new LinkedHashMap<>(tasks);
        boolean hadFailed = failed;
        return () -> {
            steps = oldSteps;
            faulted = oldFaulted;
            tasks = oldTasks;
            failed = hadFailed;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(futureClass);
        for (Step step : steps) {
            step.waiter().trace(tracer);
            if (step.outcome() != null) {
                tracer.visit(step.outcome().value());
            }
        }
        faulted.forEach(future -> future.traceWithInstance(tracer));
        tasks.forEach((task, awaited) -> {
            task.trace(tracer);
            if (awaited != null && awaited.outcome() == null) {
                awaited.traceWithInstance(tracer);
            }
        });
    }
}
