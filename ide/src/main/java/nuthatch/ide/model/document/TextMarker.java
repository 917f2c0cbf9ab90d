package nuthatch.ide.model.document;

import nuthatch.vm.analysis.text.Position;

/** A position that moves with the edits of its document, until it is released. */
public final class TextMarker {
    private final Markers tracker;
    final boolean marksLine;
    Position position;

    TextMarker(Markers tracker, Position position, boolean marksLine) {
        this.tracker = tracker;
        this.position = position;
        this.marksLine = marksLine;
    }

    public Position position() {
        return position;
    }

    public void release() {
        tracker.release(this);
    }
}
