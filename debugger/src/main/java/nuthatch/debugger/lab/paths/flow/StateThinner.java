package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;

/**
 * Keeps the number of paths in bounds. Of the states with the same depths a few stay as they are, so that a mistake is
 * found on a real path, and one more stands for them all, so that none is missed without a word.
 */
final class StateThinner {
    private StateThinner() {}

    static List<PathState> thin(Collection<PathState> states, int most, String site) {
        if (states.size() < 2) {
            return List.copyOf(states);
        }
        Set<PathState> distinct = new LinkedHashSet<>(states);
        if (distinct.size() <= most) {
            return List.copyOf(distinct);
        }
        Map<List<Object>, List<PathState>> groups = distinct.stream()
                .collect(Collectors.groupingBy(StateThinner::likeness, LinkedHashMap::new, Collectors.toList()));
        int each = Math.max(1, most / 3 / groups.size());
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

    private static List<Object> likeness(PathState state) {
        List<Object> likeness = new ArrayList<>(List.of(
                state.has(Doubt.SPOILED),
                state.has(Doubt.UNCHECKED_FAILURE),
                state.failure().isPresent()));
        state.stacks().forEach((vm, stack) -> likeness.addAll(List.of(vm, stack.depth(), stack.history())));
        return likeness;
    }
}
