package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathFacts;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.debugger.lab.paths.state.ValueRange;

/** Splits a path by a comparison. Each outcome has the value 0 or 1, and has learnt what follows from it. */
final class Comparisons {
    static final Set<String> OPERATORS = Set.of("==", "!=", "<", "<=", ">", ">=");

    private Comparisons() {}

    static List<Evaluated> compare(String operator, Linear left, Linear right, PathState state) {
        Linear difference = left.minus(right);
        List<Optional<PathState>> ways = switch (operator) {
            case "==" -> List.of(equal(left, right, state), state.assume(difference, ValueRange.NOT_ZERO));
            case "!=" -> List.of(state.assume(difference, ValueRange.NOT_ZERO), equal(left, right, state));
            case "<" -> below(difference, 0, state);
            case "<=" -> below(difference, 1, state);
            case ">" -> below(difference.times(-1), 0, state);
            default -> below(difference.times(-1), 1, state);
        };
        List<Evaluated> outcomes = new ArrayList<>();
        ways.get(0).ifPresent(way -> outcomes.add(new Evaluated(way, Linear.ONE)));
        ways.get(1).ifPresent(way -> outcomes.add(new Evaluated(way, Linear.ZERO)));
        return outcomes;
    }

    private static List<Optional<PathState>> below(Linear value, long limit, PathState state) {
        return List.of(
                state.assume(value, ValueRange.atMost(limit - 1)), state.assume(value, ValueRange.atLeast(limit)));
    }

    private static Optional<PathState> equal(Linear left, Linear right, PathState state) {
        return isOtherEnumerator(left, right, state.facts()) || isOtherEnumerator(right, left, state.facts())
                ? Optional.empty()
                : state.assume(left.minus(right), ValueRange.exactly(0));
    }

    private static boolean isOtherEnumerator(Linear value, Linear enumerator, PathFacts facts) {
        return SymbolNames.isEnumerator(enumerator.name())
                && Stream.concat(facts.symbols().stream(), Stream.of(value.name()))
                        .anyMatch(other -> !other.equals(enumerator.name())
                                && SymbolNames.isEnumerator(other)
                                && facts.resolve(value.minus(Linear.of(other))).is(0));
    }
}
