package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isJump;
import static nuthatch.vm.analysis.model.Forms.isLoop;
import static nuthatch.vm.analysis.model.Forms.numberOf;
import static nuthatch.vm.analysis.model.Forms.operationOf;
import static nuthatch.vm.analysis.model.Forms.targetOf;
import static nuthatch.vm.syntax.Expression.BinaryOperator.ADD;
import static nuthatch.vm.syntax.Expression.BinaryOperator.SUBTRACT;

import java.util.List;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** Loops that will not go round as their author thought. */
final class LoopRules {
    private LoopRules() {}

    @Rule(
            number = 217,
            id = "unconditional-terminated-loop",
            message = "Unconditional '%s' inside a loop.",
            explanation = "every pass ends here; perhaps this was meant to be under an `if`")
    static void unconditionalJump(Statement loop, Inspection at) {
        if (!isLoop(loop)) {
            return;
        }
        List<Node> parts = childrenOf(loop);
        Statement jump = certainJump(parts.get(loop instanceof DoWhile ? 0 : parts.size() - 1), false, at);
        if (jump != null && at.exits().of(loop, Continue.class).stream().allMatch(other -> Tree.isSame(other, jump))) {
            at.warn(jump, BranchRules.keywordOf(jump));
        }
    }

    /** The first jump that is under no condition. */
    private static @Nullable Statement certainJump(Node node, boolean inTry, Inspection at) {
        if (node instanceof Statement statement && isJump(statement)) {
            return inTry && node instanceof Throw ? null : statement;
        }
        boolean certain = node instanceof Block
                || node instanceof Catch
                || (node instanceof Try attempt && !at.exits().completes(attempt));
        for (Node child : certain ? childrenOf(node) : List.<Node>of()) {
            Statement jump = certainJump(child, inTry || (node instanceof Try && !(child instanceof Catch)), at);
            if (jump != null) {
                return jump;
            }
        }
        return null;
    }

    @Rule(
            number = 266,
            id = "forgotten-do",
            message = "'while' after the statement list (forgot 'do' ?)",
            explanation = "without `do` the block runs once, and the `while` is a loop of its own")
    static void forgottenDo(Block block, Inspection at) {
        List<Statement> statements = block.statements();
        for (int index = 1; index < statements.size(); index++) {
            if (statements.get(index) instanceof While loop && statements.get(index - 1) instanceof Block) {
                at.warn(loop);
            }
        }
    }

    @Rule(
            number = 279,
            id = "mismatch-loop-variable",
            message = "The variable used in for-loop does not match the initialized one.",
            explanation = "this loop starts one variable, and tests or steps another")
    static void otherCounter(For loop, Inspection at) {
        String counter = counterOf(loop);
        if (counter == null) {
            return;
        }
        if (loop.condition() instanceof Binary condition
                && condition.left() instanceof Name
                && !contains(condition, part -> isNamed(part, counter))) {
            at.warn(condition);
        }
        Expression step = loop.step();
        if (step != null && targetOf(step) instanceof Name stepped && !isNamed(stepped, counter)) {
            at.warn(step);
        }
    }

    @Rule(
            number = 324,
            id = "for-direction",
            message = "The update expression moves the for-loop variable in the wrong direction.",
            explanation = "the counter moves away from its limit, so the loop never starts or never ends")
    static void wrongDirection(For loop, Inspection at) {
        String counter = counterOf(loop);
        Expression step = loop.step();
        if (counter == null || step == null || loop.condition() == null) {
            return;
        }
        int direction = directionOf(bare(step), counter, at);
        for (Bound bound : Bound.readings(loop.condition())) {
            if (isNamed(bound.subject(), counter)
                    && !isNamed(bound.limit(), counter)
                    && direction == (bound.above() ? 1 : -1)) {
                at.warn(step);
            }
        }
    }

    /** 1 if a step raises the counter, -1 if it lowers it, and 0 if that is not known. */
    private static int directionOf(Expression step, String counter, Inspection at) {
        if (!isNamed(targetOf(step), counter)) {
            return 0;
        } else if (step instanceof Increment increment) {
            return increment.amount();
        }
        Binary change = operationOf(
                step instanceof Assignment plain && is(plain, AssignmentOperator.ASSIGN) ? bare(plain.value()) : step);
        if (change == null) {
            return 0;
        } else if (is(change, ADD) && isNamed(change.right(), counter)) {
            return signOf(change.left(), at);
        }
        int sign = isNamed(change.left(), counter) ? signOf(change.right(), at) : 0;
        return is(change, ADD) ? sign : is(change, SUBTRACT) ? -sign : 0;
    }

    private static int signOf(Expression amount, Inspection at) {
        Expression value = at.valueOf(amount);
        boolean negated = is(value, UnaryOperator.NEGATE);
        Number number = numberOf(negated ? at.valueOf(((Unary) value).operand()) : value);
        return number == null ? 0 : (int) Math.signum(number.doubleValue()) * (negated ? -1 : 1);
    }

    /** The one variable that the head of a loop starts. */
    private static @Nullable String counterOf(For loop) {
        if (loop.initializer() instanceof Declare declare && declare.variables().size() == 1) {
            return declare.variables().get(0).name().text();
        }
        return loop.initializer() instanceof Evaluate start
                        && is(start.expression(), AssignmentOperator.ASSIGN)
                        && targetOf(start.expression()) instanceof Name name
                ? name.text()
                : null;
    }

    private static boolean isNamed(@Nullable Node node, String text) {
        return node instanceof Name name && name.text().equals(text);
    }
}
