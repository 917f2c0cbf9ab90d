package nuthatch.debugger.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Where a source mentions its variables. A name in the text stands for a frame's variable only if both come from one
 * declaration: the {@code i} of another function, or of the loop before this one, is not the frame's {@code i}.
 */
public final class VariableUses {
    /** Where a call stands, with the names of its locals that exist there. */
    public record FramePosition(String function, boolean topLevel, int line, List<String> locals) {
        static FramePosition of(FrameView frame) {
            Prototype function = FrameLookup.functionOf(frame);
            return new FramePosition(
                    function.header().name(),
                    NameLookup.isTopLevel(function),
                    frame.line(),
                    frame.locals().stream()
                            .filter(local -> !local.isHidden())
                            .map(LocalVariable::name)
                            .toList());
        }
    }

    private static final int LINES_ABOVE = 100;

    /** A function or, with no literal, the top level. Compared by identity. */
    private static final class Body {
        final @Nullable FunctionLiteral literal;
        final @Nullable Body outer;
        final List<Declared> declared = new ArrayList<>();

        Body(@Nullable FunctionLiteral literal, @Nullable Body outer) {
            this.literal = literal;
            this.outer = outer;
        }
    }

    /** A declaration, with where it starts and the lines of its scope. */
    private record Declared(String name, int offset, int firstLine, int lastLine) {}

    private record Scope(
            Body body,
            int lastLine,
            Map<String, Declared> names,
            @Nullable Scope outer) {
        Scope inner(Body owner, Node node) {
            return new Scope(owner, node.span().endLine(), new HashMap<>(), this);
        }

        @Nullable
        Declared find(String name) {
            return names.containsKey(name) || outer == null ? names.get(name) : outer.find(name);
        }
    }

    /** A name, or the last name of a chain such as {@code a.b.c}, whose root is {@code a}. */
    private record Use(
            Span span,
            String expression,
            String root,
            Body body,
            @Nullable Declared declared) {}

    private final Source source;
    private final Body topLevel = new Body(null, null);
    private final List<Body> functions = new ArrayList<>();
    private final NavigableMap<Integer, List<Use>> byLine = new TreeMap<>();

    public VariableUses(Source source) {
        this.source = source;
        visit(Parser.parse(source, Feature.DEFAULTS), new Scope(topLevel, Integer.MAX_VALUE, new HashMap<>(), null));
    }

    /** For each variable of a frame, the last line that mentions it, up to the frame's own line. */
    public Map<String, Integer> lastLines(FramePosition frame) {
        Body body = bodyOf(frame);
        Map<String, Integer> lines = new LinkedHashMap<>();
        Map<String, Declared> inForce = inForce(body, frame);
        byLine.subMap(frame.line() - LINES_ABOVE, true, frame.line(), true)
                .descendingMap()
                .forEach((line, uses) -> uses.stream()
                        .filter(use -> use.body.equals(body) && use.declared != null)
                        .filter(use -> Objects.equals(use.declared, inForce.get(use.root)))
                        .forEach(use -> lines.putIfAbsent(use.root, line)));
        return lines;
    }

    /**
     * The chain such as {@code a.b} that ends with the name at a place. Empty unless its root is the frame's variable
     * of that name.
     */
    public Optional<String> expressionAt(FramePosition frame, int line, int column) {
        List<Use> uses = byLine.getOrDefault(line, List.of());
        if (uses.isEmpty()) {
            return Optional.empty();
        }
        int offset = offsetOf(uses.get(0).span, column);
        Map<String, Declared> inForce = inForce(bodyOf(frame), frame);
        return uses.stream()
                .filter(use -> use.span.start() <= offset && offset < use.span.end())
                .filter(use -> Objects.equals(use.declared, inForce.get(use.root)))
                .map(Use::expression)
                .findFirst();
    }

    /** Whether a name means a variable of a function around the frame's own, or of the top level. */
    public boolean isDeclaredAround(FramePosition frame, String name) {
        Body body = bodyOf(frame);
        Declared declared = inForce(body, frame).get(name);
        return declared != null && !body.declared.contains(declared);
    }

