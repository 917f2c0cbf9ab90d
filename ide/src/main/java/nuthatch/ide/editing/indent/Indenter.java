package nuthatch.ide.editing.indent;

import java.util.Optional;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.IndentStyle;
import nuthatch.vm.analysis.text.Indentation;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Position;

/** Makes the edit for one key, as one undo step, and answers with the selection that follows it. */
final class Indenter {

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

    /** Whether Tab indents the selected lines, rather than go to the next stop inside one. */
    boolean selectsLines() {
        boolean wholeLine = beforeSelection.isBlank()
                && selection.end().column() == line.content().length();
        return start.line() != selection.end().line() || (wholeLine && !selection.isEmpty());
    }

    Selection tab() {
        return Selection.at(document.replace(
                start, selection.end(), IndentStyle.of(document).toNextStop(start.column())));
    }

    Selection enter() {
        Indentation.LineBreak edit = new Indentation(document).lineBreak(start, selection.end());
        document.replace(edit.start(), edit.end(), edit.text());
        return Selection.at(edit.caret());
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
        return replaceIndentation(
                new Indentation(document).ofCloser(start, closer).orElse(beforeSelection) + closer);
    }

    /** Types a character that moves its line, such as a leading dot. Empty if it is no such character, or not there. */
    Optional<Selection> reindentFor(char typed) {
        return selection.isEmpty()
                ? new Indentation(document).beforeTyping(start, typed).map(before -> replaceIndentation(before + typed))
                : Optional.empty();
    }

    /** If the caret follows a brace that starts a line, takes that back under its {@code if} or loop. */
    Selection alignBrace() {
        if (!beforeSelection.strip().equals("{") || !selection.isEmpty()) {
            return selection;
        }
        return new Indentation(document)
                .ofOpeningBrace(start.line())
                .map(wanted -> {
                    var code = new Position(start.line(), line.indentation().length());
                    document.replace(new Position(start.line(), 0), code, wanted);
                    return Selection.at(new Position(start.line(), wanted.length() + 1));
                })
                .orElse(selection);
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
}
