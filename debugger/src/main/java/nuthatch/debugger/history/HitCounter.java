package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nuthatch.debugger.session.Moment;

/** Numbers the hits of a breakpoint from 1. A hit that is replayed gets the number that it had the first time. */
final class HitCounter {
    private static final long SERIES_BYTES = 96;

    /** Hits at one place and at even intervals, as a loop makes them. */
    private static final class Series {
        final Moment first;
        final long firstNumber;
        long stride = 1;
        long count = 1;

        Series(Moment first, long firstNumber) {
            this.first = first;
            this.firstNumber = firstNumber;
        }

        long lastTick() {
            return first.tick() + stride * (count - 1);
        }

        boolean fits(Moment hit) {
            return hit.at(first.tick()).equals(first);
        }
    }

    private final List<Series> series = new ArrayList<>();
    private long hits;

    /**
     * Counts a hit unless it has been counted, and returns its number. A new hit that is earlier than the last one
     * counted gets 0.
     */
    long count(Moment hit) {
        Series last = series.isEmpty() ? null : series.get(series.size() - 1);
        long gap = last == null ? 1 : hit.tick() - last.lastTick();
        long known = gap > 0 ? 0 : numberOf(hit);
        if (gap < 0 || known > 0) {
            return known;
        } else if (last != null && gap > 0 && last.fits(hit) && (last.count == 1 || gap == last.stride)) {
            last.stride = gap;
            last.count++;
        } else {
            series.add(new Series(hit, hits + 1));
        }
        return ++hits;
    }

    /** The number of a hit, or 0 if it has not been counted. */
    long numberOf(Moment hit) {
        for (int index = endingBefore(hit.tick()); index < series.size(); index++) {
            Series each = series.get(index);
            long offset = hit.tick() - each.first.tick();
            if (offset < 0) {
                break;
            } else if (offset % each.stride == 0 && each.fits(hit)) {
                return each.firstNumber + offset / each.stride;
            }
        }
        return 0;
    }

    /**
     * Forgets the hits of a discarded future: those after a tick, and those within it that the script has yet to reach.
     */
    void cut(long tick, Predicate<Moment> isToCome) {
        while (!series.isEmpty()) {
            Series last = series.get(series.size() - 1);
            last.count = Math.max(0, Math.min(last.count, Math.floorDiv(tick - last.first.tick(), last.stride) + 1));
            if (last.count > 0 && isToCome.test(last.first.at(last.lastTick()))) {
                last.count--;
            }
            hits = last.firstNumber + last.count - 1;
            if (last.count > 0) {
                return;
            }
            series.remove(series.size() - 1);
        }
    }

    void forgetBefore(long tick) {
        series.subList(0, endingBefore(tick)).clear();
    }

    long bytes() {
        return SERIES_BYTES * series.size();
    }

    /** How many series end before a tick. */
    private int endingBefore(long tick) {
        int low = 0;
        for (int high = series.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (series.get(middle).lastTick() < tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
