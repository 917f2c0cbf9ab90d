package nuthatch.ide.editing.editor;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/**
 * What an editor's control holds of its document: no folded lines, and only a stretch of a very long line. It keeps that
 * text in step, and converts between the control's rows and offsets and the document's lines and positions.
 */
final class Projection {
    private final Document document;
    private final ForwardingArea area;
    private final Rows rows = new Rows();
    private final LongLineSlices stretches;

    Projection(Document document, ForwardingArea area) {
        this.document = document;
        this.area = area;
        stretches = new LongLineSlices(document);
        area.show(0, 0, shownIn(0, document.lineCount() - 1));
    }

    Position position(int offset) {
        var found = area.offsetToPosition(offset, Bias.Forward);
        String line = area.getText(found.getMajor());
        int column = found.getMinor();
        boolean inside = 0 < column && column < line.length() && Character.isLowSurrogate(line.charAt(column));
        int index = rows.lineAt(found.getMajor());
        return new Position(index, stretches.columnAt(index, inside ? column - 1 : column));
    }

    int offset(Position position) {
        return area.getAbsolutePosition(rowOf(position.line()), indexInRow(position));
    }

    int indexInRow(Position position) {
        return isHidden(position.line())
                ? area.getParagraphLength(rowOf(position.line()))
                : stretches.indexOf(position);
    }

    /** The control's paragraph that shows a line, or the fold that hides it. */
    int rowOf(int line) {
        return rows.rowOf(line);
    }

    /**
     * The line that a row shows. It is clamped, since the gutter can be drawn after the document has changed and before
     * the control has.
     */
    int lineAt(int row) {
        return Math.min(rows.lineAt(row), document.lineCount() - 1);
    }

    LineRange linesWith(int line) {
        return rows.linesWith(line);
    }

    boolean isHidden(int line) {
        return linesWith(line).first() != line;
    }

    /** For a position inside a fold, the end of the fold's first line. */
    Position outsideFolds(Position position) {
        return isHidden(position.line())
                ? document.endOf(linesWith(position.line()).first())
                : position;
    }

    List<LineRange> folds() {
        return rows.folds();
    }

    /** Whether a position is not cut off from its line, nor near a cut. */
    boolean shows(Position position) {
        return stretches.shows(position);
    }

    /** Takes new folds, which differ from the old ones only in some ranges. Those are in order. */
    void setFolds(List<LineRange> folds, List<LineRange> changed) {
        redraw(changed.get(0).first(), changed.get(changed.size() - 1).last(), 0, () -> rows.setFolds(folds));
    }

    /** The control is emptied first, since it would keep a row that is replaced by its equal. */
    void redrawAll() {
        area.show(0, area.getLength(), List.of(""));
        area.show(0, 0, shownIn(0, rowOf(document.lineCount() - 1)));
    }

    /** Shows the stretches of long lines that hold the ends of a selection. */
    void showEnds(Selection selection) {
        Position start = selection.start();
        Position end = selection.end();
        if (start.line() == end.line() && !isEdge(start) && !isEdge(end)) {
            showStretch(start, end);
        } else {
            // The edges of a line are in the control even when they are cut off, so selecting up to one costs nothing.
            Stream.of(selection.anchor(), selection.caret())
                    .filter(each -> start.line() != end.line() || selection.isEmpty() || !isEdge(each))
                    .forEach(each -> showStretch(each, each));
        }
    }

    void showEdit(Edit edit) {
        List<LineRange> kept =
                rows.folds().stream().filter(fold -> !Rows.opens(edit, fold)).toList();
        if (kept.size() == rows.folds().size() && !stretches.areTouchedBy(edit)) {
            int start = offset(edit.start());
            int end = offset(edit.removedEnd());
            rows.move(edit);
            stretches.move(edit);
            area.show(
                    start,
                    end,
                    edit.inserted().lines().stream().map(Line::content).toList());
        } else {
            int oldLast = edit.removedEnd().line();
            redraw(edit.start().line(), oldLast, edit.insertedEnd().line() - oldLast, () -> {
                rows.setFolds(kept);
                rows.move(edit);
                stretches.move(edit);
            });
            area.moveTo(offset(edit.insertedEnd()));
        }
    }

    private boolean isEdge(Position position) {
        return position.column() == 0 || position.equals(document.endOf(position.line()));
    }

    private void showStretch(Position start, Position end) {
        if (!shows(start) || !shows(end)) {
            redraw(start.line(), start.line(), 0, () -> stretches.centre(start.line(), start.column(), end.column()));
        }
    }

    /**
     * Replaces the rows of some lines. {@code changeRows} updates the folds and slices there, and {@code added} is how
     * many lines an edit has added.
     */
    private void redraw(int first, int last, int added, Runnable changeRows) {
        int firstRow = rowOf(first);
        int lastRow = rowOf(last);
        int lastLine = linesWith(last).last() + added;
        changeRows.run();
        area.show(
                area.getAbsolutePosition(firstRow, 0),
                area.getAbsolutePosition(lastRow, area.getParagraphLength(lastRow)),
                shownIn(firstRow, rowOf(lastLine)));
    }

    private List<String> shownIn(int firstRow, int lastRow) {
        return IntStream.rangeClosed(firstRow, lastRow)
                .mapToObj(row -> stretches.shown(rows.lineAt(row)))
                .toList();
    }
}
