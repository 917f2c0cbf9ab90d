package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.Forms.targetOf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** The nodes of a script by kind, and the way up from each. */
public final class Nodes {
    private final Block top;
    private final NodeMap<Node> parents = new NodeMap<>();
    private final Map<Class<?>, List<Node>> byClass = new LinkedHashMap<>();

    Nodes(Script script) {
        top = new Block(script.span(), script.statements());
        add(top);
    }

    private void add(Node node) {
        byClass.computeIfAbsent(node.getClass(), kind -> new ArrayList<>()).add(node);
        Tree.forEachChild(node, child -> {
            parents.put(child, node);
            add(child);
        });
    }

    /** The top level, as a block like any other. It alone has no parent. */
    public Block top() {
        return top;
    }

    /** Those of one class come in the order of the source. */
    @SuppressWarnings("unchecked") // Only the lists of its subclasses are taken.
    public <T> List<T> all(Class<T> kind) {
        List<Node> found = new ArrayList<>();
        byClass.forEach((actual, nodes) -> {
            if (kind.isAssignableFrom(actual)) {
                found.addAll(nodes);
            }
        });
        return (List<T>) found;
    }

    public @Nullable Node parent(@Nullable Node node) {
        return node == null ? null : parents.get(node);
    }

    /** The parent, not counting parentheses. */
    public @Nullable Node user(Node node) {
        Node parent = parent(node);
        return parent instanceof Parenthesized ? user(parent) : parent;
    }

    /** The nearest node above one that passes a test. */
    public @Nullable Node enclosing(Node node, Predicate<Node> test) {
        Node outer = parent(node);
        while (outer != null && !test.test(outer)) {
            outer = parent(outer);
        }
        return outer;
    }

    /** The nodes above one, innermost first, up to but without the function that it is in. */
    public List<Node> ancestors(Node node) {
        List<Node> found = new ArrayList<>();
        for (Node outer = parent(node); outer != null && !(outer instanceof FunctionLiteral); outer = parent(outer)) {
            found.add(outer);
        }
        return found;
    }

    /** The call of which an expression is the callee. */
    public @Nullable Call callOf(Expression callee) {
        return user(callee) instanceof Call call && Tree.isSame(callee, Tree.withoutParentheses(call.callee()))
                ? call
                : null;
    }

    /** Whether an assignment, an increment or a {@code delete} changes it. */
    public boolean isTarget(Expression expression) {
        Node user = user(expression);
        return user != null && Tree.isSame(expression, targetOf(user));
    }
}
