package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.analysis.model.OperatorFamilies.MEMBERSHIP;
import static nuthatch.vm.analysis.model.OperatorFamilies.ORDER;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Break;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** Questions about how a node is written, which need to know nothing else. */
public final class Forms {
    private Forms() {}

    /** Without what cannot change its value: parentheses, {@code static} and {@code const}. */
    public static Expression bare(Expression expression) {
        Expression inner = Tree.withoutParentheses(expression);
        return inner instanceof Unary unary && (is(unary, UnaryOperator.STATIC) || is(unary, UnaryOperator.CONST))
                ? bare(unary.operand())
                : inner;
    }

    public static boolean is(@Nullable Node node, BinaryOperator operator) {
        return node instanceof Binary binary && binary.operator() == operator;
    }

    public static boolean is(@Nullable Node node, Set<BinaryOperator> operators) {
        return node instanceof Binary binary && operators.contains(binary.operator());
    }

    public static boolean is(@Nullable Node node, UnaryOperator operator) {
        return node instanceof Unary unary && unary.operator() == operator;
    }

    public static boolean is(@Nullable Node node, AssignmentOperator operator) {
        return node instanceof Assignment assignment && assignment.operator() == operator;
    }

    public static boolean isNull(@Nullable Node node) {
        return node instanceof Literal literal && literal.value() == null;
    }

    /** Whether it writes out a new array, table, class or function. */
    public static boolean isObjectLiteral(Node node) {
        return node instanceof ArrayLiteral
                || node instanceof TableLiteral
                || node instanceof ClassLiteral
                || node instanceof FunctionLiteral;
    }

    /** Whether its operator always gives a boolean. */
    public static boolean isTest(Node node) {
        return is(node, EQUALITY) || is(node, ORDER) || is(node, MEMBERSHIP) || is(node, UnaryOperator.NOT);
    }

    public static boolean isLoop(Node node) {
        return node instanceof While || node instanceof DoWhile || node instanceof For || node instanceof Foreach;
    }

    public static boolean isJump(Node node) {
        return node instanceof Return || node instanceof Throw || node instanceof Break || node instanceof Continue;
    }

    /** Whether a condition takes it for true. */
    public static boolean isTruthy(Literal literal) {
        Object value = literal.value();
        return value instanceof Number number ? number.doubleValue() != 0 : value != null && !value.equals(false);
    }

    public static @Nullable String stringOf(@Nullable Node node) {
        return node instanceof Literal literal && literal.value() instanceof String string ? string : null;
    }

    public static @Nullable Number numberOf(@Nullable Node node) {
        return node instanceof Literal literal && literal.value() instanceof Number number ? number : null;
    }

    /** The last word of {@code name} or {@code a.b.name}; empty for anything else. */
    public static String nameOf(Node node) {
        return node instanceof Name name
                ? name.text()
                : node instanceof Field field ? field.name().text() : "";
    }

    /** The key of {@code a.key} or {@code a["key"]}. */
    public static @Nullable String keyOf(Node node) {
        return node instanceof Field field
                ? field.name().text()
                : node instanceof Index index ? stringOf(index.key()) : null;
    }

    /** Whether it is a name or field with capitals and no small letters, as constants have by custom. */
    public static boolean isNamedLikeConstant(Node node) {
        String name = nameOf(node);
        return name.chars().noneMatch(Character::isLowerCase) && name.chars().anyMatch(Character::isUpperCase);
    }

    /** The operand of {@code typeof x} or {@code type(x)}. */
    public static @Nullable Expression typeOperand(Expression expression) {
        if (expression instanceof Call call) {
            return callsWithOneArgument(call, "type") ? call.arguments().get(0) : null;
        }
        return expression instanceof Unary unary && is(unary, UnaryOperator.TYPEOF) ? unary.operand() : null;
    }

    /** Whether it is written {@code require(x)} or {@code require_optional(x)}. */
    public static boolean isRequire(Call call) {
        return callsWithOneArgument(call, "require") || callsWithOneArgument(call, "require_optional");
    }

    /** Whether it is written {@code freeze(x)}. */
    public static boolean isFreeze(Call call) {
        return callsWithOneArgument(call, "freeze");
    }

    private static boolean callsWithOneArgument(Call call, String function) {
        return call.callee() instanceof Name name
                && name.text().equals(function)
                && call.arguments().size() == 1;
    }

    /** A binary expression itself, or the {@code a + b} that {@code a += b} computes. */
    public static @Nullable Binary operationOf(Node node) {
        if (!(node instanceof Assignment assignment)) {
            return node instanceof Binary binary ? binary : null;
        }
        BinaryOperator operator = assignment.operator().arithmetic();
        return operator == null ? null : new Binary(node.span(), operator, assignment.target(), assignment.value());
    }

    /** What an assignment, an increment or a {@code delete} changes. */
    public static @Nullable Expression targetOf(Node node) {
        if (node instanceof Assignment assignment) {
            return bare(assignment.target());
        } else if (node instanceof Increment increment) {
            return bare(increment.target());
        }
        return node instanceof Unary unary && is(unary, UnaryOperator.DELETE) ? bare(unary.operand()) : null;
    }

    /** The statements of a body, with or without braces, leaving out the empty ones. */
    public static List<Statement> statementsOf(@Nullable Statement body) {
        Stream<Statement> all = body instanceof Block block ? block.statements().stream() : Stream.ofNullable(body);
        return all.filter(statement -> !(statement instanceof Empty)).toList();
    }

    public static List<Node> childrenOf(Node node) {
        List<Node> children = new ArrayList<>();
        Tree.forEachChild(node, children::add);
        return children;
    }

    /** Whether the node, or one below it that is not inside a function, passes a test. */
    public static boolean contains(Node node, Predicate<Node> test) {
        if (test.test(node)) {
            return true;
        }
        for (Node child : node instanceof FunctionLiteral ? List.<Node>of() : childrenOf(node)) {
            if (contains(child, test)) {
                return true;
            }
        }
        return false;
    }
}
