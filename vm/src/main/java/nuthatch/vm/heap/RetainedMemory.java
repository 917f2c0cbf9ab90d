package nuthatch.vm.heap;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds out how much memory is alive, or kept from being freed by checkpoints. Use it between two instructions; no script can tell. */
public final class RetainedMemory {
    private static final int LONG_STRING = 128;

    /** What the heap has gained. */
    public record Gain(long bytes, int objects) {}

    private RetainedMemory() {}

    /** The bytes that are alive. The visitor sees each object before it is measured. This may be used at any time. */
    public static long alive(Heap heap, Consumer<HeapObject> visitor) {
        Predicate<HeapObject> visited = object -> {
            visitor.accept(object);
            return true;
        };
        SizeEstimator estimator = new SizeEstimator(heap, visited, 0);
        heap.owner.traceRoots(estimator);
        return estimator.take();
    }

    /**
     * Brings the dead bytes of each checkpoint, and of these redo logs, up to date. It looks at all that is alive or
     * kept.
     */
    public static void measure(Heap heap, List<RedoLog> redoLogs) {
        SizeEstimator estimator = new SizeEstimator(heap, object -> true, 0);
        heap.owner.traceRoots(estimator);
        estimator.visit(heap.owner.collectorState());
        var unused = estimator.take();
        List<Checkpoint> checkpoints = heap.checkpoints();
        for (int index = checkpoints.size() - 1; index >= 0; index--) {
            checkpoints.get(index).measureDead(estimator);
        }
        for (int index = redoLogs.size() - 1; index >= 0; index--) {
            redoLogs.get(index).end.measureDead(estimator);
        }
    }

    /**
     * At least what has been made since a checkpoint and not dropped again, which the next would hold on to. Whatever
     * holds such a value has changed, so this looks only at what the checkpoint has saved. It must be the latest.
     */
    public static Gain gainSince(Heap heap, Checkpoint checkpoint) {
        SizeEstimator estimator = new SizeEstimator(heap, object -> heap.isMadeSince(checkpoint, object), LONG_STRING);
        Tracer old = estimator::exclude;
        checkpoint.saved.values().forEach(state -> state.traceOld(old));
        checkpoint.saved.forEach((object, state) -> state.measureGains(object, estimator));
        return new Gain(estimator.take(), estimator.objects());
    }
}
