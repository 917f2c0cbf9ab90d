package nuthatch.vm.analysis.editor;

import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isLoop;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.model.Exits;
import nuthatch.vm.analysis.model.Nodes;
import nuthatch.vm.miscompilation.Miscompilation;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Break;
import nuthatch.vm.syntax.Statement.Case;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Switch;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Rewrites code that Quirrel miscompiles into code with the same meaning that it compiles rightly. */
final class MiscompilationFixes {
    private static final String COMMENTS = "(?s)//[^\n]*|/\\*.*?\\*/";

    private final ResolvedUnit unit;
    private final Nodes nodes;
    private final Exits exits;
    private final String code;

    private MiscompilationFixes(ResolvedUnit unit) {
        this.unit = unit;
        nodes = unit.nodes;
        exits = unit.shapes.model().exits();
        code = unit.snapshot.code();
    }

    /** Empty for any other warning, and for one about an earlier text. */
    static Optional<Fix> of(Diagnostic warning, ResolvedUnit unit) {
        return Miscompilation.of(warning)
                .flatMap(kind -> unit.nodes.all(Node.class).stream()
                        .filter(node -> node.span().equals(warning.span()))
                        .map(node -> new MiscompilationFixes(unit).fix(kind, node))
                        .flatMap(Stream::ofNullable)
                        .findFirst());
    }

    private @Nullable Fix fix(Miscompilation kind, Node node) {
        return switch (kind) {
            case LOST_COMPARISON -> node instanceof Binary comparison ? keepComparison(comparison) : null;
            case LATE_READ, DROPPED_ASSIGNMENT, WRONG_RECEIVER, OVERWRITTEN_SLOT ->
                node instanceof Expression value ? copy(value) : null;
            case SKIPPED_STEP ->
                nodes.parent(node) instanceof For loop && node instanceof Expression step ? moveStep(loop, step) : null;
            case DETACHED_COUNTER ->
                nodes.enclosing(node, outer -> isLoop(outer)) instanceof For loop ? declareBefore(loop) : null;
            case CONTINUE_IN_SWITCH ->
                node instanceof Continue && nodes.enclosing(node, Switch.class::isInstance) instanceof Switch choice
                        ? continueAfter(choice)
                        : null;
            case UNCLOSED_BY_CATCH -> node instanceof Name name ? outliveTry(name) : null;
            case BLOCK_RESULT -> node instanceof BlockExpression block ? callFunction(block) : null;
            case NESTED_TOO_DEEPLY -> null;
        };
    }

    private Fix keepComparison(Binary comparison) {
        String prefix = comparison.operator() == BinaryOperator.COMPARE ? "0 + " : "!!";
        return replace(
                "Keep the comparison's value with `" + prefix.strip() + "`",
                comparison,
                prefix + "(" + text(comparison) + ")");
    }

    private Fix copy(Expression value) {
        String operand = value instanceof Assignment ? "(" + text(value) + ")" : text(value);
        return replaceApart("Copy the value with `null ??`", value, "(null ?? " + operand + ")");
    }

    private @Nullable Fix moveStep(For loop, Expression step) {
        List<Expression> parts = step instanceof Sequence sequence ? sequence.parts() : List.of(step);
        String statements = parts.stream().map(this::text).collect(Collectors.joining("; "));
        if (loop.body() instanceof Block body
                && !body.statements().isEmpty()
                && exits.of(loop, Continue.class).isEmpty()
                && statements.matches("(?s)(\\w|\\+\\+|--).*")
                && !declaresNameOf(body, step)) {
            int end = body.statements().get(body.statements().size() - 1).span().end();
            int brace = body.span().end() - 1;
            int at = code.substring(0, brace).stripTrailing().length();
            String separator = lineOf(end) == lineOf(brace)
                    ? "; "
                    : "\n" + indentationOf(body.statements().get(0));
            return replace(
                    "Move the step to the end of the loop's body",
                    step.span().start(),
                    at,
                    code.substring(step.span().end(), at) + separator + statements);
        }
        return canBeFunction(step)
                ? replace("Put the step in a function", step, "(function() { " + statements + " })()")
                : null;
    }

