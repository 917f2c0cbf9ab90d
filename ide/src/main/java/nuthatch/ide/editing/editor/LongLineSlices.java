package nuthatch.ide.editing.editor;

import java.util.NavigableMap;
import java.util.TreeMap;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;

/**
 * Which part of each very long line an editor shows. To lay out a line takes time in proportion to its length, so only a
 * stretch of it is in the control, with an ellipsis that stands for all that is cut off at either end.
 */
final class LongLineSlices {
    private static final int LONGEST_WHOLE_LINE = 10_000;
    /** How much is shown on either side of the caret. */
    private static final int REACH = 2_000;
    /** The stretch moves on when the caret comes this near to a cut. */
    private static final int MARGIN = 300;

    private static final String CUT = "…";

    /** The columns from {@code start} up to {@code end}, of a line with a length. */
    private record Stretch(int start, int end, int length) {
        int lead() {
            return start > 0 ? CUT.length() : 0;
        }

        int shownLength() {
            return lead() + end - start + (end < length ? CUT.length() : 0);
        }
    }

    private final Document document;
    private NavigableMap<Integer, Stretch> byLine = new TreeMap<>();

    LongLineSlices(Document document) {
        this.document = document;
        for (int line = 0; line < document.lineCount(); line++) {
            centre(line, 0, 0);
        }
    }

    String shown(int line) {
        String content = document.line(line).content();
        Stretch stretch = byLine.get(line);
        return stretch == null
                ? content
                : (stretch.start > 0 ? CUT : "")
                        + content.substring(stretch.start, stretch.end)
                        + (stretch.end < stretch.length ? CUT : "");
    }

    /** The column of an index into what is {@link #shown}. */
    int columnAt(int line, int index) {
        Stretch stretch = byLine.get(line);
        if (stretch == null || index == 0) {
            return index;
        }
        return index == stretch.shownLength() ? stretch.length : stretch.start + index - stretch.lead();
    }

    /** The index of a position in what is shown. For a column that is cut off, it is the outer side of the ellipsis. */
    int indexOf(Position position) {
        Stretch stretch = byLine.get(position.line());
        int column = position.column();
        if (stretch == null) {
            return column;
        }
        return column < stretch.start
                ? 0
                : column > stretch.end ? stretch.shownLength() : stretch.lead() + column - stretch.start;
    }

    /** Whether a position is shown, with some room on either side. */
    boolean shows(Position position) {
        Stretch stretch = byLine.get(position.line());
        return stretch == null
                || ((stretch.start == 0 || stretch.start + MARGIN <= position.column())
                        && (stretch.end == stretch.length || position.column() <= stretch.end - MARGIN));
    }

    /** Shows some columns of a line, and what is around them. */
    void centre(int line, int first, int last) {
        cut(line, first - REACH, last + REACH);
    }

    /** Whether a line that an edit has changed was cut before it, or has to be now. */
    boolean areTouchedBy(Edit edit) {
        for (int line = edit.start().line(); line <= edit.insertedEnd().line(); line++) {
            if (isTooLong(line)) {
                return true;
            }
        }
        return !byLine.subMap(edit.start().line(), edit.removedEnd().line() + 1).isEmpty();
    }

    /** Updates the stretches after an edit. One that the user is typing in stays where it is. */
    void move(Edit edit) {
        int first = edit.start().line();
        int oldLast = edit.removedEnd().line();
        Position end = edit.insertedEnd();
        Stretch edited =
                oldLast == first && end.line() == first && shows(edit.start()) && shows(end) ? byLine.get(first) : null;
        var moved = new TreeMap<>(byLine.headMap(first, false));
        byLine.tailMap(oldLast, false).forEach((line, stretch) -> moved.put(line + end.line() - oldLast, stretch));
        byLine = moved;
        for (int line = first; line < end.line(); line++) {
            centre(line, 0, 0);
        }
        if (edited == null) {
            centre(end.line(), end.column(), end.column());
        } else {
            cut(first, edited.start, end.column() + REACH);
        }
    }

    private void cut(int line, int start, int end) {
        if (isTooLong(line)) {
            String content = document.line(line).content();
            byLine.put(line, new Stretch(boundary(content, start), boundary(content, end), content.length()));
        }
    }

    private boolean isTooLong(int line) {
        return document.line(line).content().length() > LONGEST_WHOLE_LINE;
    }

    /** The nearest column that is in a text, and not inside a character. */
    private static int boundary(String content, int column) {
        if (column <= 0 || column >= content.length()) {
            return column <= 0 ? 0 : content.length();
        }
        return Character.isLowSurrogate(content.charAt(column)) ? column - 1 : column;
    }
}
