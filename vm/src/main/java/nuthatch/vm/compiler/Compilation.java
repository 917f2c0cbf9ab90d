package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.miscompilation.Miscompilations;
import nuthatch.vm.resolve.PredeclaredNames;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** What the functions of one source share while it is compiled. An error is noted and compiling goes on. */
final class Compilation implements PredeclaredNames {
    /** Each costs a search of every binding. */
    private static final int MOST_ERRORS_WITH_SUGGESTIONS = 100;

    final Compiler compiler;
    final Fiber fiber;
    final Script script;
    final Resolution resolution;
    final TypeInference types = new TypeInference(this);
    final Constancy constancy = new Constancy(this);
    final RecordedDecisions decisions = new RecordedDecisions(this);

    /** Whether the source is only being checked, so that a constant may turn out to be unknown. */
    final boolean checking;

    /** A loop's condition is compiled twice, but the functions in it must not be, or nesting would cost 2^depth. */
    final NodeMap<Prototype> prototypes = new NodeMap<>();

    private final Bindings bindings;
    private final Map<Name, Object> kept;
    private final Map<Symbol, Object> constants = new HashMap<>();
    private final List<CompilationUnit.Constant> definitions = new ArrayList<>();
    private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
    private final Map<String, String> interned = new HashMap<>();
    private int loopPatterns;

    Compilation(Compiler compiler, Fiber fiber, Script script, Bindings bindings, boolean checking) {
        this(compiler, fiber, script, bindings, checking, Map.of());
    }

    /** For a source that is compiled again, whose constants keep their values. */
    Compilation(
            Compiler compiler,
            Fiber fiber,
            Script script,
            Bindings bindings,
            boolean checking,
            Map<Name, Object> kept) {
        this.kept = kept;
        this.compiler = compiler;
        this.fiber = fiber;
        this.script = script;
        this.bindings = bindings;
        this.checking = checking;
        resolution = Resolution.of(script, this);
        diagnostics.addAll(resolution.diagnostics());
    }

    Prototype run() {
        return fiber.vm().collector().withoutCollecting(() -> FunctionCompiler.topLevel(this));
    }

    /** Adds the warnings of what Quirrel's own compiler would get wrong. Call it after {@link #run}. */
    void findMiscompilations() {
        diagnostics.addAll(Miscompilations.in(script, resolution, decisions));
    }

    /** In the order of the source. */
    List<Diagnostic> diagnostics() {
        List<Diagnostic> sorted = new ArrayList<>(diagnostics);
        if (sorted.size() > 1) {
            sorted.sort(Comparator.comparingInt(diagnostic -> diagnostic.span().start()));
        }
        return sorted;
    }

    List<CompilationUnit.Constant> definitions() {
        return List.copyOf(definitions);
    }

    void error(Node node, String message) {
        diagnostics.add(Diagnostic.error(node.span(), message));
    }

    boolean has(VersionDifference difference) {
        return script.version().has(difference);
    }

    /** Reports an error about something that only the other version accepts. */
    void error(Node node, String message, VersionDifference missing) {
        diagnostics.add(
                Diagnostic.error(node.span(), message).withHelp(script.version().hint(missing)));
    }

    void warn(Node node, Diagnostic.Code code, String message) {
        warn(node, code, message, null);
    }

    void warn(Node node, Diagnostic.Code code, String message, @Nullable String help) {
        diagnostics.add(new Diagnostic(Diagnostic.Severity.WARNING, message, node.span(), help, code));
    }

    /** The slot of the root table that an undeclared name means, where it does; else the expression itself. */
    Expression withImplicitRoot(Expression expression) {
        if (expression instanceof Name name
                && script.features().contains(Feature.IMPLICIT_ROOT_TABLE)
                && resolution.find(name) == null) {
            return new Index(name.span(), new Root(name.span()), new Literal(name.span(), name.text()), false);
        }
        return expression;
    }

