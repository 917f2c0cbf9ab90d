package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Name;
import nuthatch.debugger.lab.paths.code.HostStatement;
import nuthatch.debugger.lab.paths.code.HostStatement.Block;
import nuthatch.debugger.lab.paths.code.HostStatement.Case;
import nuthatch.debugger.lab.paths.code.HostStatement.Declare;
import nuthatch.debugger.lab.paths.code.HostStatement.Evaluate;
import nuthatch.debugger.lab.paths.code.HostStatement.Goto;
import nuthatch.debugger.lab.paths.code.HostStatement.If;
import nuthatch.debugger.lab.paths.code.HostStatement.Label;
import nuthatch.debugger.lab.paths.code.HostStatement.Loop;
import nuthatch.debugger.lab.paths.code.HostStatement.Return;
import nuthatch.debugger.lab.paths.code.HostStatement.Switch;
import nuthatch.debugger.lab.paths.code.HostStatement.Throw;
import nuthatch.debugger.lab.paths.code.HostStatement.Try;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;

/** Takes sets of states through the statements of one frame. */
final class StatementWalker {
    final PathWalk walk;
    final WalkedFrame frame;
    final ExpressionWalker expressions;

    StatementWalker(PathWalk walk, WalkedFrame frame) {
        this.walk = walk;
        this.frame = frame;
        expressions = new ExpressionWalker(walk, frame);
    }

    /** The paths that return from the function. Those that throw a C++ exception out of it end unseen. */
    List<PathJump> body(PathState start) {
        FunctionDefinition function = frame.function();
        List<PathJump> jumps = new ArrayList<>();
        List<PathState> ends = run(function.body(), List.of(start), jumps);
        // Only a path that the programmer has ruled out falls off the end of a function with a result.
        if (Set.of("void", "auto").contains(function.result())
                || function.name().equals("main")) {
            ends.forEach(end -> jumps.add(new PathJump(PathJump.RETURN, function.end(), end, Optional.empty())));
        }
        walk.ruledOut += jumps.removeIf(jump -> jump.target().equals(PathJump.THROW)) ? 1 : 0;
        for (PathJump jump : jumps) {
            if (!jump.target().equals(PathJump.RETURN)) {
                throw new NotFollowed(jump.at(), "it jumps into a block, or to a label that is not there");
            }
        }
        return jumps;
    }

    /** Returns the states that go on to the next statement, and adds the others to {@code jumps}. */
    List<PathState> run(HostStatement statement, List<PathState> states, List<PathJump> jumps) {
        states.forEach(walk::spend);
        List<PathState> after =
                StateThinner.thin(next(statement, states, jumps), walk.precision.states(), frame.site(statement.at()));
        if (ownsItsEnd(statement)) {
            walk.show(frame, statement.at().end() - 1, after);
        }
        return after;
    }

    /** The end of a branch without braces is that branch's own, and the header of a loop is its condition's. */
    private boolean ownsItsEnd(HostStatement statement) {
        char last = walk.index.file.source().charAt(statement.at().end() - 1);
        return last == '}'
                || ((statement instanceof Evaluate || statement instanceof Declare)
                        && !walk.loopHeaders.contains(statement.at()));
    }

    private List<PathState> next(HostStatement statement, List<PathState> states, List<PathJump> jumps) {
        if (statement instanceof Block block) {
            walk.show(frame, block.at().start(), states);
            return block(block, states, new ArrayList<>(), jumps);
        } else if (statement instanceof Loop loop) {
            walk.loopHeaders.add(loop.header());
            return LoopWalker.run(this, loop, states, jumps);
        } else if (statement instanceof Try attempt) {
            return attempt(attempt, states, jumps);
        }
        List<PathState> after = new ArrayList<>();
        for (PathState state : states) {
            int lost = jumps.size() + walk.ruledOut;
            List<PathState> ways = ways(statement, state, jumps);
            // If a way has left, that the others have not is something that they have learnt.
            after.addAll(jumps.size() + walk.ruledOut == lost ? StateThinner.rejoin(ways) : ways);
        }
        return after;
    }

