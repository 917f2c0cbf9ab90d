package nuthatch.ide.editing.changes;

import java.util.List;
import java.util.function.Consumer;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.git.Baseline;
import nuthatch.ide.model.git.Hunk;
import nuthatch.ide.model.git.LineChanges;
import nuthatch.vm.analysis.text.Position;

/** Visits, shows and reverts the changes in one editor. Each command says so if it has nothing to work on. */
record ChangeCommands(Editor editor, LineChanges changes) {
    /** Goes round at the ends. */
    void step(int direction) {
        withHunks(hunks -> {
            int line = caretLine();
            int before = (int) hunks.stream()
                    .filter(hunk -> hunk.firstLine() <= line && (direction > 0 || !hunk.marks(line)))
                    .count();
            Hunk hunk = hunks.get(Math.floorMod(direction > 0 ? before : before - 1, hunks.size()));
            show(hunk, hunk.firstLine());
        });
    }

    void showAtCaret() {
        showAt(caretLine());
    }

    void showAt(int line) {
        withHunkAt(line, hunk -> show(hunk, line));
    }

    void revertAtCaret() {
        withHunkAt(caretLine(), hunk -> {
            hunk.revertIn(editor.document());
            editor.reveal(editor.document().clamp(new Position(hunk.start(), 0)));
        });
    }

    private void show(Hunk hunk, int line) {
        if (line != caretLine()) {
            editor.reveal(new Position(
                    line, editor.document().line(line).indentation().length()));
        }
        List<Hunk> hunks = changes.hunks().getValue();
        Callout.tell(editor, List.of(OldLinesCard.of(hunk, hunks, editor.area(), this::revertAtCaret)));
    }

    private void withHunkAt(int line, Consumer<Hunk> action) {
        withHunks(hunks -> changes.at(line).ifPresentOrElse(action, () -> tell("This line is as in the last commit.")));
    }

    private void withHunks(Consumer<List<Hunk>> action) {
        changes.whenCurrent(() -> {
            if (editor.area().getScene() == null) {
                return;
            }
            if (changes.baseline().getValue() instanceof Baseline.Absent absent) {
                tell("No changes are marked in this file. " + absent.reason());
            } else if (changes.hunks().getValue().isEmpty()) {
                tell("This file is as in the last commit.");
            } else {
                action.accept(changes.hunks().getValue());
            }
        });
    }

    private void tell(String message) {
        Callout.tell(editor, Icon.HINT, message);
    }

    private int caretLine() {
        return editor.selection().caret().line();
    }
}
