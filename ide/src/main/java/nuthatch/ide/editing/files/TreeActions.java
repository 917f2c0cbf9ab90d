package nuthatch.ide.editing.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import nuthatch.icons.Icon;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.FileOperations;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.project.FileNames;

/** New, rename and delete, for the row that is selected in the tree. */
final class TreeActions {
    final Action newFile;
    final Action newFolder;
    final Action rename;
    final Action delete;

    private final TreeView<FileEntry> tree;
    private final QuickPick picks;
    private final Consumer<Path> changed;

    /** After each, {@code changed} is given the path that is worth showing. */
    TreeActions(TreeView<FileEntry> tree, FileOperations files, Trash trash, QuickPick picks, Consumer<Path> changed) {
        this.tree = tree;
        this.picks = picks;
        this.changed = changed;
        ObservableValue<Boolean> hasRoot = tree.rootProperty().isNotNull();
        ObservableValue<Boolean> belowRoot = tree.getSelectionModel()
                .selectedItemProperty()
                .map(item -> item.getParent() != null && item.getValue().kind() != FileEntry.Kind.NOTE)
                .orElse(false);
        newFile = new Action("New File in Folder…", () -> askForName("Create", selectedFolder(), "", files::createFile))
                .icon(Icon.NEW_FILE)
                .enabledWhen(hasRoot);
        newFolder = new Action(
                        "New Folder…", () -> askForName("Create the folder", selectedFolder(), "", files::createFolder))
                .icon(Icon.NEW_FOLDER)
                .enabledWhen(hasRoot);
        rename = new Action("Rename File or Folder…", () -> {
                    FileEntry entry = selected();
                    askForName(
                            "Rename " + entry.label() + " to",
                            requireNonNull(entry.path().getParent()),
                            entry.label(),
                            to -> files.rename(entry.path(), to));
                })
                .shortcut("F2")
                .within("files")
                .enabledWhen(belowRoot);
        delete = new Action("Delete File or Folder…", () -> {
                    FileEntry entry = selected();
                    files.delete(entry.path(), trash);
                    changed.accept(entry.path());
                })
                .shortcut("Delete", "Shortcut+Backspace")
                .within("files")
                .enabledWhen(belowRoot);
    }

    private FileEntry selected() {
        return requireNonNullElse(tree.getSelectionModel().getSelectedItem(), tree.getRoot())
                .getValue();
    }

    private Path selectedFolder() {
        FileEntry entry = selected();
        return entry.kind() == FileEntry.Kind.FILE ? requireNonNull(entry.path().getParent()) : entry.path();
    }

    private void askForName(String verb, Path folder, String oldName, Consumer<Path> then) {
        TextField field =
                picks.ask("Type a name", oldName, typed -> List.of(row(verb, folder, typed.strip(), oldName, then)));
        if (oldName.lastIndexOf('.') > 0) {
            field.selectRange(0, oldName.lastIndexOf('.'));
        }
    }

    private Pick row(String verb, Path folder, String name, String oldName, Consumer<Path> then) {
        Path root = tree.getRoot().getValue().path();
        if (name.isEmpty() || name.equals(oldName)) {
            return Pick.note(
                    "Type a new name in " + new Origin.OnDisk(folder).name() + ". A slash leads into a folder.");
        }
        Path path;
        try {
            path = folder.resolve(name).normalize();
        } catch (InvalidPathException e) {
            return Pick.note(FileNames.localeTrouble(name)
                    .map(trouble -> "Here " + trouble + ".")
                    .orElse("This system does not allow that name. Leave out signs such as : * ? and |."));
        }
        if (!path.startsWith(root) || path.equals(root)) {
            return Pick.note("That is not inside the open folder. Type a name, or a path down from here.");
        }
        return new Pick(null, verb + " " + new Origin.OnDisk(path).nameFrom(root), "", "Enter", () -> {
            then.accept(path);
            changed.accept(path);
        });
    }
}
