package nuthatch.ide.model.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Consumer;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** What can be undone and redone. A typed word, or a run of deletions, is one step. */
final class UndoHistory {
    /** Where the caret and some markers are, on one side of an edit. */
    record Places(Position caret, Map<TextMarker, Position> markers) {}

    /**
     * An edit that was made.
     *
     * @param revision names the text that it produced
     * @param joined whether it is in one step with the entry before it
     */
    record Entry(Edit edit, Places before, Places after, long revision, boolean joined) {}

    private final Deque<Entry> done = new ArrayDeque<>();
    private final Deque<Entry> undone = new ArrayDeque<>();
    private long lastRevision;
    private boolean stepOpen;
    private boolean grouping;

    long revision() {
        return done.isEmpty() ? 0 : done.getFirst().revision();
    }

    boolean canUndo() {
        return !done.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void add(Edit edit, Places before, Places after) {
        boolean joined = stepOpen && (grouping || continues(done.getFirst().edit(), edit));
        done.push(new Entry(edit, before, after, ++lastRevision, joined));
        undone.clear();
        stepOpen = true;
    }

    void group(Runnable edits) {
        if (grouping) {
            edits.run();
            return;
        }
        closeStep();
        grouping = true;
        try {
            edits.run();
        } finally {
            grouping = false;
            closeStep();
        }
    }

    void closeStep() {
        stepOpen = false;
    }

    void undo(Consumer<Entry> revert) {
        closeStep();
        boolean more = canUndo();
        while (more) {
            Entry entry = done.pop();
            undone.push(entry);
            revert.accept(entry);
            more = entry.joined();
        }
    }

    void redo(Consumer<Entry> repeat) {
        boolean more = canRedo();
        while (more) {
            Entry entry = undone.pop();
            done.push(entry);
            repeat.accept(entry);
            more = canRedo() && undone.getFirst().joined();
        }
    }

    private static boolean continues(Edit before, Edit next) {
        if (isOneKey(before.inserted())
                && isOneKey(next.inserted())
                && next.removed().isEmpty()) {
            boolean endsWord = isSpace(next.inserted()) && !isSpace(before.inserted());
            return next.start().equals(before.insertedEnd()) && !endsWord;
        }
        return isKeyDeletion(before)
                && isKeyDeletion(next)
                && (next.removedEnd().equals(before.start()) || next.start().equals(before.start()));
    }

    private static boolean isKeyDeletion(Edit edit) {
        return edit.inserted().isEmpty() && isOneKey(edit.removed());
    }

    private static boolean isOneKey(Text text) {
        return text.lines().size() == 1 && text.lines().get(0).content().length() == 1;
    }

    private static boolean isSpace(Text text) {
        return text.lines().get(0).content().isBlank();
    }
}
