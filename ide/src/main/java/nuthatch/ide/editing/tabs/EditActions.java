package nuthatch.ide.editing.tabs;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import org.fxmisc.richtext.CodeArea;

/** The Edit menu, which is also the editors' context menu. */
public final class EditActions {
    private final Workspace workspace;
    private final EditorTabs tabs;

    public EditActions(Workspace workspace, EditorTabs tabs) {
        this.workspace = workspace;
        this.tabs = tabs;
    }

    /** Takes the commands that head an editor's context menu. */
    public void addActions(Actions actions, List<Action> atCaret) {
        Action undo = editing("Undo", "Shortcut+Z", CodeArea::undo)
                .icon(Icon.UNDO)
                .enabledWhen(ofActive(Document::canUndoProperty))
                .onToolbar();
        Action redo = editing("Redo", "Shortcut+Y", CodeArea::redo)
                .icon(Icon.REDO)
                .enabledWhen(ofActive(Document::canRedoProperty))
                .onToolbar();
        Action cut = editing("Cut", "Shortcut+X", CodeArea::cut);
        Action copy = reading("Copy", "Shortcut+C", CodeArea::copy);
        Action paste = editing("Paste", "Shortcut+V", CodeArea::paste);
        Action selectAll = reading("Select All", "Shortcut+A", CodeArea::selectAll);
        actions.add(MainMenu.EDIT, undo, redo);
        actions.add(MainMenu.EDIT, cut, copy, paste, selectAll);
        tabs.setContextMenu(() -> Actions.contextMenu(List.of(atCaret, List.of(cut, copy, paste), List.of(selectAll))));
    }

    private Action editing(String title, String keys, Consumer<CodeArea> effect) {
        return new Action(title, () -> activeArea().ifPresent(effect.andThen(CodeArea::requestFollowCaret)))
                .shortcutOfControls(keys)
                .enabledWhen(workspace.hasActiveProperty());
    }

    /**
     * An action that only reads text, such as Copy. It acts on the console if that has the focus, and otherwise on the
     * editor.
     */
    private Action reading(String title, String keys, Consumer<CodeArea> effect) {
        return new Action(
                        title,
                        () -> tabs.focusOwner()
                                .filter(CodeArea.class::isInstance)
                                .map(CodeArea.class::cast)
                                .or(this::activeArea)
                                .ifPresent(effect))
                .shortcutOfControls(keys);
    }

    private Optional<CodeArea> activeArea() {
        return tabs.activeEditor().map(Editor::area);
    }

    private ObservableValue<Boolean> ofActive(Function<Document, ObservableValue<Boolean>> property) {
        return workspace.activeProperty().flatMap(property).orElse(false);
    }
}