    /** Whether a name in the step would mean something else at the end of the body. */
    private boolean declaresNameOf(Block body, Expression step) {
        return contains(
                body,
                node -> node instanceof Name name
                        && Tree.isSame(
                                name, symbolOf(name).map(Symbol::declaration).orElse(null))
                        && contains(
                                step,
                                part -> part instanceof Name used && used.text().equals(name.text())));
    }

    private @Nullable Fix declareBefore(For loop) {
        Statement initializer = loop.initializer();
        return initializer == null
                ? null
                : surround(
                        "Declare the loop's variables before it",
                        loop,
                        text(initializer),
                        textWith(loop, List.of(initializer), ""),
                        null);
    }

    private @Nullable Fix continueAfter(Switch choice) {
        Node loop = nodes.enclosing(choice, outer -> isLoop(outer));
        if (loop == null) {
            return null;
        }
        List<Continue> jumps = exits.of(loop, Continue.class).stream()
                .filter(jump -> Tree.isSame(choice, nodes.enclosing(jump, Switch.class::isInstance)))
                .toList();
        String flag = "skip";
        for (int number = 2; code.contains(flag); number++) {
            flag = "skip" + number;
        }
        return surround(
                "Leave the `switch` first, and continue after it",
                choice,
                "local " + flag + " = false",
                textWith(choice, jumps, "{ " + flag + " = true; break }"),
                "if (" + flag + ") continue");
    }

    /** Variables are closed when a function ends in any way, and one that is declared outside needs no closing. */
    private @Nullable Fix outliveTry(Name name) {
        List<Node> around = nodes.ancestors(name);
        int body = 0;
        while (body < around.size() && !isBodyOfTry(around.get(body))) {
            body++;
        }
        if (body == around.size() || !(nodes.parent(around.get(body)) instanceof Try attempt)) {
            return null;
        } else if (nodes.parent(name) instanceof Variable variable
                && nodes.parent(variable) instanceof Declare declare
                && canBeDeclaredBefore(attempt, declare)) {
            String assignment = variable.value() == null
                    ? name.text() + " = null"
                    : code.substring(name.span().start(), variable.span().end());
            return surround(
                    "Declare `" + name.text() + "` before the `try`",
                    attempt,
                    "local " + name.text(),
                    textWith(attempt, List.of(declare), assignment),
                    null);
        }
        for (int index = body; index >= 0; index--) {
            Node scope = around.get(index);
            Node parent = nodes.parent(scope);
            boolean hasBraces = scope instanceof Block
                    && !(parent instanceof Case || parent instanceof Switch || parent instanceof BlockExpression);
            if ((hasBraces || isLoop(scope) || scope instanceof Try || scope instanceof If || scope instanceof Switch)
                    && canBeFunction(scope)) {
                String function = hasBraces ? text(scope) : "{ " + text(scope) + " }";
                return replace(
                        "Run the scope of `" + name.text() + "` in a function",
                        scope,
                        "{ (function() " + function + ")() }");
            }
        }
        return null;
    }

    private boolean isBodyOfTry(Node node) {
        return nodes.parent(node) instanceof Try attempt && Tree.isSame(node, attempt.body());
    }

    /** It must be a plain declaration that runs once, of a name that means nothing else in the {@code try}. */
    private boolean canBeDeclaredBefore(Try attempt, Declare declare) {
        Variable variable = declare.variables().get(0);
        Symbol symbol = unit.resolution.declaredBy(variable.name());
        return declare.variables().size() == 1
                && nodes.parent(declare) instanceof Block
                && variable.type().isAny()
                && !(variable.value() instanceof FunctionLiteral
                        || variable.value() instanceof ClassLiteral
                        || variable.value() instanceof Assignment)
                && Tree.isSame(attempt, nodes.enclosing(declare, outer -> isLoop(outer) || Tree.isSame(outer, attempt)))
                && !contains(
                        attempt,
                        node -> node instanceof Name other
                                && other.text().equals(symbol.name())
                                && !symbolOf(other).orElse(symbol).equals(symbol));
    }

