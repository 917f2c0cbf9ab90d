package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.targetOf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.analysis.exports.Shapes;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.analysis.model.Exits;
import nuthatch.vm.analysis.model.Model;
import nuthatch.vm.analysis.model.Nodes;
import nuthatch.vm.analysis.model.SymbolReferences;
import nuthatch.vm.project.DreyConfig;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** What a rule can ask about the script in hand, and where it reports. */
final class Inspection {
    /** Functions that give something else at each call, besides those that modify their receiver. */
    private static final Set<String> UNSTEADY = Set.of("pop", "rand", "next", "clock", "readn");

    private final Shapes shapes;
    private final Model model;
    private final Lines lines;
    private final Suppressions suppressions;
    private final SyntaxErrorRegions errorRegions;
    private final ResultKinds results;
    private final Similarity similarity = new Similarity();
    private final List<Diagnostic> found = new ArrayList<>();
    private @Nullable Rule rule;

    Inspection(Shapes shapes) {
        this.shapes = shapes;
        model = shapes.model();
        String code = model.script().source().code();
        lines = new Lines(code);
        List<Token> tokens = Highlighter.lex(code, Highlighter.State.START).tokens();
        Path file = shapes.file();
        DreyConfig project = file == null ? DreyConfig.NONE : DreyConfig.nearest(file);
        suppressions = new Suppressions(code, tokens, lines, project.disabledChecks());
        errorRegions = new SyntaxErrorRegions(model.script(), tokens);
        results = new ResultKinds(model);
        for (Call call : nodes().all(Call.class)) {
            if (suppressions.skipsRequire(call.span())) {
                shapes.ignore(call);
            }
        }
    }

    /** Gives what a rule reports while it is run. */
    List<Diagnostic> under(Rule current, Runnable check) {
        rule = current;
        found.clear();
        check.run();
        return List.copyOf(found);
    }

    boolean stands(Diagnostic warning) {
        return !suppressions.cover(warning) && !errorRegions.touches(warning.span());
    }

    void warn(Node node, Object... details) {
        warn(node.span(), details);
    }

    void warn(Span span, Object... details) {
        warnWithHint(span, Optional.empty(), details);
    }

    /** A hint takes the place of the rule's explanation. */
    void warnWithHint(Span span, Optional<String> hint, Object... details) {
        Rule current = Objects.requireNonNull(rule);
        found.add(new Diagnostic(
                current.severity(),
                String.format(Locale.ROOT, current.message(), details),
                span,
                hint.orElse(current.explanation()),
                new Diagnostic.Code(current.number(), current.id())));
    }

    Script script() {
        return model.script();
    }

    boolean has(VersionDifference difference) {
        return script().version().has(difference);
    }

    Model model() {
        return model;
    }

    Shapes shapes() {
        return shapes;
    }

    Nodes nodes() {
        return model.nodes();
    }

    SymbolReferences references() {
        return model.references();
    }

    Exits exits() {
        return model.exits();
    }

    Lines lines() {
        return lines;
    }

    ResultKinds results() {
        return results;
    }

    Similarity similarity() {
        return similarity;
    }

    @Nullable
    Symbol symbolOf(Expression name) {
        return model.resolution().find(name);
    }

    /** Whether a word stands in a statement with a syntax error, where a use of it may have been lost. */
    boolean mayBeUsedUnseen(String name) {
        return errorRegions.mentions(name);
    }

    Expression valueOf(Expression expression) {
        return model.flow().valueOf(expression);
    }

    boolean mayBeNull(Expression expression) {
        return model.flow().mayBeNull(expression);
    }

    String calleeName(Call call) {
        return model.flow().calleeName(call);
    }

    boolean says(Custom custom, String name) {
        return model.conventions().says(custom, name);
    }

    /** The receiver of a call of a method that modifies it. */
    @Nullable
    Expression modifiedBy(Node node) {
        return node instanceof Call call
                        && bare(call.callee()) instanceof Field method
                        && says(Custom.MODIFIES_RECEIVER, nameOf(method))
                ? bare(method.receiver())
                : null;
    }

    /** Equal for expressions that are written alike but for parentheses around the whole. */
    int spellingOf(Expression expression) {
        return model.structure().numberOf(Tree.withoutParentheses(expression));
    }

    boolean same(Expression one, Expression other) {
        return model.structure().same(Tree.withoutParentheses(one), Tree.withoutParentheses(other));
    }

    /** Whether two expressions are written alike, and nothing in sight makes them give different values. */
    boolean sameValue(Expression one, Expression other) {
        return same(one, other) && isSteady(one) && model.flow().readsSameValues(bare(one), bare(other));
    }

    private boolean isSteady(Expression expression) {
        return !contains(
                expression,
                part -> targetOf(part) != null
                        || modifiedBy(part) != null
                        || is(part, UnaryOperator.RESUME)
                        || is(part, UnaryOperator.AWAIT)
                        || (part instanceof Call call && UNSTEADY.contains(nameOf(call.callee()))));
    }
}
