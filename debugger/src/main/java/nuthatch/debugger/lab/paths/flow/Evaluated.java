package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;

/** One way in which an expression can turn out. */
record Evaluated(PathState state, Linear value) {
    static List<Evaluated> only(PathState state, Linear value) {
        return List.of(new Evaluated(state, value));
    }

    /** Goes on from each of some outcomes. */
    static List<Evaluated> then(List<Evaluated> outcomes, Function<Evaluated, List<Evaluated>> next) {
        List<Evaluated> all = new ArrayList<>();
        for (Evaluated outcome : outcomes) {
            all.addAll(next.apply(outcome));
        }
        return all;
    }

    /** The states in which a condition has a value. */
    static List<PathState> where(List<Evaluated> tested, boolean truth) {
        return tested.stream()
                .filter(outcome -> outcome.value.is(0) != truth)
                .map(Evaluated::state)
                .toList();
    }
}
