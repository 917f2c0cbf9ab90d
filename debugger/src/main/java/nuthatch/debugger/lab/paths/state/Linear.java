package nuthatch.debugger.lab.paths.state;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A constant plus symbols, each times a factor that is not 0. */
public record Linear(long constant, SortedMap<String, Long> terms) {
    public static final Linear ZERO = of(0);
    public static final Linear ONE = of(1);

    public static Linear of(long constant) {
        return new Linear(constant, Collections.emptySortedMap());
    }

    public static Linear of(String symbol) {
        return new Linear(0, new TreeMap<>(Map.of(symbol, 1L)));
    }

    public boolean isConstant() {
        return terms.isEmpty();
    }

    public boolean is(long value) {
        return isConstant() && constant == value;
    }

    public long factorOf(String symbol) {
        return terms.getOrDefault(symbol, 0L);
    }

    public boolean mentions(Predicate<String> symbols) {
        return terms.keySet().stream().anyMatch(symbols);
    }

    public Linear plus(long amount) {
        return new Linear(constant + amount, terms);
    }

    public Linear plus(Linear other) {
        return plus(other, 1);
    }

    public Linear minus(Linear other) {
        return plus(other, -1);
    }

    public Linear times(long factor) {
        return ZERO.plus(this, factor);
    }

    /** Adds {@code other * factor}. */
    public Linear plus(Linear other, long factor) {
        if (other.isConstant() || factor == 0) {
            return plus(other.constant * factor);
        }
        SortedMap<String, Long> sum = new TreeMap<>(terms);
        other.terms.forEach((symbol, own) -> sum.merge(symbol, own * factor, Long::sum));
        sum.values().removeIf(own -> own == 0);
        return new Linear(constant + other.constant * factor, sum);
    }

    public Linear substitute(String symbol, Linear value) {
        long factor = factorOf(symbol);
        return factor == 0 ? this : plus(value.minus(of(symbol)), factor);
    }

    /** The symbol, if that is all there is to it. Otherwise a text that only equal sums share. */
    public String name() {
        return constant == 0 && terms.size() == 1 && terms.containsValue(1L)
                ? terms.firstKey()
                : isConstant() ? Long.toString(constant) : "(" + constant + terms + ")";
    }
}
