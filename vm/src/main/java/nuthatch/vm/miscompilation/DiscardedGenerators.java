package nuthatch.vm.miscompilation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * If a function calls a generator or an async function and discards the result, Quirrel stores that result in the slot just
 * below the function's frame. Mostly that holds a copy of the function, and no harm is done. But a function that is called
 * through a local variable is not copied, and then the slot is the last one that its caller uses.
 */
final class DiscardedGenerators {
    /** Code that has slots of its own: a function, or the top level. */
    private static final class Body {
        final FunctionScope scope;

        /** What it calls and ignores the result of. */
        final List<Expression> discarded = new ArrayList<>();

        boolean yields;

        /** The variable in its last slot; null if that is a temporary or a loop's cursor. */
        @Nullable
        Symbol last;

        /** Where the part of the innermost loop starts that runs again and again; past all code outside any loop. */
        int repeatsFrom = Integer.MAX_VALUE;

        Body(FunctionScope scope) {
            this.scope = scope;
            last = scope.receiver();
        }
    }

    private record LocalCall(
            Expression callee, int end, @Nullable Symbol below, int repeatsFrom) {}

    private static final int MOST_ALIASES = 8;

    private final Miscompilations search;
    private final NodeMap<Body> bodies = new NodeMap<>();
    private final Map<Body, Boolean> overwriting = new HashMap<>();
    private final Map<Symbol, Integer> lastUses = new HashMap<>();
    private final List<LocalCall> calls = new ArrayList<>();

    private DiscardedGenerators(Miscompilations search) {
        this.search = search;
    }

    static void check(Miscompilations search) {
        DiscardedGenerators walk = new DiscardedGenerators(search);
        walk.visit(search.script, new Body(search.resolution.scopeOf(search.script)));
        walk.calls.forEach(walk::judge);
    }

    private void visit(Node node, Body body) {
        Symbol lastBefore = body.last;
        int repeatedBefore = body.repeatsFrom;
        note(node, body);
        if (node instanceof FunctionLiteral literal) {
            Body inner = new Body(search.resolution.scopeOf(literal));
            bodies.put(literal, inner);
            Tree.forEachChild(literal, child -> visit(child, inner));
        } else if (node instanceof Field field) {
            visit(field.receiver(), body);
        } else if (node instanceof Statement.Foreach loop) {
            visit(loop.container(), body);
            body.last = null;
            visit(loop.body(), body);
        } else if (node instanceof Call call) {
            visit(call.callee(), body);
            body.last = null;
            call.arguments().forEach(argument -> visit(argument, body));
        } else {
            boolean gathers = node instanceof ArrayLiteral
                    || node instanceof TableLiteral
                    || node instanceof ClassLiteral
                    || node instanceof Template;
            body.last = gathers ? null : body.last;
            Tree.forEachChild(node, child -> visit(child, body));
        }
        body.repeatsFrom = repeatedBefore;
        if (node instanceof Variable variable) {
            body.last = search.resolution.find(variable.name());
        } else if (node instanceof Expression || opensScope(node)) {
            body.last = lastBefore;
        }
    }

    private static boolean opensScope(Node node) {
        return node instanceof Statement
                && !(node instanceof Statement.Declare || node instanceof Statement.Destructure);
    }

    private void note(Node node, Body body) {
        if (node instanceof Name || node instanceof Expression.This) {
            Symbol symbol = search.resolution.find((Expression) node);
            if (symbol != null) {
                lastUses.merge(symbol, node.span().start(), Math::max);
            }
        } else if (node instanceof Call call && search.localNamed(call.callee(), body.scope) != null) {
            calls.add(new LocalCall(call.callee(), call.span().end(), body.last, body.repeatsFrom));
        } else if (node instanceof Statement.Evaluate statement && statement.expression() instanceof Call call) {
            body.discarded.add(call.callee());
        } else if (node instanceof Statement.Yield) {
            body.yields = true;
        } else if (node instanceof Statement.For loop && loop.initializer() != null) {
            body.repeatsFrom = loop.initializer().span().end();
        } else if (node instanceof Statement.While
                || node instanceof Statement.DoWhile
                || node instanceof Statement.For
                || node instanceof Statement.Foreach) {
            body.repeatsFrom = node.span().start();
        }
    }

    private void judge(LocalCall call) {
        FunctionLiteral called = functionNamed(call.callee);
        if (called == null || isResumable(called) || !overwriting.computeIfAbsent(bodyOf(called), this::overwrites)) {
            return;
        }
        Symbol below = call.below;
        if (below == null) {
            search.report(Miscompilation.OVERWRITTEN_SLOT, call.callee, "a value that is still needed");
        } else if (isNeededAfter(call, below)) {
            search.report(Miscompilation.OVERWRITTEN_SLOT, call.callee, "'" + below.name() + "'");
        }
    }

    private boolean isNeededAfter(LocalCall call, Symbol variable) {
        Node declaration = variable.declaration();
        boolean outlivesRound = declaration == null || declaration.span().start() < call.repeatsFrom;
        int from = outlivesRound ? Math.min(call.repeatsFrom, call.end) : call.end;
        return variable.isCaptured() || lastUses.getOrDefault(variable, -1) >= from;
    }

    private boolean overwrites(Body body) {
        return body.discarded.stream()
                .map(this::functionNamed)
                .anyMatch(called -> called != null && isResumable(called));
    }

    /** Such a function runs in a frame that lies elsewhere. */
    private boolean isResumable(FunctionLiteral function) {
        return function.traits().contains(FunctionLiteral.Trait.ASYNC) || bodyOf(function).yields;
    }

    private Body bodyOf(FunctionLiteral function) {
        return Objects.requireNonNull(bodies.get(function));
    }

    /** The function that a name has been declared with, if it shows. */
    private @Nullable FunctionLiteral functionNamed(Expression name) {
        Expression value = name;
        for (int aliases = 0; value instanceof Name && aliases < MOST_ALIASES; aliases++) {
            Symbol symbol = search.resolution.find(value);
            value = symbol == null || symbol.isDestructured() ? null : symbol.initializer();
        }
        return value instanceof FunctionLiteral literal && bodies.containsKey(literal) ? literal : null;
    }
}
