package nuthatch.ide.indent;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.ide.document.Document;
import nuthatch.ide.text.Line;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Selection;

/** Makes the edit for one key, as one undo step, and answers with the selection that follows it. */
final class Indenter {
    private static final String OPENERS = "{[(";
    static final String CLOSERS = "}])";

    private final Document document;
    private final Selection selection;
    private final Position start;
    private final Line line;
    private final String beforeSelection;

    Indenter(Document document, Selection selection) {
        this.document = document;
        this.selection = selection;
        this.start = selection.start();
        this.line = document.line(start.line());
        this.beforeSelection = line.content().substring(0, start.column());
    }

    /** Indents the selected lines or, inside a line, goes to the next stop. */
    Selection tab() {
        IndentStyle style = IndentStyle.of(document);
        boolean wholeLine = beforeSelection.isBlank()
                && selection.end().column() == line.content().length();
        if (start.line() != selection.end().line() || (wholeLine && !selection.isEmpty())) {
            return reindent(each -> each.content().isEmpty() ? "" : style.unit() + each.indentation());
        }
        return Selection.at(document.replace(start, selection.end(), style.toNextStop(start.column())));
    }

    Selection outdent() {
        IndentStyle style = IndentStyle.of(document);
        return reindent(each -> style.shallower(each.indentation()));
    }

    /** Keeps the indentation, goes one deeper after an opening bracket, and gives its closing one a line of its own. */
    Selection enter() {
        Position end = selection.end();
        if (beforeSelection.isBlank()) {
            // The line moves down whole, and leaves no spaces behind.
            return Selection.at(document.replace(new Position(start.line(), 0), end, "\n" + beforeSelection));
        }
        String rest = document.line(end.line()).content().substring(end.column());
        String code = rest.stripLeading();
        var codeStart = new Position(end.line(), end.column() + rest.length() - code.length());
        String head = beforeSelection.stripTrailing();
        int bracket = OPENERS.indexOf(head.charAt(head.length() - 1));
        String inner = line.indentation()
                + (bracket < 0 ? "" : IndentStyle.of(document).unit());
        boolean closes = bracket >= 0 && code.startsWith(CLOSERS.substring(bracket, bracket + 1));
        document.replace(start, codeStart, "\n" + inner + (closes ? "\n" + line.indentation() : ""));
        return Selection.at(new Position(start.line() + 1, inner.length()));
    }

    /** Whether there is a bare caret with indentation, and nothing else, before it. */
    boolean isInIndentation() {
        return selection.isEmpty()
                && start.column() > 0
                && start.column() <= line.indentation().length();
    }

    Selection backspace() {
        return replaceIndentation(IndentStyle.of(document).shallower(beforeSelection));
    }

    /** Types a closing bracket at the start of a line, under the line of the bracket that it closes. */
    Selection close(char closer) {
        char opener = OPENERS.charAt(CLOSERS.indexOf(closer));
        int depth = 1;
        for (int index = start.line() - 1; index >= 0; index--) {
            String content = document.line(index).content();
            for (int column = content.length() - 1; column >= 0; column--) {
                char each = content.charAt(column);
                depth += each == closer ? 1 : each == opener ? -1 : 0;
                if (depth == 0) {
                    return replaceIndentation(document.line(index).indentation() + closer);
                }
            }
        }
        return replaceIndentation(beforeSelection + closer);
    }

    /** The start of the code on the caret's line or, from there, the start of the line. */
    Position home() {
        Position caret = selection.caret();
        int code = document.line(caret.line()).indentation().length();
        return new Position(caret.line(), caret.column() == code ? 0 : code);
    }

    private Selection replaceIndentation(String text) {
        return Selection.at(document.replace(new Position(start.line(), 0), start, text));
    }

    private Selection reindent(Function<Line, String> indentation) {
        Position end = selection.end();
        int last = end.column() == 0 && end.line() > start.line() ? end.line() - 1 : end.line();
        int anchorLength = length(selection.anchor());
        int caretLength = length(selection.caret());
        String text = IntStream.rangeClosed(start.line(), last)
                .mapToObj(document::line)
                .map(each -> indentation.apply(each)
                        + each.content().substring(each.indentation().length()))
                .collect(Collectors.joining("\n"));
        document.replace(
                new Position(start.line(), 0),
                new Position(last, document.line(last).content().length()),
                text);
        return new Selection(shifted(selection.anchor(), anchorLength), shifted(selection.caret(), caretLength));
    }

    /** Keeps a position by the same code once its line, which had a given length, has been indented. */
    private Position shifted(Position position, int oldLength) {
        int column = position.column() == 0 ? 0 : position.column() + length(position) - oldLength;
        return new Position(position.line(), Math.max(0, column));
    }

    private int length(Position onLine) {
        return document.line(onLine.line()).content().length();
    }
}
