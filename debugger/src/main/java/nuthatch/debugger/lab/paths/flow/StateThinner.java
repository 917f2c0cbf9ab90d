package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.paths.state.PathFacts;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;

/**
 * Keeps the number of paths in bounds. Of the states with the same depths a few stay as they are, so that a mistake is
 * found on a real path, and one more stands for them all, so that none is missed without a word.
 */
final class StateThinner {
    /** With room for no more than this, there is none for samples. */
    private static final int FEW = 4;

    private StateThinner() {}

    static List<PathState> thin(Collection<PathState> states, int most, String site) {
        if (states.size() < 2) {
            return List.copyOf(states);
        }
        Map<PathState, PathState> simplest = new LinkedHashMap<>();
        states.forEach(state -> simplest.merge(state, state, StateThinner::simpler));
        Collection<PathState> distinct = simplest.values();
        if (distinct.size() <= most) {
            return List.copyOf(distinct);
        }
        Map<List<Object>, List<PathState>> groups = distinct.stream()
                .collect(Collectors.groupingBy(StateThinner::likeness, LinkedHashMap::new, Collectors.toList()));
        int each = Math.max(most > FEW ? 1 : 0, most / 3 / groups.size());
        List<PathState> kept = new ArrayList<>();
        for (List<PathState> group : groups.values()) {
            if (group.size() <= each + 1) {
                kept.addAll(group);
                continue;
            }
            List<PathState> real =
                    group.stream().filter(state -> !state.has(Doubt.MERGED)).toList();
            int samples = Math.min(each, real.size());
            for (int sample = 0; sample < samples; sample++) {
                kept.add(real.get(sample * (real.size() - 1) / Math.max(1, samples - 1)));
            }
            kept.add(group.stream()
                    .reduce((one, other) -> one.join(other, "merged " + site))
                    .orElseThrow());
        }
        return kept;
    }

    /** All the ways through some code are one again if they have come to the same. */
    static List<PathState> rejoin(List<PathState> ways) {
        if (ways.size() < 2 || !ways.stream().allMatch(ways.get(0)::isAlike)) {
            return ways;
        }
        PathFacts common =
                ways.stream().map(PathState::facts).reduce(PathFacts::join).orElseThrow();
        return List.of(ways.stream().reduce(StateThinner::simpler).orElseThrow().with(common));
    }

    private static PathState simpler(PathState one, PathState other) {
        return one.failure().isPresent() && other.failure().isEmpty() ? other : one;
    }

    private static List<Object> likeness(PathState state) {
        List<Object> likeness = new ArrayList<>(List.of(
                state.has(Doubt.SPOILED),
                state.has(Doubt.UNCHECKED_FAILURE),
                state.failure().isPresent()));
        state.stacks().forEach((vm, stack) -> likeness.addAll(List.of(vm, stack.depth(), stack.history())));
        return likeness;
    }
}
