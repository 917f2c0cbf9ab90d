package nuthatch.ide.editing.lines;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/** The commands, which act on the selected lines and all that is folded under them. */
public final class LineActions {
    private final EditorTabs tabs;

    public LineActions(EditorTabs tabs) {
        this.tabs = tabs;
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.LINES,
                onLines("Toggle Comment", LineEdits::toggleComment).shortcut("Shortcut+Slash", "Shortcut+Divide"),
                onLines("Move Lines Up", edits -> edits.move(-1)).shortcut("Alt+Up"),
                onLines("Move Lines Down", edits -> edits.move(1)).shortcut("Alt+Down"),
                onLines("Duplicate Lines", edits -> edits.duplicate(true)).shortcut("Shift+Alt+Down"),
                onLines("Duplicate Lines Above", edits -> edits.duplicate(false))
                        .shortcut("Shift+Alt+Up"),
                onLines("Delete Lines", LineEdits::delete).shortcut("Shortcut+Shift+K"));
    }

    private Action onLines(String title, Function<LineEdits, UnaryOperator<Selection>> edit) {
        return tabs.action(
                title, editor -> editor.onLines(lines -> edit.apply(new LineEdits(editor.document(), lines))));
    }
}