    private int offsetOf(Span onLine, int column) {
        return source.code().lastIndexOf('\n', onLine.start()) + 1 + column;
    }

    private Map<String, Declared> inForce(Body body, FramePosition frame) {
        Set<String> live = Set.copyOf(frame.locals());
        Map<String, Declared> inForce = new HashMap<>();
        for (Body around = body; around != null; around = around.outer) {
            for (Declared declared : around.declared) {
                boolean exists = around.equals(body)
                        ? live.contains(declared.name)
                        : declared.offset < requireNonNull(body.literal).span().end();
                if (exists && declared.firstLine <= frame.line() && frame.line() <= declared.lastLine) {
                    inForce.merge(declared.name, declared, (one, other) -> one.offset > other.offset ? one : other);
                }
            }
        }
        return inForce;
    }

    /** Of the functions on the frame's line that have its name, the innermost that declares all its locals. */
    private Body bodyOf(FramePosition frame) {
        if (frame.topLevel()) {
            return topLevel;
        }
        Body found = new Body(null, null);
        for (Body body : functions) {
            FunctionLiteral literal = requireNonNull(body.literal);
            if (literal.name().equals(frame.function())
                    && literal.span().line() <= frame.line()
                    && frame.line() <= literal.span().endLine()
                    && body.declared.stream().map(Declared::name).toList().containsAll(frame.locals())) {
                found = body;
            }
        }
        return found;
    }

    private void visit(Node node, Scope scope) {
        if (node instanceof FunctionLiteral literal) {
            Body body = new Body(literal, scope.body);
            functions.add(body);
            Scope inner = scope.inner(body, literal);
            declare("this", literal.span(), inner);
            Tree.forEachChild(literal, child -> {
                // Its own name belongs to the code around it, which declares that.
                if (!Tree.isSame(child, literal.writtenName())) {
                    visit(child, inner);
                }
            });
        } else if (node instanceof Statement.Catch clause) {
            Scope inner = scope.inner(scope.body, clause);
            declare(clause.variable().text(), clause.variable().span(), inner);
            Tree.forEachChild(clause, child -> visit(child, inner));
        } else if (node instanceof Expression expression && rootOf(expression) != null) {
            use(expression, scope);
        } else if (node instanceof Field field) {
            visit(field.receiver(), scope);
        } else if (!(node instanceof Statement.Enumerator)) {
            if (node instanceof Variable variable) {
                declare(variable.name().text(), variable.name().span(), scope);
            }
            Scope inner = opensScope(node) ? scope.inner(scope.body, node) : scope;
            Tree.forEachChild(node, child -> visit(child, inner));
        }
    }

    private static boolean opensScope(Node node) {
        return node instanceof Statement.Block
                || node instanceof Statement.If
                || node instanceof Statement.For
                || node instanceof Statement.Foreach
                || node instanceof Statement.While
                || node instanceof Statement.DoWhile;
    }

    private static void declare(String name, Span span, Scope scope) {
        Declared declared = new Declared(name, span.start(), span.line(), scope.lastLine);
        scope.names.put(name, declared);
        scope.body.declared.add(declared);
    }

    /** Notes a use for each of {@code a}, {@code a.b} and {@code a.b.c}, and returns the text of the whole chain. */
    private String use(Expression chain, Scope scope) {
        String root = requireNonNull(rootOf(chain));
        String text = root;
        Span span = chain.span();
        if (chain instanceof Field field) {
            text = use(field.receiver(), scope)
                    + (field.nullSafe() ? "?." : ".")
                    + field.name().text();
            span = field.name().span();
        }
        byLine.computeIfAbsent(span.line(), first -> new ArrayList<>())
                .add(new Use(span, text, root, scope.body, scope.find(root)));
        return text;
    }

    /** The name or {@code this} that a chain of fields starts with. Null for any other expression. */
    private static @Nullable String rootOf(Expression expression) {
        if (expression instanceof Field field) {
            return field.typeMethod() ? null : rootOf(field.receiver());
        }
        return expression instanceof Name name ? name.text() : expression instanceof Expression.This ? "this" : null;
    }
}
