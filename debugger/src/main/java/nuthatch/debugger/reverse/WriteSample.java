package nuthatch.debugger.reverse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.debugger.session.WriteList;
import org.jspecify.annotations.Nullable;

/** Keeps the writes of a {@link WriteList} as they come, and thins them as that describes. */
final class WriteSample {
    /** A listed write, and the tick in which it began. It has no stop if no probe has seen its end. */
    record Found(WriteList.Entry entry, long tick, @Nullable RecordedStop stop) {
        long number() {
            return entry.number();
        }
    }

    private static final int LATEST = WriteList.MOST / 10;
    private static final int MOST_OLDER = WriteList.MOST - LATEST;

    private final Deque<Found> latest = new ArrayDeque<>();
    private List<Found> older = new ArrayList<>();

    /** The length of a stretch, in writes. */
    private long stretch = 1;

    void add(Found write) {
        latest.add(write);
        if (latest.size() > LATEST) {
            older.add(latest.remove());
        }
        if (older.size() > MOST_OLDER) {
            older = extremes();
            while (older.size() > MOST_OLDER / 2) {
                stretch *= 2;
                older = extremes();
            }
        }
    }

    boolean isThinned() {
        return stretch > 1;
    }

    List<Found> all() {
        return Stream.concat(extremes().stream(), latest.stream()).toList();
    }

    private List<Found> extremes() {
        List<Found> kept = new ArrayList<>(older.subList(0, Math.min(1, older.size())));
        for (int at = kept.size(); at < older.size(); ) {
            Found least = older.get(at);
            Found greatest = least;
            for (long index = least.number() / stretch;
                    at < older.size() && older.get(at).number() / stretch == index;
                    at++) {
                Found each = older.get(at);
                least = goesBeyond(each, least, -1) ? each : least;
                greatest = goesBeyond(each, greatest, 1) ? each : greatest;
            }
            kept.add(least.number() < greatest.number() ? least : greatest);
            if (least.number() != greatest.number()) {
                kept.add(least.number() < greatest.number() ? greatest : least);
            }
        }
        return kept;
    }

    /** Any number goes beyond a value that is none. */
    private static boolean goesBeyond(Found write, Found extreme, int direction) {
        double value = write.entry.asNumber();
        double best = extreme.entry.asNumber();
        return Double.isNaN(best) ? !Double.isNaN(value) : direction * value > direction * best;
    }
}