    private List<PathState> ways(HostStatement statement, PathState state, List<PathJump> jumps) {
        if (statement instanceof Evaluate evaluate) {
            return expressions.discard(evaluate.expression(), state);
        } else if (statement instanceof Declare declare) {
            return expressions.helpers.declare(declare, state);
        } else if (statement instanceof If choice) {
            List<Evaluated> tested = test(choice.condition(), List.of(state));
            List<PathState> after =
                    new ArrayList<>(branch(choice.then(), Evaluated.where(tested, true), choice, jumps));
            after.addAll(branch(choice.otherwise(), Evaluated.where(tested, false), choice, jumps));
            return after;
        } else if (statement instanceof Switch selection) {
            return select(selection, state, jumps);
        } else if (statement instanceof Label) {
            return List.of(state);
        }
        jump(statement, state, jumps);
        return List.of();
    }

    private List<PathState> branch(Block branch, List<PathState> states, If choice, List<PathJump> jumps) {
        // An absent `else` has the extent of the whole statement, and nothing to show.
        return states.isEmpty() || branch.at().equals(choice.at()) ? states : run(branch, states, jumps);
    }

    /** Tests a condition, with a step wherever a path could have gone the other way for a reason that has no step. */
    List<Evaluated> test(HostExpression condition, List<PathState> states) {
        List<Evaluated> all = new ArrayList<>();
        for (PathState state : states) {
            List<Evaluated> tested = expressions.test(condition, state);
            for (Evaluated outcome : tested) {
                PathState after = outcome.state();
                if (tested.size() > 1 && (after.steps() == state.steps() || tested.size() > 2)) {
                    after = after.step(
                            condition.at(),
                            () -> walk.quote(condition.at()) + " is "
                                    + outcome.value().is(1) + ".");
                }
                all.add(new Evaluated(after, outcome.value()));
            }
        }
        walk.show(
                frame,
                condition.at().end() - 1,
                all.stream().map(Evaluated::state).toList());
        return all;
    }

    private void jump(HostStatement statement, PathState state, List<PathJump> jumps) {
        Extent at = statement.at();
        int first = jumps.size();
        if (statement instanceof Goto jump) {
            jumps.add(new PathJump(jump.label(), at, state, Optional.empty()));
        } else if (statement instanceof Throw thrown) {
            expressions
                    .discard(thrown.value(), state)
                    .forEach(after -> jumps.add(new PathJump(PathJump.THROW, at, after, Optional.empty())));
        } else if (statement instanceof Return exit && exit.value().isPresent()) {
            returned(exit, exit.value().get(), state, jumps);
        } else {
            jumps.add(new PathJump(PathJump.RETURN, at, state, Optional.empty()));
        }
        walk.show(
                frame,
                at.end() - 1,
                jumps.subList(first, jumps.size()).stream().map(PathJump::state).toList());
    }

    private void returned(Return exit, HostExpression value, PathState state, List<PathJump> jumps) {
        boolean isBool = frame.function().result().equals("bool");
        for (Evaluated result : isBool ? expressions.test(value, state) : expressions.evaluate(value, state)) {
            jumps.add(new PathJump(PathJump.RETURN, exit.at(), result.state(), Optional.of(result.value())));
        }
    }

    /** {@code pending} are the jumps that are on their way to one of the block's labels, or past it. */
    private List<PathState> block(Block block, List<PathState> states, List<PathJump> pending, List<PathJump> jumps) {
        List<PathState> current = states;
        List<Declare> declared = new ArrayList<>();
        for (HostStatement statement : block.statements()) {
            if (statement instanceof Label label) {
                current = new ArrayList<>(current);
                current.addAll(take(label.name(), pending));
            } else if (statement instanceof Declare declare) {
                declared.add(declare);
            }
            current = current.isEmpty() ? current : run(statement, current, pending);
        }
        if (declared.isEmpty()) {
            jumps.addAll(pending);
            return current;
        }
        for (PathJump jump : pending) {
            expressions
                    .helpers
                    .leave(declared, jump.at(), jump.state(), jump.value())
                    .forEach(state -> jumps.add(jump.in(state)));
        }
        var end = new Extent(block.at().end() - 1, block.at().end(), block.at().id());
        return current.stream()
                .flatMap(state -> expressions.helpers.leave(declared, end, state, Optional.empty()).stream())
                .toList();
    }

