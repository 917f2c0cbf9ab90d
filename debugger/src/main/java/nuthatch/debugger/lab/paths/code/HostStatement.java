package nuthatch.debugger.lab.paths.code;

import java.util.List;
import java.util.Optional;

/** A statement. */
public sealed interface HostStatement {
    Extent at();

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
