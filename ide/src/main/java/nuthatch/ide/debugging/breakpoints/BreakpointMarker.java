package nuthatch.ide.debugging.breakpoints;

import static nuthatch.debugger.session.BreakpointSpec.Line.WHOLE_LINE;

import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the place of a breakpoint in an open document. One on a lambda moves with the lambda. If an edit replaces that,
 * as moving its line does, the breakpoint stays with the line, as far from the start of its code as it was.
 */
final class BreakpointMarker {
    private final Document document;
    private TextMarker line;
    private @Nullable Position lambda;
    private int fromStartOfCode;

    BreakpointMarker(Document document, LinePlace place) {
        this.document = document;
        line = document.markers().onLine(place.line());
        if (place.column() != WHOLE_LINE) {
            settleAt(inChars(document, place));
        }
    }

    LinePlace place() {
        return new LinePlace(line.position().line(), lambda == null ? WHOLE_LINE : inBytes(document, lambda));
    }

    /** Call it after each edit. */
    void follow(Edit edit) {
        if (lambda != null) {
            Position onLine =
                    new Position(line.position().line(), line.position().column() + fromStartOfCode);
            Position moved = edit.removedEnd().equals(lambda) ? edit.insertedEnd() : edit.move(lambda);
            boolean replaced = !lambda.isBefore(edit.start()) && lambda.isBefore(edit.removedEnd());
            settleAt(!replaced && Lambda.endOfHead(document, moved).isPresent() ? moved : onLine);
        }
    }

    void release() {
        line.release();
    }

    private void settleAt(Position start) {
        if (start.line() != line.position().line()) {
            line.release();
            line = document.markers().onLine(start.line());
        }
        lambda = start;
        fromStartOfCode = Math.max(0, start.column() - line.position().column());
    }

    static int inBytes(Document document, Position position) {
        Position end = document.clamp(position);
        return document.line(end.line()).content().substring(0, end.column()).getBytes(document.charset()).length;
    }

    static Position inChars(Document document, LinePlace place) {
        byte[] bytes = document.line(place.line()).content().getBytes(document.charset());
        String before = new String(bytes, 0, Math.min(place.column(), bytes.length), document.charset());
        return new Position(place.line(), before.length());
    }
}
