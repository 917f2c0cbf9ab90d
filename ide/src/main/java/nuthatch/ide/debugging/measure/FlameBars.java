package nuthatch.ide.debugging.measure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import nuthatch.debugger.measure.Profile.Call;
import org.jspecify.annotations.Nullable;

/** The bars of a flame graph that is zoomed to one call. Callers lie above their callees. */
final class FlameBars {
    /** Thinner bars could not be seen, and more would be slow to draw. */
    static final int MOST_BARS = 1200;

    private static final double THINNEST = 0.002;

    /** One bar. Its start and width are shares of the graph's width. */
    static final class Bar {
        final Call call;
        final @Nullable Bar caller;
        final int depth;
        final double start;
        final double width;

        private Bar(Call call, @Nullable Bar caller, double start, double width) {
            this.call = call;
            this.caller = caller;
            this.depth = caller == null ? 0 : caller.depth + 1;
            this.start = start;
            this.width = width;
        }

        /** The calls from the whole run down to this one. */
        List<Call> chain() {
            Deque<Call> chain = new ArrayDeque<>();
            for (Bar bar = this; bar != null; bar = bar.caller) {
                chain.push(bar.call);
            }
            return List.copyOf(chain);
        }
    }

    private final List<Bar> bars = new ArrayList<>();
    private final Bar zoomed;

    /** The last call of the chain fills the width, as do its callers. */
    FlameBars(List<Call> chain) {
        Bar last = new Bar(chain.get(0), null, 0, 1);
        for (Call call : chain.subList(1, chain.size())) {
            bars.add(last);
            last = new Bar(call, last, 0, 1);
        }
        zoomed = last;
        var widest = new PriorityQueue<Bar>(Comparator.comparingDouble(bar -> -bar.width));
        widest.add(zoomed);
        while (!widest.isEmpty() && bars.size() < MOST_BARS) {
            Bar bar = widest.remove();
            bars.add(bar);
            double start = bar.start;
            for (Call callee : bar.call.callees()) {
                double width = (double) callee.total() / zoomed.call.total();
                if (width >= THINNEST) {
                    widest.add(new Bar(callee, bar, start, width));
                }
                start += width;
            }
        }
        bars.sort(Comparator.<Bar>comparingInt(bar -> bar.depth).thenComparingDouble(bar -> bar.start));
    }

    /** Row by row, from the left. */
    List<Bar> bars() {
        return bars;
    }

    Bar zoomed() {
        return zoomed;
    }

    Optional<Bar> below(Bar bar) {
        return bars.stream().filter(other -> bar.equals(other.caller)).findFirst();
    }

    /** The next in its row, to the left for -1 and to the right for 1. */
    Optional<Bar> beside(Bar bar, int direction) {
        int index = bars.indexOf(bar) + direction;
        return index >= 0 && index < bars.size() && bars.get(index).depth == bar.depth
                ? Optional.of(bars.get(index))
                : Optional.empty();
    }
}
