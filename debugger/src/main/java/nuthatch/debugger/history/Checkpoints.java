package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.RedoLog;
import nuthatch.vm.heap.RetainedMemory;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoints of a run: saved states of the heap, from which a replay can start.
 *
 * <p>A checkpoint that is earlier than the script's current time is <em>behind</em>, and can be restored. When the
 * script goes back past a checkpoint, the changes that are undone are kept in a {@code RedoLog}, and that checkpoint is
 * then <em>ahead</em>. Applying its log leads to its time again, without a replay.
 *
 * <p>The first redo log applies only to the exact state of one checkpoint, the <em>fork</em>. A replay from the fork
 * changes that state, so the fork is restored before a log is applied.
 */
final class Checkpoints {
    /** The time of a checkpoint, and how many effects, events and changes by the user had happened by then. */
    record LogPosition(long tick, long effects, long events, int changes) {}

    private record Behind(Checkpoint checkpoint, LogPosition position) {}

    private record Ahead(RedoLog redo, LogPosition position) {}

    private final Vm vm;
    private final Heap heap;
    private final List<Behind> behind = new ArrayList<>();
    private final List<Ahead> ahead = new ArrayList<>();
    private @Nullable Behind fork;

    Checkpoints(Vm vm) {
        this.vm = vm;
        heap = vm.heap();
    }

    /** How many checkpoints are behind. */
    int size() {
        return behind.size();
    }

    LogPosition oldest() {
        return behind.get(0).position;
    }

    /** A checkpoint behind. Age 0 is the latest, 1 the one before it, and so on. */
    Checkpoint recent(int age) {
        return behind.get(behind.size() - 1 - age).checkpoint;
    }

    void add(LogPosition position) {
        behind.add(new Behind(heap.checkpoint(), position));
    }

    // Moving

    /** The position of the last checkpoint behind that is no later than a tick, or else that of the oldest. */
    LogPosition before(long tick) {
        return behind.get(indexFor(tick)).position;
    }

    private int indexFor(long tick) {
        int index = behind.size() - 1;
        while (index > 0 && behind.get(index).position.tick > tick) {
            index--;
        }
        return index;
    }

    /** Whether a checkpoint ahead lies between now and a tick. */
    boolean canRedoTowards(long tick) {
        long now = vm.ticker().now();
        return ahead.stream().anyMatch(target -> now < target.position.tick && target.position.tick <= tick);
    }

    /** Brings the heap to the last checkpoint that is no later than a tick, whether that is behind or ahead. */
    LogPosition moveTowards(long tick) {
        if (canRedoTowards(tick)) {
            restore(behind.indexOf(fork));
            while (!ahead.isEmpty() && ahead.get(0).position.tick <= tick) {
                Ahead next = ahead.remove(0);
                fork = new Behind(heap.advance(next.redo), next.position);
                behind.add(fork);
            }
        } else {
            int goal = indexFor(tick);
            restore(Math.max(goal, ahead.isEmpty() ? behind.size() - 1 : behind.indexOf(fork)));
            while (behind.size() - 1 > goal) {
                ahead.add(0, new Ahead(heap.retreat(), behind.remove(behind.size() - 1).position));
                fork = behind.get(behind.size() - 1);
            }
        }
        return behind.get(behind.size() - 1).position;
    }

    private void restore(int index) {
        heap.restore(behind.get(index).checkpoint);
        behind.subList(index + 1, behind.size()).clear();
    }

    // Dropping checkpoints

    /**
     * Drops one checkpoint behind: the one whose loss leaves the shortest gap in proportion to its age. So old
     * checkpoints end up far apart, and recent ones close together. Returns false if none can be dropped.
     */
    boolean thinBehind() {
        int best = cheapest(1, behind.size() - 1, index -> {
            long next = behind.get(index + 1).position.tick;
            return !ahead.isEmpty() && behind.get(index).equals(fork)
                    ? Double.POSITIVE_INFINITY
                    : (next - behind.get(index - 1).position.tick)
                            / (vm.ticker().now() - next + 1.0);
        });
        if (best >= 0) {
            heap.release(behind.remove(best).checkpoint);
        }
        return best >= 0;
    }

    /** Drops the checkpoints behind that are later than a tick, up to the fork or the latest. */
    void thinSince(long tick) {
        int first = indexFor(tick) + 1;
        while (first < behind.size() - 1 && !behind.get(first).equals(fork)) {
            heap.release(behind.remove(first).checkpoint);
        }
    }

    /**
     * Drops one checkpoint ahead, by merging the two neighbouring redo logs that span the least time. Returns false if
     * there are fewer than two.
     */
    boolean thinAhead() {
        int best = cheapest(0, ahead.size() - 1, index -> {
            LogPosition start = index > 0 ? ahead.get(index - 1).position : Objects.requireNonNull(fork).position;
            return (double) ahead.get(index + 1).position.tick - start.tick;
        });
        if (best >= 0) {
            RedoLog joined = ahead.remove(best).redo;
            ahead.get(best).redo.absorb(joined);
        }
        return best >= 0;
    }

    private static int cheapest(int from, int to, IntToDoubleFunction cost) {
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int index = from; index < to; index++) {
            double each = cost.applyAsDouble(index);
            if (each < least) {
                best = index;
                least = each;
            }
        }
        return best;
    }

    int sizeAhead() {
        return ahead.size();
    }

    void dropAhead() {
        ahead.clear();
        fork = null;
    }

    /** Call it only while no checkpoint is ahead. */
    void dropOldest() {
        heap.release(behind.remove(0).checkpoint);
    }

    // Memory

    void weigh() {
        RetainedMemory.measure(vm.heap(), ahead.stream().map(Ahead::redo).toList());
    }

    /** The size of the checkpoints and redo logs themselves. */
    long ownBytes() {
        return behind.stream().mapToLong(saved -> saved.checkpoint.bytes()).sum()
                + ahead.stream().mapToLong(target -> target.redo.bytes()).sum();
    }

    /** The size of the values that only checkpoints and redo logs keep alive, as {@link #weigh} last measured it. */
    long deadBytes() {
        return behind.stream().mapToLong(saved -> saved.checkpoint.deadBytes()).sum()
                + ahead.stream().mapToLong(target -> target.redo.deadBytes()).sum();
    }
}
