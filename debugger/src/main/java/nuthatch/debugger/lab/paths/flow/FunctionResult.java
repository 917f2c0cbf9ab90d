package nuthatch.debugger.lab.paths.flow;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.Obstacle;
import nuthatch.debugger.lab.paths.state.PathState;

/**
 * What the walk of one function has found. If there is an obstacle, there is nothing else.
 *
 * @param states some of those at each point of the function's own code, by the offset of the char before it
 * @param vms the names of the stacks that it works on
 * @param unknownCalls the unknown code that may have changed one of them
 */
public record FunctionResult(
        FunctionDefinition function,
        Optional<Obstacle> obstacle,
        List<StackFault> faults,
        SortedMap<Integer, List<PathState>> states,
        List<String> vms,
        List<String> unknownCalls) {
    static FunctionResult notFollowed(FunctionDefinition function, Obstacle obstacle) {
        return new FunctionResult(
                function, Optional.of(obstacle), List.of(), Collections.emptySortedMap(), List.of(), List.of());
    }
}
