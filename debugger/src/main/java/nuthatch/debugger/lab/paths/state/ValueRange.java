package nuthatch.debugger.lab.paths.state;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The integers from {@code low} to {@code high}, but for a few between them. */
public record ValueRange(long low, long high, Set<Long> excluded) {
    /** A bound this far out is none. */
    private static final long FAR = 1L << 50;

    public static final ValueRange ANY = between(-FAR, FAR);
    public static final ValueRange NOT_ZERO = new ValueRange(-FAR, FAR, Set.of(0L));

    public static ValueRange exactly(long value) {
        return between(value, value);
    }

    public static ValueRange atLeast(long low) {
        return between(low, FAR);
    }

    public static ValueRange atMost(long high) {
        return between(-FAR, high);
    }

    private static ValueRange between(long low, long high) {
        return new ValueRange(low, high, Set.of());
    }

    public boolean isEmpty() {
        return low > high;
    }

    public boolean isPoint() {
        return low == high;
    }

    public boolean hasLow() {
        return low > -FAR;
    }

    public boolean hasHigh() {
        return high < FAR;
    }

    public boolean contains(long value) {
        return low <= value && value <= high && !excluded.contains(value);
    }

    ValueRange intersect(ValueRange other) {
        long first = Math.max(low, other.low);
        long last = Math.min(high, other.high);
        if (excluded.isEmpty() && other.excluded.isEmpty()) {
            return between(first, last);
        }
        Set<Long> holes = new HashSet<>(excluded);
        holes.addAll(other.excluded);
        while (holes.contains(first)) {
            first++;
        }
        while (holes.contains(last)) {
            last--;
        }
        ValueRange ends = between(first, last);
        holes.removeIf(hole -> !ends.contains(hole));
        return new ValueRange(first, last, holes);
    }

    ValueRange union(ValueRange other) {
        return new ValueRange(
                Math.min(low, other.low),
                Math.max(high, other.high),
                Stream.concat(excluded.stream(), other.excluded.stream())
                        .filter(hole -> !contains(hole) && !other.contains(hole))
                        .collect(Collectors.toSet()));
    }

    /** The sums of one of these and one of the others. */
    ValueRange plus(ValueRange other) {
        return new ValueRange(
                hasLow() && other.hasLow() ? Math.max(-FAR, low + other.low) : -FAR,
                hasHigh() && other.hasHigh() ? Math.min(FAR, high + other.high) : FAR,
                other.isPoint()
                        ? holes(hole -> hole + other.low)
                        : isPoint() ? other.holes(hole -> hole + low) : Set.of());
    }

    ValueRange times(long factor) {
        long one = product(low, factor);
        long other = product(high, factor);
        return new ValueRange(Math.min(one, other), Math.max(one, other), holes(hole -> hole * factor));
    }

    private static long product(long bound, long factor) {
        return (long) Math.max(-FAR, Math.min(FAR, (double) bound * factor));
    }

    /** The numbers that are in this range when multiplied by the divisor. */
    ValueRange dividedBy(long divisor) {
        if (divisor < 0) {
            return times(-1).dividedBy(-divisor);
        }
        return new ValueRange(
                hasLow() ? -Math.floorDiv(-low, divisor) : low,
                hasHigh() ? Math.floorDiv(high, divisor) : high,
                divisor == 1 ? excluded : Set.of());
    }

    private Set<Long> holes(UnaryOperator<Long> change) {
        return excluded.isEmpty() ? excluded : excluded.stream().map(change).collect(Collectors.toSet());
    }
}
