package nuthatch.ide.model.document;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Position;

/** The one tracker of a document's markers. They have all moved before any listener hears of an edit. */
public final class Markers {
    private final Set<TextMarker> markers = new LinkedHashSet<>();
    private final IntFunction<Line> lines;

    Markers(IntFunction<Line> lines) {
        this.lines = lines;
    }

    public TextMarker at(Position position) {
        return add(new TextMarker(this, position, false));
    }

    /** Marks a line. The marker holds on to the start of the line's code, and so goes wherever that goes. */
    public TextMarker onLine(int line) {
        return add(new TextMarker(this, startOfCode(line), true));
    }

    void release(TextMarker marker) {
        markers.remove(marker);
    }

    /** Where the marked lines are that an edit touches, since its inverse could not work that out. */
    Map<TextMarker, Position> touchedBy(Edit edit) {
        int first = edit.start().line();
        int last = edit.removedEnd().line();
        return markers.stream()
                .filter(marker -> marker.marksLine && first <= marker.position.line() && marker.position.line() <= last)
                .collect(Collectors.toUnmodifiableMap(marker -> marker, TextMarker::position));
    }

    /** Moves every marker over an edit that has been made, but for those whose place is given. */
    void move(Edit edit, Map<TextMarker, Position> given) {
        for (TextMarker marker : markers) {
            Position moved = given.getOrDefault(marker, edit.move(marker.position));
            marker.position = marker.marksLine ? startOfCode(moved.line()) : moved;
        }
    }

    private TextMarker add(TextMarker marker) {
        markers.add(marker);
        return marker;
    }

    private Position startOfCode(int line) {
        return new Position(line, lines.apply(line).indentation().length());
    }
}
