package nuthatch.debugger.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Code that the user has typed: statements, of which the last may be an expression that gives the result. */
public final class Snippet {
    /**
     * A snippet leaves a closure in this variable that captures all the variables it declares. That is how they outlive
     * it.
     */
    static final String DECLARED = "@declared";

    /** What call stacks call its source. */
    public static final String NAME = "(prompt)";

    private record Dialect(Charset charset, LanguageVersion version, boolean baseIsDeclared) {}

    private final String text;
    private final Dialect dialect;
    private final Script script;
    private final Set<String> mentioned = new LinkedHashSet<>();

    /** The same text in other encodings than UTF-8, and in stated versions. */
    private final Map<Dialect, Snippet> dialects = new HashMap<>();

    private Snippet(String text, Dialect dialect, Script script) {
        this.text = text;
        this.dialect = dialect;
        this.script = script;
        collectNames(script);
    }

    /**
     * Parses a text. Braces at its start are a table if they can be.
     *
     * @throws RequestRefused if it has a syntax error
     */
    public static Snippet parse(String text) {
        // Where it will run is not known yet. As a name, `base` may stand wherever the keyword may, and be assigned
        // too.
        return parse(text, new Dialect(UTF_8, LanguageVersion.UNSTATED, mayMentionBase(text)));
    }

    /**
     * The snippet as a version reads it when it is saved in an encoding, so that its strings equal those of a script saved
     * so.
     *
     * @param baseIsDeclared whether {@code base} is a variable where it runs
     */
    Snippet in(Charset charset, LanguageVersion version, boolean baseIsDeclared) {
        Dialect wanted = new Dialect(charset, version, baseIsDeclared);
        if (wanted.equals(dialect)) {
            return this;
        } else if (!charset.newEncoder().canEncode(text)) {
            throw new RequestRefused("this script is in " + charset + ", which lacks some of those characters");
        }
        return dialects.computeIfAbsent(wanted, each -> parse(text, each));
    }

    private static Snippet parse(String text, Dialect dialect) {
        Script table = text.stripLeading().startsWith("{") ? script("(" + text + "\n)", dialect) : null;
        Script script = table != null && firstError(table) == null ? table : script(text, dialect);
        Diagnostic error = firstError(script);
        if (error != null) {
            String help = dialect.version.isStated() && error.help() != null ? ": " + error.help() : "";
            throw new RequestRefused(ByteStrings.toText(error.message() + help));
        }
        return new Snippet(text, dialect, script);
    }

    private static Script script(String text, Dialect dialect) {
        Set<Feature> features = EnumSet.of(Feature.DISABLE_OPTIMIZER);
        features.addAll(Feature.DEFAULTS);
        if (dialect.baseIsDeclared) {
            features.add(Feature.BASE_IS_DECLARED);
        }
        return Parser.parse(
                new Source(NAME, ByteStrings.fromBytes(text.getBytes(dialect.charset))), features, dialect.version);
    }

    private static @Nullable Diagnostic firstError(Script script) {
        return script.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
                .findFirst()
                .orElse(null);
    }

    private void collectNames(Node node) {
        if (node instanceof Name name) {
            mentioned.add(name.text());
        } else if (node instanceof Field field) {
            collectNames(field.receiver());
        } else {
            Tree.forEachChild(node, this::collectNames);
        }
    }

    /** Whether the word {@code base} may be in it. */
    boolean mayMentionBase() {
        return mayMentionBase(text);
    }

    private static boolean mayMentionBase(String text) {
        return text.contains("base");
    }

    /** Every name that it mentions, and so may need from the frame. */
    public Set<String> names() {
        return mentioned;
    }

    /** Whether its own top level declares this name, which then replaces any constant or import of that name. */
    boolean declares(String name) {
        for (Statement statement : script.statements()) {
            Name constant = statement instanceof Statement.Constant one
                    ? one.name()
                    : statement instanceof Statement.Enumeration several ? several.name() : null;
            if (constant != null && constant.text().equals(name)) {
                return true;
            }
        }
        return declared().stream().anyMatch(variable -> variable.text().equals(name));
    }

