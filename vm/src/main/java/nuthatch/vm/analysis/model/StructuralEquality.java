package nuthatch.vm.analysis.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Invalid;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Directive;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;

/**
 * Tells whether two pieces of a script are written alike, spacing and comments aside. Each distinct structure gets a
 * number, so that a comparison costs nothing once both have one, and duplicates can be found with a hash set.
 */
public final class StructuralEquality {
    private final NodeMap<Integer> numbers = new NodeMap<>();
    private final Map<List<Object>, Integer> known = new HashMap<>();

    StructuralEquality() {}

    public boolean same(Node one, Node other) {
        return one.getClass() == other.getClass() && numberOf(one) == numberOf(other);
    }

    public int numberOf(Node node) {
        Integer number = numbers.get(node);
        if (number == null) {
            List<Object> parts = new ArrayList<>(List.of(node.getClass(), form(node), word(node)));
            Tree.forEachChild(node, child -> parts.add(numberOf(child)));
            number = known.computeIfAbsent(parts, first -> known.size());
            numbers.put(node, number);
        }
        return number;
    }

    /** The name or the constant that a node itself holds; empty if it has none. */
    public static Object word(Node node) {
        if (node instanceof Name name) {
            return name.text();
        } else if (node instanceof Literal literal) {
            return Optional.ofNullable(literal.value());
        }
        return node instanceof Template template ? template.format() : "";
    }

    /** What sets a node apart from others of its class, apart from its word and its children. */
    public static Object form(Node node) {
        if (node instanceof Field field) {
            return List.of(field.nullSafe(), field.typeMethod());
        } else if (node instanceof Index index) {
            return index.nullSafe();
        } else if (node instanceof Call call) {
            return call.nullSafe();
        } else if (node instanceof Binary binary) {
            return binary.operator();
        } else if (node instanceof Unary unary) {
            return unary.operator();
        } else if (node instanceof Assignment assignment) {
            return assignment.operator();
        } else if (node instanceof Increment increment) {
            return List.of(increment.amount(), increment.prefix());
        } else if (node instanceof Member member) {
            return member.isStatic();
        } else if (node instanceof FunctionLiteral function) {
            return List.of(function.traits(), function.resultType());
        } else if (node instanceof Variable variable) {
            return variable.type();
        } else if (node instanceof Pattern pattern) {
            return pattern.shape();
        } else if (node instanceof Invalid) {
            return node.span(); // What is missing is like nothing else.
        }
        return node instanceof Statement statement ? formOfStatement(statement) : "";
    }

    private static Object formOfStatement(Statement statement) {
        if (statement instanceof Declare declare) {
            return declare.assignable();
        } else if (statement instanceof Destructure destructure) {
            return destructure.assignable();
        } else if (statement instanceof For loop) {
            return loop.condition() == null;
        } else if (statement instanceof Directive directive) {
            return List.of(directive.enabled(), directive.disabled());
        }
        return "";
    }
}
