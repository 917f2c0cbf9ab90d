package nuthatch.ide.editing.files;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import nuthatch.icons.Icon;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.ListRows;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.pick.QuickPick;
import org.jspecify.annotations.Nullable;

/** Shows the workspace's folder, opens a file at a click or Enter, and keeps the active file selected. */
public final class FilesPane {
    private final Workspace workspace;
    private final TreeView<FileEntry> tree = new TreeView<>();
    private final ObservableValue<Origin> activeOrigin;
    private final TreeActions edits;

    public FilesPane(Workspace workspace, Trash trash, Tasks tasks, QuickPick picks) {
        edits = new TreeActions(
                tree, workspace.files(), trash, picks, path -> workspace.afterRequests(() -> show(path)));
        tree.getStyleClass().add("files");
        tree.setOnContextMenuRequested(request -> Actions.showGroups(
                List.of(List.of(edits.newFile, edits.newFolder), List.of(edits.rename, edits.delete)), request));
        this.workspace = workspace;
        tree.setId("files");
        tree.setAccessibleText("Files");
        tree.setCellFactory(view -> new EntryCell());
        tree.setOnKeyPressed(event -> {
            TreeItem<FileEntry> selected = tree.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && selected != null) {
                choose(selected);
            }
        });
        activeOrigin = workspace.activeProperty().flatMap(Document::originProperty);
        workspace.folderProperty().subscribe(folder -> {
            if (folder != null) {
                tree.setRoot(new FileItem(FileEntry.of(FileEntry.Kind.FOLDER, folder), tasks));
                tree.getRoot().setExpanded(true);
                selectActive();
            }
        });
        activeOrigin.subscribe((before, now) -> {
            // The active document may just have been saved as a new file.
            refresh();
            selectActive();
        });
    }

    public Panel panel(Action openFolder) {
        Node placeholder = Labels.placeholder(Icon.FOLDER, "Open a folder to browse its scripts here.", openFolder);
        placeholder.visibleProperty().bind(tree.rootProperty().isNull());
        tree.visibleProperty().bind(tree.rootProperty().isNotNull());
        Action refresh = new Action("Refresh", this::refresh).icon(Icon.REFRESH).enabledWhen(tree.visibleProperty());
        return new Panel("Files", new StackPane(tree, placeholder), List.of(edits.newFile, edits.newFolder, refresh));
    }

    /** For the File menu. */
    public Action[] actions() {
        return new Action[] {edits.newFile, edits.newFolder, edits.rename, edits.delete};
    }

    /** Catches up with the disk. */
    public void refresh() {
        if (tree.getRoot() instanceof FileItem root) {
            root.refresh();
        }
    }

    /** The same, and completes when that is done. */
    public CompletableFuture<?> catchUp() {
        refresh();
        return tree.getRoot() instanceof FileItem root ? root.listed() : CompletableFuture.completedFuture(true);
    }

    private void show(Path path) {
        if (tree.getRoot() instanceof FileItem root) {
            root.refresh();
            root.reveal(path, this::select);
        }
    }

    private void selectActive() {
        tree.getSelectionModel().clearSelection();
        if (tree.getRoot() instanceof FileItem root && activeOrigin.getValue() instanceof Origin.OnDisk file) {
            root.reveal(file.path(), item -> {
                if (file.equals(activeOrigin.getValue())) {
                    select(item);
                }
            });
        }
    }

    private void select(FileItem item) {
        tree.getSelectionModel().select(item);
        tree.layout();
        ListRows.bringIntoSight(tree, tree.getRow(item));
    }

    private void choose(TreeItem<FileEntry> item) {
        if (item.getValue().kind() == FileEntry.Kind.FILE) {
            workspace.open(item.getValue().path());
        } else if (!item.isLeaf()) {
            item.setExpanded(!item.isExpanded());
        }
    }

    private final class EntryCell extends TreeCell<FileEntry> {
        EntryCell() {
            // The tree gives the cell its width, and a long name is shortened to fit.
            setPrefWidth(0);
            // In place of the tree's own handling, where the arrow and a double click would each toggle a folder again.
            addEventFilter(MouseEvent.MOUSE_RELEASED, Event::consume);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                event.consume();
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 1) {
                    tree.requestFocus();
                    tree.getSelectionModel().select(getIndex());
                    choose(getTreeItem());
                } else if (event.getButton() == MouseButton.SECONDARY) {
                    tree.requestFocus();
                    tree.getSelectionModel().select(isEmpty() ? 0 : getIndex());
                }
            });
        }

        @Override
        protected void updateItem(FileEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(empty ? null : entry.label());
            setGraphic(empty ? null : graphic(entry));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("note"), !empty && entry.kind() == FileEntry.Kind.NOTE);
        }

        private @Nullable Node graphic(FileEntry entry) {
            return switch (entry.kind()) {
                case FOLDER -> Icon.FOLDER.node();
                case FILE -> (new Origin.OnDisk(entry.path()).isScript() ? Icon.SCRIPT : Icon.FILE).node();
                case NOTE -> null;
            };
        }
    }
}
