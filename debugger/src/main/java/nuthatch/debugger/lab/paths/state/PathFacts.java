package nuthatch.debugger.lab.paths.state;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What the conditions along a path have said.
 *
 * @param ranges by sums without a constant whose first factor is positive
 */
public record PathFacts(Map<Linear, ValueRange> ranges) {
    public static final PathFacts NONE = new PathFacts(Map.of());

    /** The values that a sum can have. It combines any one fact about several symbols with those about single ones. */
    public ValueRange rangeOf(Linear value) {
        ValueRange range = bySymbols(value);
        if (range.isPoint()) {
            return range;
        }
        for (Map.Entry<Linear, ValueRange> fact : ranges.entrySet()) {
            Linear sum = fact.getKey();
            if (sum.terms().size() > 1) {
                for (Map.Entry<String, Long> term : sum.terms().entrySet()) {
                    long times = value.factorOf(term.getKey()) / term.getValue();
                    if (times != 0) {
                        range = range.intersect(fact.getValue().times(times).plus(bySymbols(value.plus(sum, -times))));
                    }
                }
            }
        }
        return range;
    }

    private ValueRange bySymbols(Linear value) {
        ValueRange range = ValueRange.exactly(value.constant());
        for (Map.Entry<String, Long> term : value.terms().entrySet()) {
            ValueRange own = ranges.get(Linear.of(term.getKey()));
            range = range.plus((own == null ? SymbolNames.rangeOf(term.getKey()) : own).times(term.getValue()));
        }
        return range;
    }

    /** The constant that a sum must be, or else the sum. */
    public Linear resolve(Linear value) {
        ValueRange range = rangeOf(value);
        return range.isPoint() ? Linear.of(range.low()) : value;
    }

    /** These facts and one more; empty if they contradict it. */
    public Optional<PathFacts> assume(Linear value, ValueRange wanted) {
        ValueRange known = rangeOf(value);
        ValueRange both = known.intersect(wanted);
        if (both.isEmpty() || both.equals(known)) {
            return both.isEmpty() ? Optional.empty() : Optional.of(this);
        }
        long first = value.factorOf(value.terms().firstKey());
        long divisor =
                value.terms().values().stream().allMatch(factor -> factor % first == 0) ? first : Long.signum(first);
        SortedMap<String, Long> terms = new TreeMap<>(value.terms());
        terms.replaceAll((symbol, factor) -> factor / divisor);
        ValueRange range = both.plus(ValueRange.exactly(-value.constant())).dividedBy(divisor);
        Map<Linear, ValueRange> more = new LinkedHashMap<>(ranges);
        more.put(new Linear(0, terms), range);
        return range.isEmpty() ? Optional.empty() : Optional.of(new PathFacts(more));
    }

    public PathFacts forget(Predicate<String> symbols) {
        Map<Linear, ValueRange> rest = new LinkedHashMap<>(ranges);
        return rest.keySet().removeIf(sum -> sum.mentions(symbols)) ? new PathFacts(rest) : this;
    }

    public Set<String> symbols() {
        return ranges.keySet().stream()
                .flatMap(sum -> sum.terms().keySet().stream())
                .collect(Collectors.toSet());
    }

    /** What holds on either of two paths. */
    public PathFacts join(PathFacts other) {
        Map<Linear, ValueRange> common = new LinkedHashMap<>(ranges);
        common.keySet().retainAll(other.ranges.keySet());
        common.replaceAll((sum, range) -> range.union(other.ranges.getOrDefault(sum, ValueRange.ANY)));
        common.entrySet().removeIf(fact -> fact.getValue().equals(NONE.rangeOf(fact.getKey())));
        return new PathFacts(common);
    }
}
