package nuthatch.ide.editing.editor;

import javafx.beans.property.ObjectProperty;
import javafx.util.Subscription;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import org.fxmisc.richtext.CodeArea;

/** The setting by which every editor wraps long lines at its edge. */
public final class WordWrap implements EditorFeature {
    private final ObjectProperty<Boolean> on;

    public WordWrap(Store settings) {
        on = settings.property("wordWrap", Boolean.class, false);
    }

    @Override
    public Subscription install(Editor editor) {
        editor.area().setWrapText(on.get());
        return on.subscribe((before, now) -> rewrap(editor, now));
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.VIEW,
                new Action("Word Wrap", () -> on.set(!on.get())).checkedWhen(on).shortcut("Alt+Z"));
    }

    /** The same line stays at the top, unless that would push the caret out of sight. */
    private static void rewrap(Editor editor, boolean wrap) {
        CodeArea area = editor.area();
        boolean caretInSight = area.getScene() != null
                && area.getParagraphBoundsOnScreen(area.getCurrentParagraph()).isPresent();
        area.setWrapText(wrap);
        // Flowless remembers the widths of rows that have scrolled out of sight, and would wrap at the widest.
        editor.redraw();
        area.getCaretSelectionBind().clearTargetOffset();
        if (caretInSight) {
            area.layout();
            area.requestFollowCaret();
        }
    }
}
