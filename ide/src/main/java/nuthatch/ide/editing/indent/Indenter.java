package nuthatch.ide.editing.indent;

import java.util.function.Function;
import java.util.stream.Collectors;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.IndentStyle;
import nuthatch.vm.analysis.text.Indentation;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/** Makes the edit for one key, as one undo step, and answers with the selection that follows it. */
final class Indenter {

    private final Document document;
    private final Selection selection;
    private final LineRange lines;
    private final Position start;
    private final Line line;
    private final String beforeSelection;

    Indenter(Document document, Selection selection, LineRange lines) {
        this.lines = lines;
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
            return indent();
        }
        return Selection.at(document.replace(start, selection.end(), style.toNextStop(start.column())));
    }

    Selection indent() {
        String unit = IndentStyle.of(document).unit();
        return reindent(each -> each.content().isEmpty() && lines.count() > 1 ? "" : unit + each.indentation());
    }

    Selection outdent() {
        IndentStyle style = IndentStyle.of(document);
        return reindent(each -> style.shallower(each.indentation()));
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

    /** If the caret follows a brace that starts a line, takes that back under its {@code if} or loop. */
    void alignBrace() {
        if (beforeSelection.strip().equals("{") && selection.isEmpty()) {
            new Indentation(document).ofOpeningBrace(start.line()).ifPresent(wanted -> {
                var code = new Position(start.line(), line.indentation().length());
                document.replace(new Position(start.line(), 0), code, wanted);
                document.caretProperty().set(new Position(start.line(), wanted.length() + 1));
            });
        }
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

        int anchorLength = length(selection.anchor());
        int caretLength = length(selection.caret());
        String text = lines.stream()
                .mapToObj(document::line)
                .map(each -> indentation.apply(each)
                        + each.content().substring(each.indentation().length()))
                .collect(Collectors.joining("\n"));
        document.replace(new Position(start.line(), 0), document.endOf(lines.last()), text);
        return new Selection(shifted(selection.anchor(), anchorLength), shifted(selection.caret(), caretLength));
    }

    /** Moves a position along with the code beside it, after the indentation of its line has changed. */
    private Position shifted(Position position, int oldLength) {
        int column = position.column() == 0 ? 0 : position.column() + length(position) - oldLength;
        return new Position(position.line(), Math.max(0, column));
    }

    private int length(Position onLine) {
        return document.line(onLine.line()).content().length();
    }
}
