package nuthatch.ide.editing.changes;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.git.LineChanges;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/** Follows the changes of each document that has an editor, and gives the editors their lane and commands for those. */
public final class ChangeMarks implements EditorFeature {
    private final Tasks tasks;
    private final Map<Document, LineChanges> changes = new HashMap<>();

    public ChangeMarks(Workspace workspace, Tasks tasks) {
        this.tasks = tasks;
        workspace.watch(opened -> {}, changes::remove);
    }

    @Override
    public Subscription install(Editor editor) {
        LineChanges ofDocument =
                changes.computeIfAbsent(editor.document(), document -> new LineChanges(document, tasks));
        Tasks.forget(ofDocument.catchUp());
        return new ChangeLane(editor, ofDocument).install();
    }

    /** Looks for commits and checkouts. */
    public CompletableFuture<?> catchUp() {
        return CompletableFuture.allOf(
                changes.values().stream().map(LineChanges::catchUp).toArray(CompletableFuture<?>[]::new));
    }

    public void addActions(Actions actions, EditorTabs tabs) {
        Action next = tabs.action("Next Change", editor -> commands(editor).step(1));
        Action previous =
                tabs.action("Previous Change", editor -> commands(editor).step(-1));
        Action show = tabs.action("Show Change", editor -> commands(editor).showAtCaret());
        Action revert = tabs.action("Revert Change", editor -> commands(editor).revertAtCaret());
        actions.add(MainMenu.GO, next.shortcut("Alt+F3"), previous.shortcut("Shift+Alt+F3"));
        actions.add(MainMenu.LINES, show.shortcut("Shift+Alt+D"), revert.shortcut("Shift+Alt+Z"));
    }

    private ChangeCommands commands(Editor editor) {
        return new ChangeCommands(editor, requireNonNull(changes.get(editor.document())));
    }
}
