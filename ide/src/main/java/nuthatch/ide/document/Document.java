package nuthatch.ide.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.text.Edit;
import nuthatch.ide.text.Line;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Text;

/** An open text. It is the only authority on that text: an editor sends it every change, and shows what comes back. */
public final class Document {
    private final List<Line> lines;
    private final Markers markers = new Markers(this::line);
    private final History history = new History();
    private final List<Consumer<Edit>> listeners = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Origin> origin;
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Position> caret = new SimpleObjectProperty<>(Position.START);
    private long savedRevision;

    public Document(Origin origin, Text text) {
        this.origin = new ReadOnlyObjectWrapper<>(origin);
        this.lines = new ArrayList<>(text.lines());
    }

    public Origin origin() {
        return origin.get();
    }

    public ObservableValue<Origin> originProperty() {
        return origin.getReadOnlyProperty();
    }

    public boolean isModified() {
        return modified.get();
    }

    public ObservableValue<Boolean> modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> canUndoProperty() {
        return canUndo.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> canRedoProperty() {
        return canRedo.getReadOnlyProperty();
    }

    /** Where the user is. The editor keeps it up to date. */
    public ObjectProperty<Position> caretProperty() {
        return caret;
    }

    public Markers markers() {
        return markers;
    }

    public int lineCount() {
        return lines.size();
    }

    public Line line(int index) {
        return lines.get(index);
    }

    /** The nearest position that is in the text. */
    public Position clamp(Position position) {
        int index = Math.min(position.line(), lines.size() - 1);
        return new Position(
                index, Math.min(position.column(), line(index).content().length()));
    }

    /** A snapshot, which any thread may read. */
    public Text text() {
        return new Text(lines);
    }

    public Text text(Position start, Position end) {
        var piece = new ArrayList<>(lines.subList(start.line(), end.line()));
        piece.add(new Line(line(end.line()).content().substring(0, end.column()), ""));
        Line first = piece.get(0);
        piece.set(0, new Line(first.content().substring(start.column()), first.ending()));
        return new Text(piece);
    }

    /** Calls a listener after each edit, undone and redone ones too. */
    public void onEdit(Consumer<Edit> listener) {
        listeners.add(listener);
    }

    /**
     * Replaces a range, and returns the end of what was put in. Whatever endings the replacement's lines have, they take
     * those of the lines that they replace, and any further ones that of the nearest line.
     */
    public Position replace(Position start, Position end, String replacement) {
        List<Line> inserted = new ArrayList<>(Text.of(replacement).lines());
        for (int i = 0; i < inserted.size() - 1; i++) {
            inserted.set(i, new Line(inserted.get(i).content(), endingNear(Math.min(start.line() + i, end.line()))));
        }
        var edit = new Edit(start, text(start, end), new Text(inserted));
        if (!edit.removed().equals(edit.inserted())) {
            history.add(edit, markers.touchedBy(edit));
            apply(edit, Map.of());
        }
        return edit.insertedEnd();
    }

    public void undo() {
        history.undo(entry -> apply(entry.edit().inverse(), entry.markers()));
    }

    public void redo() {
        history.redo(entry -> apply(entry.edit(), Map.of()));
    }

    /** Names the text as it is now, and makes it a place where undo and redo stop. */
    public long checkpoint() {
        history.closeStep();
        return history.revision();
    }

    /** Notes that the text of a {@link #checkpoint} is in a file. Edits made since are still unsaved. */
    public void markSaved(long checkpoint, Path file) {
        savedRevision = checkpoint;
        var saved = new Origin.OnDisk(file);
        if (!saved.equals(origin())) {
            origin.set(saved);
        }
        modified.set(history.revision() != savedRevision);
    }

    /** The ending of a line or, since the last has none, of the one before it. */
    public String endingNear(int index) {
        return lines.size() == 1
                ? "\n"
                : line(Math.min(index, lines.size() - 2)).ending();
    }

    private void apply(Edit edit, Map<Marker, Position> restoredMarkers) {
        Position start = edit.start();
        Position end = edit.removedEnd();
        var changed = new ArrayList<>(edit.inserted().lines());
        Line first = changed.get(0);
        String head = line(start.line()).content().substring(0, start.column());
        changed.set(0, new Line(head + first.content(), first.ending()));
        int last = changed.size() - 1;
        String tail = line(end.line()).content().substring(end.column());
        changed.set(
                last,
                new Line(changed.get(last).content() + tail, line(end.line()).ending()));
        lines.subList(start.line(), end.line() + 1).clear();
        lines.addAll(start.line(), changed);

        markers.move(edit, restoredMarkers);
        modified.set(history.revision() != savedRevision);
        canUndo.set(history.canUndo());
        canRedo.set(history.canRedo());
        listeners.forEach(listener -> listener.accept(edit));
    }
}