    /** Its text in a form that a field or an index can follow, if it is one expression. */
    Optional<String> asOperand() {
        if (script.statements().size() != 1 || !(script.statements().get(0) instanceof Statement.Evaluate only)) {
            return Optional.empty();
        }
        Expression expression = Tree.withoutParentheses(only.expression());
        String text = ByteStrings.toText(script.source()
                .code()
                .substring(expression.span().start(), expression.span().end()));
        boolean bindsTightly = expression instanceof Name
                || expression instanceof Expression.This
                || expression instanceof Expression.Access
                || expression instanceof Expression.Call;
        return Optional.of(bindsTightly ? text : "(" + text + ")");
    }

    /** Whether it has an assignment, an increment or a {@code delete}. A function that it calls may have one all the same. */
    public boolean assigns() {
        return assigns(script);
    }

    private static boolean assigns(Node node) {
        boolean[] found = {
            node instanceof Assignment
                    || node instanceof Expression.Increment
                    || (node instanceof Expression.Unary unary && unary.operator() == Expression.UnaryOperator.DELETE)
        };
        Tree.forEachChild(node, child -> found[0] = found[0] || assigns(child));
        return found[0];
    }

    /** The variables that it assigns to, or increments. */
    public Set<String> assignedNames() {
        Set<String> names = new LinkedHashSet<>();
        collectAssigned(script, names);
        return names;
    }

    private static void collectAssigned(Node node, Set<String> names) {
        Expression target = node instanceof Assignment assignment
                ? assignment.target()
                : node instanceof Expression.Increment increment ? increment.target() : null;
        if (target != null && Tree.withoutParentheses(target) instanceof Name name) {
            names.add(name.text());
        }
        Tree.forEachChild(node, child -> collectAssigned(child, names));
    }

    /** Its text, as a byte string, with the last expression returned. That is for another compiler than ours. */
    public String asFunctionBody() {
        String code = script.source().code();
        List<Statement> statements = script.statements();
        if (statements.isEmpty() || !(statements.get(statements.size() - 1) instanceof Statement.Evaluate last)) {
            return code + "\n";
        }
        // An assignment may not stand in a `return`, so its target is read again.
        Expression result =
                last.expression() instanceof Assignment assignment ? assignment.target() : last.expression();
        String before = last.expression() instanceof Assignment
                ? code + "\n"
                : code.substring(0, last.span().start());
        return before + "return "
                + code.substring(result.span().start(), result.span().end());
    }

    Script script() {
        return script;
    }

    /**
     * Wraps the snippet in two functions, so that the ordinary compiler takes the given names for free variables of the
     * given types. The outer function has them as parameters, and the inner one has the snippet's statements.
     */
    Script inside(Map<String, TypeMask> outer) {
        List<Statement> body = new ArrayList<>(script.statements());
        List<Statement> uses = declared().stream().map(this::evaluate).toList();
        Expression result = null;
        if (!body.isEmpty() && body.get(body.size() - 1) instanceof Statement.Evaluate last) {
            body.remove(body.size() - 1);
            result = last.expression();
        }
        if (!uses.isEmpty()) {
            body.add(evaluate(new Assignment(
                    script.span(), AssignmentOperator.ASSIGN, name(DECLARED), function(List.of(), uses))));
        }
        body.add(new Statement.Return(script.span(), result));
        List<Binding> parameters = new ArrayList<>();
        outer.forEach((name, type) -> parameters.add(new Variable(script.span(), name(name), type, null)));
        Statement wrapped = evaluate(function(parameters, List.of(evaluate(function(List.of(), body)))));
        return new Script(
                script.span(),
                script.source(),
                script.features(),
                script.version(),
                List.of(wrapped),
                null,
                List.of(),
                List.of());
    }

    private List<Name> declared() {
        List<Name> names = new ArrayList<>();
        for (Statement statement : script.statements()) {
            if (statement instanceof Statement.Declare declare) {
                declare.variables()
                        .forEach(variable -> names.add(name(variable.name().text())));
            } else if (statement instanceof Statement.Destructure parts) {
                parts.pattern()
                        .variables()
                        .forEach(variable -> names.add(name(variable.name().text())));
            }
        }
        return names;
    }

    private Name name(String text) {
        return new Name(script.span(), text);
    }

    private Statement evaluate(Expression expression) {
        return new Statement.Evaluate(script.span(), expression);
    }

    private FunctionLiteral function(List<Binding> parameters, List<Statement> body) {
        Statement.Block block = new Statement.Block(script.span(), body);
        return new FunctionLiteral(script.span(), NAME, null, Set.of(), parameters, null, TypeMask.ANY, block, null);
    }
}