    /** Reports a name that nothing declares, unless it may be among the bindings that cannot be known. */
    void unknownName(Name name, String message) {
        if (name.text().isEmpty() || bindings.others().mayDeclare(name.text())) {
            return;
        }
        String suggestion = resolution.suggestionFor(name);
        if (name.text().equals("base") && !has(VersionDifference.BASE_KEYWORD)) {
            diagnostics.add(Diagnostic.error(name.span(), message)
                    .withHelp(script.version().hint(VersionDifference.BASE_KEYWORD)
                            + "; write `Parent.method.call(this)`"));
            return;
        } else if (suggestion == null && diagnostics.size() < MOST_ERRORS_WITH_SUGGESTIONS) {
            suggestion = Spelling.closest(name.text(), bindings.names());
        }
        Diagnostic error = Diagnostic.error(name.span(), message)
                .withHelp(suggestion == null ? null : "did you mean `" + suggestion + "`?");
        diagnostics.add(bindings.others().explain(name.text(), error));
    }

    @Override
    public boolean isBound(String name) {
        return bindings.find(name) != null;
    }

    @Override
    public boolean isGlobal(String name) {
        return fiber.vm().constants().contains(name)
                && (kept.isEmpty()
                        || kept.keySet().stream().noneMatch(own -> own.text().equals(name)));
    }

    void define(Name name, Object evaluated) {
        Object value = kept.getOrDefault(name, evaluated);
        Symbol symbol = resolution.declaredBy(name);
        if (symbol.kind() == Symbol.Kind.EXTERNAL) {
            fiber.vm().constants().put(name.text(), value);
        } else {
            constants.put(symbol, value);
            definitions.add(
                    new CompilationUnit.Constant(name.text(), value, name.span().line()));
        }
    }

    /** The value of an expression that is the name of a constant, perhaps {@link Bindings#UNKNOWN}; else null. */
    @Nullable
    Object constantNamed(Expression expression) {
        if (!(expression instanceof Name name)) {
            return null;
        }
        Symbol symbol = resolution.find(name);
        if (symbol == null) {
            // Another script can give this one only imports and global constants.
            return bindings.others().mayDeclare(name.text()) ? Bindings.UNKNOWN : null;
        } else if (symbol.isVariable() || symbol.kind() == Symbol.Kind.SELF) {
            return null;
        }
        Object value = symbol.kind() == Symbol.Kind.CONSTANT ? constants.get(symbol) : bindings.find(symbol.name());
        if (value == null && symbol.kind() == Symbol.Kind.EXTERNAL) {
            value = fiber.vm().constants().get(symbol.name());
        }
        return value == null ? Bindings.UNKNOWN : value;
    }

    /** That of the function which an expression names, if it is imported from a script that has not been run. */
    Purity importedPurity(Expression callee) {
        Expression inner = Tree.withoutParentheses(callee);
        Object value = constantNamed(inner);
        if (!(inner instanceof Name name) || value == null || !isUnknown(value)) {
            return Purity.UNKNOWN;
        }
        Symbol symbol = resolution.find(name);
        return symbol == null || symbol.declaration() == null
                ? bindings.others().purityOf(name.text())
                : Purity.UNKNOWN;
    }

    /** The variable that an expression names, if it is a name or {@code this}. */
    @Nullable
    Symbol variableNamed(Expression expression) {
        Symbol symbol = resolution.find(expression);
        return symbol != null && symbol.isVariable() ? symbol : null;
    }

    /** What call stack dumps call the hidden value of a {@code foreach} with a pattern. */
    String nextLoopPatternName() {
        return "@FE_VAL" + loopPatterns++;
    }

    static boolean isUnknown(Object value) {
        return Values.plain(value).equals(Bindings.UNKNOWN);
    }

    Object valueOf(Literal literal) {
        Object value = literal.value();
        return value == null ? Nil.NULL : value instanceof String string ? intern(string) : value;
    }

    /** Strings are interned so that inline caches can compare names by identity. That is slow, so each is only once. */
    String intern(String string) {
        return interned.computeIfAbsent(string, String::intern);
    }

    /** The call that a template stands for. */
    static Call callOf(Template template) {
        Span span = template.span();
        Field subst = new Field(span, new Literal(span, template.format()), new Name(span, "subst"), false, true);
        return new Call(span, subst, template.arguments(), false);
    }
}
