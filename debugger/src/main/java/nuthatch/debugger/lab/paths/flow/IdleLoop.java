package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Constant;
import nuthatch.debugger.lab.paths.code.HostStatement.Loop;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;

/** A loop that leaves the stacks alone is followed for one round, with nothing known of what it assigns to. */
final class IdleLoop {
    private IdleLoop() {}

    static List<PathState> passOver(
            StatementWalker statements,
            Loop loop,
            List<HostExpression> assigned,
            List<PathState> states,
            List<PathJump> jumps) {
        ExpressionWalker expressions = statements.expressions;
        List<PathState> exits = new ArrayList<>();
        for (PathState entry : states) {
            List<Linear> addresses = assigned.stream()
                    .flatMap(variable -> expressions.addressOf(variable, entry).stream())
                    .map(Evaluated::value)
                    .distinct()
                    .toList();
            PathState any = expressions.unknown.overwrite(loop.header(), addresses, entry);
            List<PathState> starts = Evaluated.where(statements.test(loop.condition(), List.of(any)), true);
            List<PathState> ends = statements.run(loop.body(), starts, jumps);
            if (!(loop.condition() instanceof Constant forever && forever.value() != 0)) {
                exits.add(any);
                ends.stream()
                        .filter(end -> !StatementWalker.haveSameDepths(any, end))
                        .limit(1)
                        .forEach(exits::add);
            }
        }
        return exits;
    }
}
