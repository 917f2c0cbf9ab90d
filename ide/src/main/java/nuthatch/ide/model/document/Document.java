package nuthatch.ide.model.document;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Encoding;
import nuthatch.ide.model.text.LineMatching;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.LineTokens;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.analysis.text.TextBuffer;
import nuthatch.vm.analysis.text.TextDocument;

/** An open text. It is the only authority on that text: an editor sends it every change, and shows what comes back. */
public final class Document implements TextDocument {
    private final TextBuffer buffer;
    private final Markers markers = new Markers(this::line);
    private final UndoHistory history = new UndoHistory();
    private final List<Consumer<Edit>> listeners = new CopyOnWriteArrayList<>();
    private final ReadOnlyObjectWrapper<Origin> origin;
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Position> caret = new SimpleObjectProperty<>(Position.START);
    private final ObjectProperty<Encoding> encoding = new SimpleObjectProperty<>(Encoding.USUAL);
    private final ObjectProperty<List<Integer>> folds = new SimpleObjectProperty<>(List.of());
    private Viewpoint viewpoint = new Viewpoint(this);
    private long savedRevision;
    private boolean fileLost;
    private boolean atSeveral;
    private boolean copy;

    public Document(Origin origin, Text text) {
        this.origin = new ReadOnlyObjectWrapper<>(origin);
        this.buffer = new TextBuffer(text);
        caret.subscribe((before, now) -> viewpoint.caretProperty().set(caret.get()));
        folds.subscribe((before, now) -> viewpoint.foldsProperty().set(folds.get()));
    }

    public Origin origin() {
        return origin.get();
    }

    public ObservableValue<Origin> originProperty() {
        return origin.getReadOnlyProperty();
    }

    /** Whether closing it would lose text: it has edits, or its file has gone. */
    public boolean isModified() {
        return modified.get();
    }

    /** Whether it was made only to show a text that something else has, such as a running game. */
    public boolean isCopy() {
        return copy;
    }

    public void markAsCopy() {
        copy = true;
    }