    private @Nullable Fix callFunction(BlockExpression block) {
        String body = text(block).substring(text(block).indexOf('{'));
        return canBeFunction(block)
                ? replaceApart("Call a function in place of the block", block, "(function() " + body + ")()")
                : null;
    }

    /** Whether code means the same inside a function of its own. */
    private boolean canBeFunction(Node whole) {
        return staysInside(whole, false, false, false);
    }

    private boolean staysInside(Node node, boolean canReturn, boolean canBreak, boolean canContinue) {
        if (node instanceof FunctionLiteral) {
            return true;
        } else if (node instanceof Yield
                || node instanceof Base
                || is(node, UnaryOperator.AWAIT)
                || (node instanceof Return && !canReturn)
                || (node instanceof Break && !canBreak)
                || (node instanceof Continue && !canContinue)
                || (node instanceof Name name
                        && symbolOf(name)
                                .filter(symbol -> symbol.kind() == Symbol.Kind.SELF)
                                .isPresent())) {
            return false;
        }
        boolean isBlock = node instanceof BlockExpression;
        return childrenOf(node).stream()
                .allMatch(child -> staysInside(
                        child,
                        canReturn || isBlock,
                        canBreak || isLoop(node) || node instanceof Switch,
                        canContinue || isLoop(node)));
    }

    private Optional<Symbol> symbolOf(Name name) {
        return Optional.ofNullable(unit.resolution.find(name));
    }

    /** For a replacement that begins with a parenthesis, which must not call the item or statement before it. */
    private Fix replaceApart(String title, Node node, String replacement) {
        int start = node.span().start();
        Node owner = Objects.requireNonNullElse(
                nodes.enclosing(node, outer -> outer.span().start() < start), nodes.top());
        int previousEnd = childrenOf(owner).stream()
                .mapToInt(sibling -> sibling.span().end())
                .filter(end -> end <= start)
                .max()
                .orElse(-1);
        if (previousEnd < 0 || !(owner instanceof Block || owner instanceof Call || owner instanceof ArrayLiteral)) {
            return replace(title, node, replacement);
        }
        String gap = code.substring(previousEnd, start);
        String separator = !gap.replaceAll(COMMENTS, "").isBlank() ? "" : owner instanceof Block ? ";" : ",";
        return replace(title, previousEnd, node.span().end(), separator + gap + replacement);
    }

    /** Puts statements around one, in a block so that their names stay there. */
    private Fix surround(String title, Statement statement, String before, String rewritten, @Nullable String after) {
        String indentation = indentationOf(statement);
        String lines = Stream.of(before, rewritten, after)
                .filter(Objects::nonNull)
                .map(line -> "\n" + indentation + line)
                .collect(Collectors.joining());
        // A string that spans lines would change with its indentation.
        boolean hasLongString = contains(
                statement,
                node -> (node instanceof Literal || node instanceof Template)
                        && node.span().endLine() > node.span().line());
        String step = indentation.contains("\t") ? "\t" : "  ";
        return replace(
                title,
                statement,
                "{" + (hasLongString ? lines : lines.replaceAll("\n(?=[^\r\n])", "\n" + step)) + "\n" + indentation
                        + "}");
    }

    private String indentationOf(Node node) {
        String line = unit.snapshot.line(lineOf(node.span().start()));
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    private int lineOf(int offset) {
        return unit.snapshot.lines.lineOf(offset);
    }

    private String text(Node node) {
        return code.substring(node.span().start(), node.span().end());
    }

    /** The text of a node with some of its parts, which are in order, replaced. */
    private String textWith(Node whole, List<? extends Node> parts, String replacement) {
        StringBuilder text = new StringBuilder();
        int from = whole.span().start();
        for (Node part : parts) {
            text.append(code, from, part.span().start()).append(replacement);
            from = part.span().end();
        }
        return text.append(code, from, whole.span().end()).toString();
    }

    private Fix replace(String title, Node node, String replacement) {
        return replace(title, node.span().start(), node.span().end(), replacement);
    }

    private Fix replace(String title, int start, int end, String replacement) {
        return new Fix.Rewrite(title, TextEdit.of(unit.snapshot, start, end, replacement.replace("\r\n", "\n")));
    }
}
