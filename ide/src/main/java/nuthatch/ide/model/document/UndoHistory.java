package nuthatch.ide.model.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** What can be undone and redone. A typed word, or a run of deletions, is one step. */
final class UndoHistory {
    /**
     * Where the caret and some markers are, on one side of an edit.
     *
     * @param selections empty, but at either end of the edits that one key has made at several carets
     */
    record Places(Position caret, Map<TextMarker, Position> markers, List<Selection> selections) {
        Places(Position caret, Map<TextMarker, Position> markers) {
            this(caret, markers, List.of());
        }

        Places with(List<Selection> several) {
            return new Places(caret, markers, several);
        }
    }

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

    /** The selections of the key that is being taken, until it has made its first edit. */
    private List<Selection> starting = List.of();

    /** The first edit of the last key, by which the next is seen to continue it. */
    private @Nullable Edit lastKey;

    long revision() {
        return done.isEmpty() ? 0 : done.getFirst().revision();
    }

    boolean canUndo() {
        return !done.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    boolean undoesAtSeveral() {
        return canUndo() && !done.getFirst().after().selections().isEmpty();
    }

    boolean redoesAtSeveral() {
        return canRedo() && !undone.getFirst().before().selections().isEmpty();
    }

    void add(Edit edit, Places before, Places after) {
        boolean startsKey = !grouping || !starting.isEmpty();
        boolean joined = stepOpen && (!startsKey || continuesLastKey(edit));
        done.push(new Entry(edit, before.with(starting), after, ++lastRevision, joined));
        lastKey = startsKey ? edit : lastKey;
        starting = List.of();
        undone.clear();
        stepOpen = true;
    }

    /** Takes edits at several selections as those of one key. They answer with the selections that follow. */
    List<Selection> atSeveral(List<Selection> selections, Supplier<List<Selection>> edits) {
        boolean wasGrouping = grouping;
        long revision = lastRevision;
        starting = wasGrouping && stepOpen ? List.of() : selections;
        grouping = true;
        try {
            List<Selection> after = edits.get();
            if (lastRevision != revision) {
                Entry last = done.pop();
                done.push(new Entry(last.edit, last.before, last.after.with(after), last.revision, last.joined));
            }
            return after;
        } finally {
            grouping = wasGrouping;
            starting = List.of();
        }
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

    /** Answers with the selections before the step, if it was made at several. */
    List<Selection> undo(Consumer<Entry> revert) {
        closeStep();
        List<Selection> selections = List.of();
        boolean more = canUndo();
        while (more) {
            Entry entry = done.pop();
            undone.push(entry);
            revert.accept(entry);
            selections = entry.before().selections();
            more = entry.joined();
        }
        return selections;
    }

    List<Selection> redo(Consumer<Entry> repeat) {
        List<Selection> selections = List.of();
        boolean more = canRedo();
        while (more) {
            Entry entry = undone.pop();
            done.push(entry);
            repeat.accept(entry);
            selections = entry.after().selections();
            more = canRedo() && undone.getFirst().joined();
        }
        return selections;
    }

    private boolean continuesLastKey(Edit edit) {
        return lastKey != null && done.getFirst().after().selections().equals(starting) && continues(lastKey, edit);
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
