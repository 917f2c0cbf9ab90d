package nuthatch.vm.miscompilation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * What closures do with the variables that they capture. A closure <em>escapes</em> unless it is only called, or given
 * to {@code assert} or to a method of the built-in types or of {@code frp} that calls it and lets it go.
 */
final class Captures {
    private static final Set<String> CALLING_METHODS = Set.of(
            "apply", "each", "filter", "findindex", "findvalue", "map", "modify", "mutate", "reduce", "sort", "sortby");

    /** A function literal, or the top level. */
    private static final class Closure {
        final FunctionScope scope;
        final Span span;
        final @Nullable Closure outer;

        /** The functions around it that it calls by name. They live as long as it does. */
        final List<Closure> callees = new ArrayList<>();

        boolean escapes;

        Closure(FunctionScope scope, Span span, @Nullable Closure outer) {
            this.scope = scope;
            this.span = span;
            this.outer = outer;
        }
    }

    private record Use(Symbol variable, Closure user) {}

    private final Resolution resolution;
    private final Set<Use> uses = new LinkedHashSet<>();
    private final List<Closure> closures = new ArrayList<>();
    private final Map<Symbol, Closure> named = new HashMap<>();
    private final Set<Symbol> written = new HashSet<>();
    private final Set<Symbol> writtenByClosures = new HashSet<>();
    private final Map<Symbol, Span> firstCaptures = new HashMap<>();
    private final Map<Symbol, Span> firstEscapes = new HashMap<>();
    private Closure current;

    Captures(Script script, Resolution resolution) {
        this.resolution = resolution;
        current = new Closure(resolution.scopeOf(script), script.span(), null);
        visit(script, false);
        Deque<Closure> escaping =
                new ArrayDeque<>(closures.stream().filter(each -> each.escapes).toList());
        while (!escaping.isEmpty()) {
            for (Closure callee : escaping.pop().callees) {
                if (!callee.escapes) {
                    callee.escapes = true;
                    escaping.push(callee);
                }
            }
        }
        uses.forEach(this::judge);
    }

    /** The first function in the source that captures a variable. */
    @Nullable
    Span firstCapture(Symbol variable) {
        return firstCaptures.get(variable);
    }

    /** The first that escapes with it, or makes a closure that does. */
    @Nullable
    Span firstEscape(Symbol variable) {
        return firstEscapes.get(variable);
    }

    /** Whether a captured variable changes after its declaration. */
    boolean isWritten(Symbol variable) {
        return written.contains(variable);
    }

    boolean isWrittenByClosure(Symbol variable) {
        return writtenByClosures.contains(variable);
    }

    private void judge(Use use) {
        Closure outermost = use.user;
        boolean escapes = outermost.escapes;
        while (outermost.outer != null && !outermost.outer.scope.equals(use.variable.owner())) {
            outermost = outermost.outer;
            escapes |= outermost.escapes;
        }
        firstCaptures.putIfAbsent(use.variable, outermost.span);
        if (escapes) {
            firstEscapes.putIfAbsent(use.variable, outermost.span);
        }
    }

    private void visit(Node node, boolean isOnlyCalled) {
        if (node instanceof Name name) {
            use(name, isOnlyCalled);
        } else if (node instanceof Field field) {
            visit(field.receiver(), false);
        } else if (node instanceof Call call) {
            visit(call.callee(), true);
            for (int index = 0; index < call.arguments().size(); index++) {
                visit(call.arguments().get(index), onlyCalls(call, index));
            }
        } else if (node instanceof Parenthesized parenthesized) {
            visit(parenthesized.inner(), isOnlyCalled);
        } else if (node instanceof FunctionLiteral literal) {
            function(literal, isOnlyCalled);
        } else if (node instanceof Variable variable && variable.value() instanceof FunctionLiteral literal) {
            Symbol symbol = resolution.declaredBy(variable.name());
            named.put(symbol, function(literal, symbol.kind() == Symbol.Kind.BINDING));
        } else {
            current.escapes |= node instanceof Yield;
            Expression target = node instanceof Assignment assignment
                    ? assignment.target()
                    : node instanceof Increment increment ? increment.target() : null;
            Symbol variable = target == null ? null : resolution.find(target);
            if (variable != null && variable.isCaptured()) {
                written.add(variable);
                if (!variable.owner().equals(current.scope)) {
                    writtenByClosures.add(variable);
                }
            }
            Tree.forEachChild(node, child -> visit(child, false));
        }
    }

    private static boolean onlyCalls(Call call, int argument) {
        return call.callee() instanceof Field method
                ? argument == 0 && CALLING_METHODS.contains(method.name().text())
                : call.callee() instanceof Name function && function.text().equals("assert");
    }

    private Closure function(FunctionLiteral literal, boolean isOnlyCalled) {
        Closure outer = current;
        Closure closure = new Closure(resolution.scopeOf(literal), literal.span(), outer);
        closure.escapes = !isOnlyCalled || literal.traits().contains(FunctionLiteral.Trait.ASYNC);
        closures.add(closure);
        named.put(closure.scope.self(), closure);
        for (Binding parameter : literal.parameters()) {
            // A plain default is evaluated outside the function, and one in a pattern inside.
            current = parameter instanceof Pattern ? closure : outer;
            Tree.forEachChild(parameter, part -> visit(part, false));
        }
        current = closure;
        visit(literal.body(), false);
        current = outer;
        return closure;
    }

    private void use(Name name, boolean isOnlyCalled) {
        Symbol symbol = resolution.find(name);
        if (symbol == null || Tree.isSame(name, symbol.declaration())) {
            return;
        }
        Closure function = named.get(symbol);
        if (function != null) {
            function.escapes |= !isOnlyCalled;
            for (Closure user = current; user != null && !user.scope.equals(symbol.owner()); user = user.outer) {
                user.callees.add(function);
            }
        }
        if (symbol.isVariable() && !symbol.owner().equals(current.scope)) {
            uses.add(new Use(symbol, current));
        }
    }
}
