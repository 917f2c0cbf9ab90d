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
 * The saved states from which a replay can start. Those earlier than the script are <em>behind</em> it, and can be
 * restored. When the script goes back past one, that one is turned into a redo record and is then <em>ahead</em>:
 * applying the record leads to its time again without a replay.
 *
 * <p>The chain of redo records starts at one checkpoint, the <em>fork</em>. A replay from there makes objects and
 * takes checkpoints of its own, so the fork is restored before a record is applied.
 */
final class Checkpoints {
    /** How far the records had come at a checkpoint. */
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

    /** How many there are behind. */
    int size() {
        return behind.size();
    }

    LogPosition oldest() {
        return behind.get(0).position;
    }

    /** Counts back from the latest, which is 0. */
    Checkpoint recent(int age) {
        return behind.get(behind.size() - 1 - age).checkpoint;
    }

    void add(LogPosition position) {
        behind.add(new Behind(heap.checkpoint(), position));
    }

    // Moving

    /** The last place behind that is no later than a tick, or else the oldest. */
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

    /** Whether a redo record brings the script nearer to a tick. */
    boolean canRedoTowards(long tick) {
        long now = vm.ticker().now();
        return ahead.stream().anyMatch(target -> now < target.position.tick && target.position.tick <= tick);
    }

    /** Brings the heap to a tick, or as little short of it as can be. */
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

    // Giving up

    /** Gives up the one behind that leaves the smallest gap for its age. False if each is needed. */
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

    /** Joins the two redo records that are the shortest together. False if there are not two. */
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

    /** Only while there is nothing ahead. */
    void dropOldest() {
        heap.release(behind.remove(0).checkpoint);
    }

    // Memory

    void weigh() {
        RetainedMemory.measure(vm.heap(), ahead.stream().map(Ahead::redo).toList());
    }

    /** Those of the saved states. */
    long ownBytes() {
        return behind.stream().mapToLong(saved -> saved.checkpoint.bytes()).sum()
                + ahead.stream().mapToLong(target -> target.redo.bytes()).sum();
    }

    /** Those of the values that only the saved states hold, as far as the last weighing tells. */
    long deadBytes() {
        return behind.stream().mapToLong(saved -> saved.checkpoint.deadBytes()).sum()
                + ahead.stream().mapToLong(target -> target.redo.deadBytes()).sum();
    }
}