    private static List<PathState> take(String target, List<PathJump> jumps) {
        List<PathState> taken = jumps.stream()
                .filter(jump -> jump.target().equals(target))
                .map(PathJump::state)
                .toList();
        jumps.removeIf(jump -> jump.target().equals(target));
        return taken;
    }

    private List<PathState> select(Switch selection, PathState start, List<PathJump> jumps) {
        Extent at = selection.value().at();
        List<PathJump> chosen = new ArrayList<>();
        List<PathState> unmatched = new ArrayList<>();
        for (Evaluated value : expressions.evaluate(selection.value(), start)) {
            walk.show(frame, at.end() - 1, List.of(value.state()));
            List<PathState> rest = List.of(value.state());
            for (Case option : selection.cases()) {
                List<Evaluated> tested = rest.stream()
                        .flatMap(state -> expressions.evaluate(option.value(), state).stream())
                        .flatMap(label ->
                                Comparisons.compare("==", value.value(), label.value(), label.state()).stream())
                        .toList();
                for (PathState state : Evaluated.where(tested, true)) {
                    PathState matched = state.step(
                            option.value().at(),
                            () -> walk.quote(at) + " is "
                                    + walk.quote(option.value().at()) + ".");
                    chosen.add(new PathJump(option.label(), at, matched, Optional.empty()));
                }
                rest = Evaluated.where(tested, false);
            }
            rest.forEach(state -> unmatched.add(state.step(at, () -> "No case matches " + walk.quote(at) + ".")));
        }
        selection.otherwise().ifPresent(label -> {
            unmatched.forEach(state -> chosen.add(new PathJump(label, at, state, Optional.empty())));
            unmatched.clear();
        });
        List<PathState> after = new ArrayList<>(block(selection.body(), List.of(), chosen, jumps));
        if (mayCoverAll(selection) && !after.isEmpty()) {
            walk.ruledOut +=
                    unmatched.removeIf(state -> after.stream().noneMatch(other -> haveSameDepths(state, other)))
                            ? 1
                            : 0;
        }
        after.addAll(unmatched);
        return after;
    }

    /** Whether its cases may be all the values of an enum. */
    private boolean mayCoverAll(Switch selection) {
        return selection.cases().stream()
                .allMatch(option -> option.value() instanceof Name name
                        && Constants.named(name.name()).isEmpty()
                        && walk.index.file.enumerations().getOrDefault(name.name(), List.of()).stream()
                                        .filter(other -> !other.matches("(?i).*(count|num|max|last|total).*"))
                                        .count()
                                <= selection.cases().size());
    }

    static boolean haveSameDepths(PathState one, PathState other) {
        return Stream.concat(one.stacks().keySet().stream(), other.stacks().keySet().stream())
                .allMatch(vm -> one.stack(vm).depth().equals(other.stack(vm).depth()));
    }

    /** Any call in the body may throw, so a handler is also entered with stacks of which nothing is known. */
    private List<PathState> attempt(Try attempt, List<PathState> states, List<PathJump> jumps) {
        List<PathJump> inner = new ArrayList<>();
        List<PathState> after = new ArrayList<>(run(attempt.body(), states, inner));
        List<PathState> caught = new ArrayList<>(take(PathJump.THROW, inner));
        jumps.addAll(inner);
        for (PathState state : states) {
            caught.add(expressions
                    .unknown
                    .loseAll(attempt.at(), state)
                    .with(Doubt.SPOILED)
                    .step(attempt.at(), () -> "Something in the `try` throws."));
        }
        attempt.handlers().forEach(handler -> after.addAll(run(handler, caught, jumps)));
        return after;
    }
}
