package nuthatch.debugger.stepping;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** Finds what is written at the spans that instructions have. */
public final class SyntaxIndex {
    private final Map<Span, Node> nodes = new HashMap<>();
    private final Map<Span, Span> updatesByTarget = new HashMap<>();
    private final Map<Span, FunctionLiteral> functionsByBody = new HashMap<>();

    private final Set<Span> callees = new HashSet<>();

    public SyntaxIndex(Source source) {
        Tree.forEachChild(Parser.parse(source, Feature.DEFAULTS), this::add);
    }

    private void add(Node node) {
        nodes.put(node.span(), node);
        if (node instanceof Expression.Assignment assignment) {
            updatesByTarget.put(assignment.target().span(), node.span());
        } else if (node instanceof Expression.Increment increment) {
            updatesByTarget.put(increment.target().span(), node.span());
        } else if (node instanceof Expression.Call call) {
            callees.add(Tree.withoutParentheses(call.callee()).span());
        } else if (node instanceof FunctionLiteral function) {
            functionsByBody.put(function.body().span(), function);
        }
        Tree.forEachChild(node, this::add);
    }

    /** What a function was compiled from; null for the top level. */
    public @Nullable FunctionLiteral literalOf(Prototype function) {
        // The return that the compiler adds has the span of the body.
        return functionsByBody.get(
                function.code().info(function.code().infos().size() - 1).span());
    }

    /** The innermost node that has exactly this span, without any parentheses around it. */
    @Nullable
    Node at(Span span) {
        Node node = nodes.get(span);
        return node instanceof Expression expression ? Tree.withoutParentheses(expression) : node;
    }

    /** The assignment or increment that writes what stands at a span, or else that span. */
    Span updateOf(Span target) {
        return updatesByTarget.getOrDefault(target, target);
    }

    boolean isCallee(Span span) {
        return callees.contains(span);
    }
}
