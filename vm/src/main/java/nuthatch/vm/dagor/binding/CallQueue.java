package nuthatch.vm.dagor.binding;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Values;

/** Calls of script functions that are waiting for their time. */
public final class CallQueue extends HeapObject {
    private static final int ENTRY_BYTES = 64;

    private record Entry(Object function, List<Object> arguments) {}

    private Queue<Entry> waiting = new ArrayDeque<>();

    /** The calls that the current run of the queue has yet to make. */
    private Queue<Entry> due = new ArrayDeque<>();

    public CallQueue(Heap heap) {
        super(heap);
    }

    public void add(Object function, Object... arguments) {
        heap().allowance().spend(ENTRY_BYTES);
        willChange();
        waiting.add(new Entry(function, List.of(arguments)));
    }

    public boolean contains(Object function) {
        return waiting.stream().anyMatch(entry -> Values.equal(entry.function, function));
    }

    public int size() {
        return waiting.size() + due.size();
    }

    /** Makes the calls that are waiting. Those added meanwhile wait for the next run, and a failure stops none. */
    public Job run() {
        return run(function -> Job.done());
    }

    /** As above, with a job for each function that fails. */
    public Job run(Function<Object, Job> failed) {
        return Job.step(fiber -> {
            if (!waiting.isEmpty()) {
                willChange();
                // A run that a budget has ended leaves calls due.
                due.addAll(waiting);
                waiting.clear();
            }
            return runDue(failed);
        });
    }

    private Job runDue(Function<Object, Job> failed) {
        if (due.isEmpty()) {
            return Job.done();
        }
        willChange();
        Entry next = due.remove();
        return Job.call(next.function, next.arguments, result -> Job.done(), error -> failed.apply(next.function))
                .then(Job.step(fiber -> runDue(failed)));
    }

    @Override
    protected long contentBytes() {
        return (long) ENTRY_BYTES * (waiting.size() + due.size());
    }

    @Override
    protected Runnable snapshot() {
        Queue<Entry> oldWaiting = new ArrayDeque<>(waiting);
        Queue<Entry> oldDue = new ArrayDeque<>(due);
        return () -> {
            waiting = oldWaiting;
            due = oldDue;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        for (Queue<Entry> entries : List.of(waiting, due)) {
            for (Entry entry : entries) {
                tracer.visit(entry.function);
                entry.arguments.forEach(tracer::visit);
            }
        }
    }
}