    public boolean hasUnsavedEdits() {
        return history.revision() != savedRevision;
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

    /** The one that the user has worked in last, whose caret and folds are the document's. */
    public Viewpoint viewpoint() {
        return viewpoint;
    }

    void follow(Viewpoint leading) {
        viewpoint = leading;
        folds.set(leading.foldsProperty().get());
        caret.set(clamp(leading.caretProperty().get()));
    }

    /** Where the user is. The editor keeps it up to date, and follows when it is set. */
    public ObjectProperty<Position> caretProperty() {
        return caret;
    }

    /** The first lines of the blocks that are folded. Like the caret, it is kept up to date and can be set. */
    public ObjectProperty<List<Integer>> foldsProperty() {
        return folds;
    }

    /** How it will be saved. */
    public ObjectProperty<Encoding> encodingProperty() {
        return encoding;
    }

    public Charset charset() {
        return encoding.get().charset();
    }

    public Markers markers() {
        return markers;
    }

    @Override
    public boolean isScript() {
        return origin().isScript();
    }

    @Override
    public LineTokens tokens() {
        return buffer.tokens();
    }

    @Override
    public int lineCount() {
        return buffer.lineCount();
    }

    @Override
    public Line line(int index) {
        return buffer.line(index);
    }

    /** The nearest position that is in the text. */
    public Position clamp(Position position) {
        int index = Math.min(position.line(), lineCount() - 1);
        return new Position(
                index, Math.min(position.column(), line(index).content().length()));
    }

    /** A snapshot, which any thread may read. */
    public Text text() {
        return buffer.text();
    }

    public Text text(Position start, Position end) {
        return buffer.text(start, end);
    }

    /** Calls a listener after each edit, undone and redone ones too. */
    public Subscription onEdit(Consumer<Edit> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /**
     * Replaces a range, and returns the end of what was put in. Whatever endings the replacement's lines have, they take
     * those of the lines that they replace, and any further ones that of the nearest line.
     */
    public Position replace(Position start, Position end, String replacement) {
        Edit edit = edit(start, end, replacement);
        make(edit, new UndoHistory.Places(edit.insertedEnd(), Map.of()));
        return edit.insertedEnd();
    }

    /** The same, but the caret goes to a given place, also on redo. */
    public void replace(Position start, Position end, String replacement, Position caretAfter) {
        make(edit(start, end, replacement), new UndoHistory.Places(caretAfter, Map.of()));
    }

    /** Moves lines up or down, past those beside them. Marked lines stay marked. */
    public void moveLines(LineRange moved, int distance) {
        var all = new LineRange(moved.first() + Math.min(0, distance), moved.last() + Math.max(0, distance));
        var contents = new ArrayList<>(
                all.stream().mapToObj(index -> line(index).content()).toList());
        Collections.rotate(contents, distance);
        carry(
                edit(new Position(all.first(), 0), endOf(all.last()), String.join("\n", contents)),
                offset -> Math.floorMod(offset + distance, all.count()));
    }

    /**
     * Replaces the whole text, line endings too, as one step. Only what differs is edited, and the caret and marked lines
     * stay with their text.
     */
    public void rewrite(Text text) {
        List<Line> wanted = text.lines();
        int shorter = Math.min(lineCount(), wanted.size());
        int head = 0;
        while (head < shorter - 1 && line(head).equals(wanted.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && line(lineCount() - 1 - tail).equals(wanted.get(wanted.size() - 1 - tail))) {
            tail++;
        }
        var inserted = new ArrayList<>(wanted.subList(head, wanted.size() - tail));
        if (tail > 0) {
            inserted.add(new Line("", ""));
        }
        var start = new Position(head, 0);
        Position end = tail > 0 ? new Position(lineCount() - tail, 0) : endOf(lineCount() - 1);
        var edit = new Edit(start, text(start, end), new Text(inserted));
        var matching = new LineMatching(edit.removed(), edit.inserted());
        int untouched = tail > 0 ? end.line() - head : -1;
        carry(edit, offset -> offset == untouched ? inserted.size() - 1 : matching.lineAfter(offset));
    }

    /** Makes several edits that undo and redo take together. */
    public void asOneStep(Runnable edits) {
        history.group(edits);
    }

    /** Whether it is amid the edits of one key at several carets. Its caret then waits for the last of them. */
    public boolean isEditingAtSeveral() {
        return atSeveral;
    }

    List<Selection> atSeveral(List<Selection> selections, Supplier<List<Selection>> edits) {
        return holdingCaret(true, () -> history.atSeveral(selections, edits));
    }

    /** Answers with the selections to go back to, if the step was made at several; and otherwise with none. */
    public List<Selection> undo() {
        return holdingCaret(
                history.undoesAtSeveral(),
                () -> history.undo(entry -> apply(entry.edit().inverse(), entry.before())));
    }

    public List<Selection> redo() {
        return holdingCaret(history.redoesAtSeveral(), () -> history.redo(entry -> apply(entry.edit(), entry.after())));
    }

    /** Names the text as it is now. Undo and redo bring back a name with its text. */
    public long revision() {
        return history.revision();
    }

    /** Names the text as it is now, and makes it a place where undo and redo stop. */
    public long checkpoint() {
        history.closeStep();
        return history.revision();
    }

    /** Notes that the text of a {@link #checkpoint} is in a file. Edits made since are still unsaved. */
    public void markSaved(long checkpoint, Path file) {
        savedRevision = checkpoint;
        markMoved(file);
        markFileLost(false);
    }

    /** Notes that its file has another path now. */
    public void markMoved(Path file) {
        var moved = new Origin.OnDisk(file);
        if (!moved.equals(origin())) {
            origin.set(moved);
        }
    }

    /** Notes whether its file has gone, or holds something that cannot be shown, so that the text is only here. */
    public void markFileLost(boolean lost) {
        fileLost = lost;
        modified.set(fileLost || hasUnsavedEdits());
    }

    /** The ending of a line or, since the last has none, of the one before it. */
    public String endingNear(int index) {
        return lineCount() == 1 ? "\n" : line(Math.min(index, lineCount() - 2)).ending();
    }

    private Edit edit(Position start, Position end, String replacement) {
        List<Line> inserted = new ArrayList<>(Text.of(replacement).lines());
        for (int i = 0; i < inserted.size() - 1; i++) {
            inserted.set(i, new Line(inserted.get(i).content(), endingNear(Math.min(start.line() + i, end.line()))));
        }
        return new Edit(start, text(start, end), new Text(inserted));
    }

    /** Makes an edit of whole lines, given where each of them goes, counted from the first. */
    private void carry(Edit edit, IntUnaryOperator destination) {
        int first = edit.start().line();
        UnaryOperator<Position> move =
                from -> first <= from.line() && from.line() <= edit.removedEnd().line()
                        ? new Position(first + destination.applyAsInt(from.line() - first), from.column())
                        : edit.move(from);
        var carried = new HashMap<>(markers.touchedBy(edit));
        carried.replaceAll((marker, from) -> move.apply(from));
        asOneStep(() -> make(edit, new UndoHistory.Places(move.apply(caret.get()), carried)));
    }

    private void make(Edit edit, UndoHistory.Places after) {
        if (!edit.removed().equals(edit.inserted())) {
            history.add(edit, new UndoHistory.Places(caret.get(), markers.touchedBy(edit)), after);
            apply(edit, after);
        }
    }

    private void apply(Edit edit, UndoHistory.Places places) {
        buffer.apply(edit);
        markers.move(edit, places.markers());
        modified.set(fileLost || hasUnsavedEdits());
        canUndo.set(history.canUndo());
        canRedo.set(history.canRedo());
        // One that fails must not keep the edit from the editor, or from the copy that is kept against a crash.
        listeners.forEach(listener -> Tasks.isolate(() -> listener.accept(edit)));
        if (!atSeveral) {
            caret.set(clamp(places.caret()));
        }
    }

    /** Much of the window follows the caret, and would do so once for each edit. */
    private List<Selection> holdingCaret(boolean hold, Supplier<List<Selection>> edits) {
        atSeveral = hold;
        List<Selection> after;
        try {
            after = edits.get();
        } finally {
            atSeveral = false;
        }
        if (hold) {
            caret.set(clamp(
                    after.isEmpty() ? caret.get() : after.get(after.size() - 1).caret()));
        }
        return after;
    }
}
