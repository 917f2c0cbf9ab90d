package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.isObjectLiteral;
import static nuthatch.vm.analysis.model.Forms.operationOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.ARITHMETIC;
import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.analysis.model.OperatorFamilies.ORDER;
import static nuthatch.vm.analysis.model.OperatorFamilies.SHIFTS;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.MODULO;
import static nuthatch.vm.syntax.Expression.BinaryOperator.OR;

import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Foreach;

/** Null where it cannot be used, and checks for it where it cannot be. */
final class NullRules {
    private NullRules() {}

    @Rule(
            number = 200,
            id = "potentially-nulled-ops",
            message = "%s with potentially nullable expression.",
            explanation =
                    "arithmetic or ordering with null fails or gives nonsense; check first, or give a default with `??`")
    static void nullOperand(Expression expression, Inspection at) {
        Binary binary = operationOf(expression);
        if (binary == null || !(is(binary, ORDER) || is(binary, ARITHMETIC) || is(binary, SHIFTS))) {
            return;
        }
        for (Expression operand : List.of(binary.left(), binary.right())) {
            if (at.mayBeNull(operand)
                    && !at.results().looksString(binary.left())
                    && !at.results().looksString(binary.right())) {
                at.warn(operand, is(binary, ORDER) ? "Comparison operation" : "Arithmetic operation");
            }
        }
    }

    @Rule(
            number = 208,
            id = "potentially-nulled-assign",
            message = "Assignment to potentially nullable expression.",
            explanation = "`?.` does not make an assignment safe; check the container first")
    static void nullTarget(Assignment assignment, Inspection at) {
        if (operationOf(assignment) == null && assignment.target() instanceof Access target && at.mayBeNull(target)) {
            at.warn(target);
        }
    }

    @Rule(
            number = 210,
            id = "potentially-nulled-index",
            message = "Potentially nullable expression used as array index.",
            explanation = "null as an index is an error; check first, or write `?[`")
    static void nullIndex(Index index, Inspection at) {
        if (!index.nullSafe() && at.mayBeNull(index.key())) {
            at.warn(index.key());
        }
    }

    @Rule(
            number = 220,
            id = "potentially-nulled-container",
            message = "'foreach' on potentially nullable expression.",
            explanation = "a loop over null is an error; write `?? []` after the container")
    static void nullContainer(Foreach loop, Inspection at) {
        if (at.mayBeNull(loop.container())) {
            at.warn(loop.container());
        }
    }

    @Rule(
            number = 248,
            id = "access-potentially-nulled",
            message = "'%s' can be null, but is used as a %s without checking.",
            explanation = "to call null or look inside it is an error; check first, or write `?.`, `?[` or `?(`")
    static void nullUsed(Node node, Inspection at) {
        if (node instanceof Access access && !access.nullSafe() && at.mayBeNull(access.receiver())) {
            at.warn(access.receiver(), describe(access.receiver()), "container");
        } else if (node instanceof Call call && !call.nullSafe() && at.mayBeNull(call.callee())) {
            at.warn(call.callee(), describe(call.callee()), "function");
        } else if (node instanceof Destructure statement
                && at.mayBeNull(statement.value())
                && statement.pattern().variables().stream().anyMatch(variable -> variable.value() == null)) {
            at.warn(statement, describe(statement.value()), "container");
        }
    }

    @Rule(
            number = 283,
            id = "useless-null-coalescing",
            message = "The expression to the right of the '??' is null.",
            explanation = "`a ?? null` is just `a`; drop it, or give a real default")
    static void nullDefault(Binary binary, Inspection at) {
        if (is(binary, COALESCE) && isNull(at.valueOf(binary.right()))) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 285,
            id = "expr-cannot-be-null",
            message = "The expression to the left of the '%s' cannot be null.",
            explanation = "this check for null always comes out the same; drop it, or check what you meant to")
    static void needlessCheck(Expression expression, Inspection at) {
        if (expression instanceof Call call && call.nullSafe()) {
            warnIfNeverNull(call.callee(), "call", at);
        } else if (expression instanceof Binary binary && is(binary, COALESCE)) {
            warnIfNeverNull(binary.left(), "null coalescing", at);
        } else if (expression instanceof Binary binary && is(binary, EQUALITY)) {
            if (isNull(at.valueOf(binary.left()))) {
                warnIfNeverNull(binary.right(), "equal check", at);
            } else if (isNull(at.valueOf(binary.right()))) {
                warnIfNeverNull(binary.left(), "equal check", at);
            }
        }
    }

    private static void warnIfNeverNull(Expression checked, String check, Inspection at) {
        Expression value = at.valueOf(checked);
        if (value instanceof Binary defaulted && is(defaulted, COALESCE)) {
            value = at.valueOf(defaulted.right());
        }
        if (value instanceof Conditional choice
                ? isNeverNull(at.valueOf(choice.whenTrue())) && isNeverNull(at.valueOf(choice.whenFalse()))
                : isNeverNull(value)) {
            at.warn(checked, check);
        }
    }

    private static boolean isNeverNull(Expression value) {
        if (value instanceof Binary binary) {
            // A class may well give `%` a meaning that has no result.
            return !is(binary, Set.of(AND, OR, COALESCE, MODULO));
        } else if (value instanceof Unary unary) {
            return switch (unary.operator()) {
                case NEGATE, NOT, COMPLEMENT, TYPEOF -> true;
                case CLONE, DELETE, RESUME, AWAIT, STATIC, CONST -> false;
            };
        }
        return isObjectLiteral(value) || value instanceof Increment || (value instanceof Literal && !isNull(value));
    }

    static String describe(Expression expression) {
        return bare(expression) instanceof Name name ? name.text() : "expression";
    }
}
