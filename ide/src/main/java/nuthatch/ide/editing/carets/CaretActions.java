package nuthatch.ide.editing.carets;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.Motions;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Position;

/** The commands that add carets. */
public final class CaretActions {
    private final EditorTabs tabs;

    /** The selections that the last command has made, if they began with a word at a bare caret. */
    private List<Selection> words = List.of();

    public CaretActions(EditorTabs tabs) {
        this.tabs = tabs;
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.EDIT,
                tabs.action("Add Next Occurrence", this::addNext).shortcut("Shortcut+D"),
                tabs.action("Select All Occurrences", this::selectAll).shortcut("Shortcut+Shift+A"),
                // Many desktops keep the first of each pair of keys for themselves.
                tabs.action("Add Caret Above", editor -> addBeside(editor, -1))
                        .shortcut("Shortcut+Alt+Up", "Ctrl+Shift+Up"),
                tabs.action("Add Caret Below", editor -> addBeside(editor, 1))
                        .shortcut("Shortcut+Alt+Down", "Ctrl+Shift+Down"),
                tabs.action("Remove Last Caret", this::removeLast).shortcut("Shortcut+U"));
    }

    private void addNext(Editor editor) {
        List<Selection> now = editor.selections();
        if (editor.selection().isEmpty()) {
            select(editor, now.stream().map(each -> orWord(editor, each)).toList(), true);
        } else {
            boolean wholeWords = now.equals(words);
            new Repeats(editor.document(), editor.selection(), wholeWords)
                    .nextBesides(now)
                    .ifPresent(next -> select(editor, with(now, next), wholeWords));
        }
    }

    private void selectAll(Editor editor) {
        Selection main = orWord(editor, editor.selection());
        boolean wholeWords = editor.selection().isEmpty() || editor.selections().equals(words);
        if (!main.isEmpty()) {
            List<Selection> rest = new Repeats(editor.document(), main, wholeWords).others(Editor.MOST_CARETS);
            select(editor, with(rest, main), wholeWords);
        }
    }

    /** The new caret is beyond all the others, and lines up with the first. */
    private void addBeside(Editor editor, int direction) {
        List<Selection> now = editor.selections();
        List<Position> carets = now.stream().map(Selection::caret).toList();
        Position outermost = direction < 0 ? Collections.min(carets) : Collections.max(carets);
        Motions motions = motionsOf(editor);
        Position added = motions.rowsFrom(outermost, direction, motions.widthBefore(carets.get(0)));
        if (added.line() != outermost.line()) {
            select(editor, with(now, Selection.at(added)), false);
        }
    }

    private void removeLast(Editor editor) {
        List<Selection> now = editor.selections();
        select(editor, now.subList(0, Math.max(1, now.size() - 1)), now.equals(words));
    }

    private void select(Editor editor, List<Selection> selections, boolean wholeWords) {
        if (selections.size() > Editor.MOST_CARETS) {
            Callout.tell(
                    editor,
                    Icon.WARNING,
                    "That would be more than %,d carets. Use Replace All instead.".formatted(Editor.MOST_CARETS));
        } else {
            editor.select(selections);
            words = wholeWords ? editor.selections() : List.of();
        }
    }

    private static Selection orWord(Editor editor, Selection selection) {
        return selection.isEmpty() ? motionsOf(editor).wordAt(selection.caret()) : selection;
    }

    private static Motions motionsOf(Editor editor) {
        return new Motions(editor.document(), editor::linesWith);
    }

    private static List<Selection> with(List<Selection> selections, Selection last) {
        return Stream.concat(selections.stream(), Stream.of(last)).toList();
    }
}
