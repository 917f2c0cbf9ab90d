package nuthatch.ide.tabs;

import java.util.List;
import java.util.function.Consumer;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.document.Document;
import nuthatch.ide.workspace.Workspace;

/** The File menu. Other parts offer some of its actions too. */
public final class FileActions {
    public final Action newFile;
    public final Action openFile;
    public final Action openFolder;
    private final Workspace workspace;

    public FileActions(Workspace workspace) {
        this.workspace = workspace;
        newFile = new Action("New File", () -> workspace.create("untitled", ""))
                .icon(Icon.NEW_FILE)
                .shortcut("Shortcut+N")
                .onToolbar();
        openFile =
                new Action("Open File…", workspace::chooseFiles).icon(Icon.FILE).shortcut("Shortcut+O");
        openFolder = new Action("Open Folder…", workspace::chooseFolder)
                .icon(Icon.OPEN_FOLDER)
                .shortcut("Shortcut+Shift+O")
                .onToolbar();
    }

    public void addActions(Actions actions, Runnable quit) {
        actions.add(Topic.FILE, newFile, openFile, openFolder);
        actions.add(
                Topic.FILE,
                onActive("Save", workspace::save)
                        .icon(Icon.SAVE)
                        .shortcut("Shortcut+S")
                        .onToolbar(),
                onActive("Save As…", workspace::saveAs).shortcut("Shortcut+Shift+S"),
                onActive("Save All", active -> workspace.saveAll()));
        actions.add(
                Topic.FILE,
                onActive("Close Tab", workspace::close).shortcut("Shortcut+W"),
                new Action("Quit", quit).shortcut("Shortcut+Q"));
        actions.add(
                Topic.VIEW,
                onActive("Next Tab", active -> step(active, 1)).shortcut("Ctrl+Tab"),
                onActive("Previous Tab", active -> step(active, -1)).shortcut("Ctrl+Shift+Tab"));
    }

    private void step(Document from, int distance) {
        List<Document> documents = workspace.documents();
        workspace.activate(documents.get(Math.floorMod(documents.indexOf(from) + distance, documents.size())));
    }

    private Action onActive(String title, Consumer<Document> effect) {
        return new Action(title, () -> workspace.active().ifPresent(effect)).enabledWhen(workspace.hasActiveProperty());
    }
}
