package nuthatch.ide.debugging.marks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.application.Platform;
import javafx.scene.text.TextFlow;
import nuthatch.debugger.session.CodeRange;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.session.FrameParts;
import nuthatch.ide.debugging.session.LineMap;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/**
 * Marks, in one editor, how far the selected frame has come within its statement. Lines that have been changed since
 * they were loaded get no marks, since their columns mean nothing.
 */
final class PartMarks {
    /** Of a longer part, such as a call that is given a function, only the first and the last line are marked. */
    private static final int MOST_LINES = 6;

    /** How many columns of a part are brought into sight, if its line is too long for the editor. */
    private static final int COLUMNS_IN_SIGHT = 16;

    private static final double MARGIN = 8;

    private final Editor editor;
    private final Map<Integer, List<Styling.Span>> spans = new HashMap<>();

    /** A strip is kept while its line has values, so that a step does not make the lines below it jump. */
    private final Map<Integer, ValueStrip> strips = new HashMap<>();

    private FrameParts shown = FrameParts.NONE;
    private @Nullable Position toReveal;

    PartMarks(Editor editor) {
        this.editor = editor;
        editor.styling().add(line -> spans.getOrDefault(line, List.of()));
    }

    /** The caller refreshes the editor's styles and gutter. */
    void show(FrameParts parts, boolean thrown, LineMap lines) {
        spans.clear();
        List<Position> starts = new ArrayList<>();
        Map<Integer, List<ValueStrip.Entry>> entries = new HashMap<>();
        for (FrameParts.Value value : parts.values()) {
            mark(value.part(), value.latest() ? "latest-part" : "earlier-part", lines)
                    .ifPresent(start -> {
                        entries.computeIfAbsent(start.line(), first -> new ArrayList<>())
                                .add(new ValueStrip.Entry(start, value));
                        starts.add(start);
                    });
        }
        if (parts.current() != null) {
            mark(parts.current(), thrown ? "throwing-part" : "current-part", lines)
                    .ifPresent(starts::add);
        }
        if (!parts.equals(shown)) {
            shown = parts;
            toReveal = starts.stream()
                    .max(Comparator.comparingInt(Position::column))
                    .orElse(null);
        }
        strips.keySet().retainAll(entries.keySet());
        entries.forEach((line, onLine) ->
                strips.computeIfAbsent(line, first -> new ValueStrip(editor)).show(onLine));
    }

    void clear() {
        spans.clear();
        strips.clear();
        shown = FrameParts.NONE;
        toReveal = null;
    }

    boolean isEmpty() {
        return spans.isEmpty();
    }

    void addTo(GutterAnchor anchor, int line) {
        Optional.ofNullable(strips.get(line)).ifPresent(anchor::underText);
        if (toReveal != null && toReveal.line() == line) {
            anchor.withText(this::reveal);
        }
    }

    /** Scrolls sideways, once for each stop. That waits until the editor has followed its caret to the start of the line. */
    private void reveal(TextFlow text) {
        if (toReveal != null) {
            var end = new Position(toReveal.line(), toReveal.column() + COLUMNS_IN_SIGHT);
            double hidden = text.getLayoutX()
                    + ValueStrip.xOf(end, editor, text)
                    + MARGIN
                    - editor.area().getWidth();
            toReveal = null;
            if (hidden > 0) {
                Platform.runLater(() -> {
                    // If the line has just been styled anew, the editor does not know its width until it is laid out.
                    editor.area().layout();
                    editor.area().scrollXToPixel(hidden);
                });
            }
        }
    }

    /** Styles a part, and returns where it starts on the last line that could be marked. */
    private Optional<Position> mark(CodeRange part, String styleClass, LineMap lines) {
        var columns = new Columns(part.source(), editor.document().charset());
        int first = columns.lineOf(part.start());
        int last = columns.lineOf(part.end());
        Position lastStart = null;
        for (int running = first; running <= last; running += last - first < MOST_LINES ? 1 : last - first) {
            int line = lines.edited(running - 1);
            if (line < editor.document().lineCount() && lines.unchanged(line).equals(OptionalInt.of(running - 1))) {
                int start = running == first ? columns.columnOf(part.start()) : columns.indentationOf(running);
                int end = running == last ? columns.columnOf(part.end()) : Integer.MAX_VALUE;
                spans.computeIfAbsent(line, none -> new ArrayList<>()).add(new Styling.Span(start, end, styleClass));
                lastStart = new Position(line, start);
            }
        }
        return Optional.ofNullable(lastStart);
    }
}
