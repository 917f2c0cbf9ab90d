package nuthatch.debugger.lab.paths.code;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A statement. */
public sealed interface HostStatement {
    Extent at();

    /** The whole expressions in it and in the statements inside it. */
    default Stream<HostExpression> expressions() {
        if (this instanceof Evaluate evaluate) {
            return Stream.of(evaluate.expression());
        } else if (this instanceof Declare declare) {
            return Stream.of(declare.value());
        } else if (this instanceof Block block) {
            return block.statements().stream().flatMap(HostStatement::expressions);
        } else if (this instanceof If choice) {
            return with(choice.condition(), choice.then(), choice.otherwise());
        } else if (this instanceof Loop loop) {
            return with(loop.condition(), loop.body());
        } else if (this instanceof Switch selection) {
            return with(selection.value(), selection.body());
        } else if (this instanceof Try attempt) {
            return Stream.concat(Stream.of(attempt.body()), attempt.handlers().stream())
                    .flatMap(Block::expressions);
        }
        return this instanceof Return exit ? exit.value().stream() : Stream.empty();
    }

    private static Stream<HostExpression> with(HostExpression first, Block... blocks) {
        return Stream.concat(Stream.of(first), Stream.of(blocks).flatMap(Block::expressions));
    }

    record Evaluate(Extent at, HostExpression expression) implements HostStatement {}

    record Declare(Extent at, HostVariable variable, HostExpression value) implements HostStatement {}

    /** The scope of the variables and labels that are directly in it. */
    record Block(Extent at, List<HostStatement> statements) implements HostStatement {}

    record If(Extent at, HostExpression condition, Block then, Block otherwise) implements HostStatement {}

    /**
     * A loop of any kind. What a {@code for} does after each round is the end of the body.
     *
     * @param header where messages point
     * @param testsFirst false if the first round runs whatever the condition is
     */
    record Loop(Extent at, Extent header, HostExpression condition, Block body, boolean testsFirst)
            implements HostStatement {}

    /** The body has the label of each case, and ends with the one that is jumped to if nothing matches. */
    record Switch(Extent at, HostExpression value, List<Case> cases, Optional<String> otherwise, Block body)
            implements HostStatement {}

    record Case(HostExpression value, String label) {}

    record Label(Extent at, String name) implements HostStatement {}

    record Goto(Extent at, String label) implements HostStatement {}

    record Return(Extent at, Optional<HostExpression> value) implements HostStatement {}

    record Throw(Extent at, HostExpression value) implements HostStatement {}

    record Try(Extent at, Block body, List<Block> handlers) implements HostStatement {}
}
