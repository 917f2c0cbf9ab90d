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
 * The times from which a replay can start. Those <em>behind</em> the script are restored. Going back turns the ones that
 * it passes into leaps, which lead <em>ahead</em> again without a replay.
 *
 * <p>The leaps start at the <em>fork</em>. A replay from there makes objects and lays checkpoints of its own, and those
 * are undone before a leap is taken.
 */
final class Checkpoints {
    /** How far the records had come at a checkpoint. */
    record Place(long tick, long effects, long events, int changes) {}

    private record Base(Checkpoint checkpoint, Place place) {}

    private record Stop(RedoLog leap, Place place) {}

    private final Vm vm;
    private final Heap heap;
    private final List<Base> behind = new ArrayList<>();
    private final List<Stop> ahead = new ArrayList<>();
    private @Nullable Base fork;

    Checkpoints(Vm vm) {
        this.vm = vm;
        heap = vm.heap();
    }

    /** How many there are behind. */
    int size() {
        return behind.size();
    }

    Place oldest() {
        return behind.get(0).place;
    }

    /** Counts back from the latest, which is 0. */
    Checkpoint recent(int age) {
        return behind.get(behind.size() - 1 - age).checkpoint;
    }

    void add(Place place) {
        behind.add(new Base(heap.checkpoint(), place));
    }

    // Moving

    /** The last place behind that is no later than a tick, or else the oldest. */
    Place before(long tick) {
        return behind.get(indexFor(tick)).place;
    }

    private int indexFor(long tick) {
        int index = behind.size() - 1;
        while (index > 0 && behind.get(index).place.tick > tick) {
            index--;
        }
        return index;
    }

    /** Whether a leap brings the script nearer to a tick. */
    boolean canLeapTowards(long tick) {
        long now = vm.ticker().now();
        return ahead.stream().anyMatch(stop -> now < stop.place.tick && stop.place.tick <= tick);
    }

    /** Brings the heap to a tick, or as little short of it as can be. */
    Place moveTowards(long tick) {
        if (canLeapTowards(tick)) {
            restore(behind.indexOf(fork));
            while (!ahead.isEmpty() && ahead.get(0).place.tick <= tick) {
                Stop next = ahead.remove(0);
                fork = new Base(heap.advance(next.leap), next.place);
                behind.add(fork);
            }
        } else {
            int goal = indexFor(tick);
            restore(Math.max(goal, ahead.isEmpty() ? behind.size() - 1 : behind.indexOf(fork)));
            while (behind.size() - 1 > goal) {
                ahead.add(0, new Stop(heap.retreat(), behind.remove(behind.size() - 1).place));
                fork = behind.get(behind.size() - 1);
            }
        }
        return behind.get(behind.size() - 1).place;
    }

    private void restore(int index) {
        heap.restore(behind.get(index).checkpoint);
        behind.subList(index + 1, behind.size()).clear();
    }

    // Giving up

    /** Gives up the one behind that leaves the smallest gap for its age. False if each is needed. */
    boolean thinBehind() {
        int best = cheapest(1, behind.size() - 1, index -> {
            long next = behind.get(index + 1).place.tick;
            return !ahead.isEmpty() && behind.get(index).equals(fork)
                    ? Double.POSITIVE_INFINITY
                    : (next - behind.get(index - 1).place.tick) / (vm.ticker().now() - next + 1.0);
        });
        if (best >= 0) {
            heap.release(behind.remove(best).checkpoint);
        }
        return best >= 0;
    }

    /** Joins the two leaps that are the shortest together. False if there are not two. */
    boolean thinAhead() {
        int best = cheapest(0, ahead.size() - 1, index -> {
            Place start = index > 0 ? ahead.get(index - 1).place : Objects.requireNonNull(fork).place;
            return (double) ahead.get(index + 1).place.tick - start.tick;
        });
        if (best >= 0) {
            RedoLog joined = ahead.remove(best).leap;
            ahead.get(best).leap.absorb(joined);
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

    int leaps() {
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
        RetainedMemory.measure(vm.heap(), ahead.stream().map(Stop::leap).toList());
    }

    /** Those of the saved states. */
    long ownBytes() {
        return behind.stream().mapToLong(base -> base.checkpoint.bytes()).sum()
                + ahead.stream().mapToLong(stop -> stop.leap.bytes()).sum();
    }

    /** Those of the values that only the saved states hold, as far as the last weighing tells. */
    long deadBytes() {
        return behind.stream().mapToLong(base -> base.checkpoint.deadBytes()).sum()
                + ahead.stream().mapToLong(stop -> stop.leap.deadBytes()).sum();
    }
}
