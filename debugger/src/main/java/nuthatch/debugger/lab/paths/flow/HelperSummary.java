package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.StackHistory;

/**
 * What a function does to the stacks, for each of its results.
 *
 * @param endings empty if nothing can be said
 * @param isWorthFollowing whether a caller can afford the better answer that walking it with real arguments gives
 */
record HelperSummary(List<Ending> endings, boolean isWorthFollowing) {
    static final HelperSummary UNKNOWN = new HelperSummary(List.of(), false);

    /** One way to return. The result is empty unless it is a constant. A VM that is a parameter goes by its position. */
    record Ending(Optional<Long> result, Map<String, Effect> effects) {}

    /** By how much a stack's depth changes, whether slots of the caller's are popped, and whether an error is set. */
    record Effect(long change, boolean dips, boolean throwsError) {}

    static HelperSummary of(PathWalk walk, boolean isWorthFollowing) {
        List<String> parameters = walk.function.parameterKeys();
        List<Ending> endings = new ArrayList<>();
        for (PathJump exit : walk.exits) {
            PathState state = exit.state();
            Map<String, Effect> effects = new TreeMap<>();
            for (String vm : walk.vms) {
                AbstractStack stack = state.stack(vm);
                if (!state.depthOf(vm).isConstant() && state.doubts().isEmpty()) {
                    return new HelperSummary(List.of(), isWorthFollowing);
                }
                StackHistory history = stack.history();
                effects.put(
                        parameters.contains(vm) ? Integer.toString(parameters.indexOf(vm)) : vm,
                        new Effect(
                                state.depthOf(vm).constant(),
                                history.dip().isPresent(),
                                history.thrown().isPresent()));
            }
            if (state.doubts().isEmpty()) {
                endings.add(new Ending(
                        exit.value()
                                .map(state.facts()::resolve)
                                .filter(Linear::isConstant)
                                .map(Linear::constant),
                        effects));
            }
        }
        return new HelperSummary(agreed(endings), isWorthFollowing);
    }

    /** That of a call that may be of any of several overloads. */
    static HelperSummary ofAny(List<HelperSummary> summaries) {
        return summaries.stream().map(HelperSummary::endings).distinct().count() == 1 ? summaries.get(0) : UNKNOWN;
    }

    /** Where a result does not tell the effect, the arguments do, and a summary knows nothing of those. */
    private static List<Ending> agreed(List<Ending> endings) {
        List<Ending> distinct = endings.stream().distinct().toList();
        if (distinct.stream().map(Ending::effects).distinct().count() == 1) {
            return distinct.size() == 1
                    ? distinct
                    : List.of(new Ending(Optional.empty(), distinct.get(0).effects()));
        }
        boolean told = distinct.stream()
                        .flatMap(ending -> ending.result().stream())
                        .distinct()
                        .count()
                == distinct.size();
        return told ? distinct : List.of();
    }
}
