package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.isLoop;
import static nuthatch.vm.analysis.model.Forms.statementsOf;

import java.util.List;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Variable;

/** Layout that misleads or is out of date. The parser has more such warnings: see {@code SyntaxWarning}. */
final class LayoutRules {
    private LayoutRules() {}

    @Rule(
            number = 262,
            id = "suspicious-formatting",
            message = "Suspicious code formatting.",
            explanation = "this is the body of the line above, and is not indented as one")
    static void unindentedBody(Statement statement, Inspection at) {
        Node body = statement instanceof If choice ? choice.whenTrue() : null;
        if (isLoop(statement) && !(statement instanceof DoWhile)) {
            List<Node> parts = childrenOf(statement);
            body = parts.get(parts.size() - 1);
        }
        if (body != null
                && !(body instanceof Block)
                && body.span().line() != statement.span().line()
                && body.span().column()
                        <= at.lines().indentationAt(statement.span().start())) {
            at.warn(body);
        }
    }

    @Rule(
            number = 315,
            id = "invalid-indentation",
            message = "Invalid indentation. Pay attention to lines %d and %d.",
            explanation = "statements of one block should begin in one column, where a tab counts as one")
    static void unevenStatements(Block block, Inspection at) {
        List<Statement> statements = statementsOf(block);
        for (int index = 1; index < statements.size(); index++) {
            Span previous = statements.get(index - 1).span();
            Span next = statements.get(index).span();
            if (previous.line() != next.line() && previous.column() != next.column()) {
                at.warn(next, previous.line(), next.line());
            }
        }
    }

    @Rule(
            number = 277,
            id = "space-at-eol",
            message = "Whitespace at the end of line.",
            explanation = "blanks that cannot be seen make noise in comparisons of files; delete them")
    static void trailingBlanks(Script script, Inspection at) {
        Lines lines = at.lines();
        for (int line = 0; line < lines.count(); line++) {
            int end = lines.end(line);
            int start = end;
            while (start > lines.start(line) && lines.isBlank(start - 1)) {
                start--;
            }
            if (start < end) {
                at.warn(new Span(start, end, line + 1, start - lines.start(line), line + 1));
            }
        }
    }

    @Rule(
            number = 344,
            id = "let-function-style",
            message = "'let %s' is legacy style; the plain form already declares a non-reassignable binding.",
            explanation = "it means the same without `let`")
    static void needlessLet(Declare declare, Inspection at) {
        Variable variable = declare.variables().get(0);
        Expression value = variable.value();
        if (!declare.assignable()
                && declare.span().start() < variable.span().start()
                && variable.span().start() < variable.name().span().start()) {
            at.warn(declare, value instanceof ClassLiteral ? "class" : "function");
        }
    }
}
