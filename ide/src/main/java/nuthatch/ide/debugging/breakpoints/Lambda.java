package nuthatch.ide.debugging.breakpoints;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.session.Columns;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;

/**
 * A function whose code starts on the line where the function does, so that only a column tells it from what is around it.
 *
 * @param start in the editor's columns, as the end is
 * @param text what the line has of it
 */
record Lambda(int line, int start, int end, String text) {
    private static final Pattern HEAD = Pattern.compile("(async\\s+)?(@(?!\")|function\\b)([^()]*\\([^()]*\\))?");

    /** Those of a line, from left to right. */
    static List<Lambda> on(Document document, int line) {
        if (!HEAD.matcher(document.line(line).content()).find()) {
            return List.of();
        }
        var source = new Source(
                "", ByteStrings.fromBytes(document.text().withLineFeeds().getBytes(document.charset())));
        List<Lambda> found = new ArrayList<>();
        collect(Parser.parse(source, Feature.DEFAULTS), new Columns(source, document.charset()), line, found);
        return found;
    }

    private static void collect(Node node, Columns columns, int line, List<Lambda> found) {
        Span span = node.span();
        if (node instanceof FunctionLiteral function && columns.lineOf(span.start()) == line + 1) {
            List<Statement> body = function.body().statements();
            if (!body.isEmpty() && columns.lineOf(body.get(0).span().start()) == line + 1) {
                String text = columns.text(span.start(), span.end()).split("\n", 2)[0];
                int start = columns.columnOf(span.start());
                found.add(new Lambda(line, start, start + text.length(), text));
            }
        }
        Tree.forEachChild(node, child -> collect(child, columns, line, found));
    }

    /** If a function starts at a position, the column at which its parameters end. */
    static OptionalInt endOfHead(Document document, Position position) {
        if (!document.clamp(position).equals(position)) {
            return OptionalInt.empty();
        }
        String content = document.line(position.line()).content();
        Matcher head = HEAD.matcher(content).region(position.column(), content.length());
        return head.lookingAt() ? OptionalInt.of(head.end()) : OptionalInt.empty();
    }

    Breakpoint breakpointIn(Document document) {
        int column = BreakpointMarker.inBytes(document, new Position(line, start));
        return new Breakpoint(document.origin(), line, column, BreakpointRule.ALWAYS);
    }
}
