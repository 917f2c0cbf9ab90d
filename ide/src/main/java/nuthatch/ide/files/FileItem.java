package nuthatch.ide.files;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.scene.control.TreeItem;
import nuthatch.ide.task.Tasks;

/** A node of the tree. A folder is listed again each time it is expanded. */
final class FileItem extends TreeItem<Entry> {
    private final Tasks tasks;
    private CompletableFuture<?> listing = completedFuture(true);

    FileItem(Entry entry, Tasks tasks) {
        super(entry);
        this.tasks = tasks;
        if (entry.kind() == Entry.Kind.FOLDER) {
            expandedProperty().subscribe((was, now) -> refresh());
        }
    }

    @Override
    public boolean isLeaf() {
        return getValue().kind() != Entry.Kind.FOLDER;
    }

    /** Lists every expanded folder from here down again. Rows that are still there stay as they are. */
    void refresh() {
        if (isExpanded() && !isLeaf()) {
            listing = tasks.inBackground(getValue()::list).thenAccept(this::show);
            Tasks.forget(listing);
        }
    }

    /** Expands the folders that lead to a path, and hands over its node if it is found. */
    void reveal(Path path, Consumer<FileItem> found) {
        if (getValue().path().equals(path)) {
            found.accept(this);
        } else if (!isLeaf() && path.startsWith(getValue().path())) {
            setExpanded(true);
            Tasks.forget(listing.thenRun(() -> items().forEach(child -> child.reveal(path, found))));
        }
    }

    private void show(List<Entry> entries) {
        List<FileItem> before = items();
        if (!entries.equals(before.stream().map(FileItem::getValue).toList())) {
            Map<Entry, FileItem> known = new HashMap<>();
            before.forEach(item -> known.put(item.getValue(), item));
            getChildren()
                    .setAll(entries.stream()
                            .map(entry -> known.computeIfAbsent(entry, added -> new FileItem(added, tasks)))
                            .toList());
        }
        items().forEach(FileItem::refresh);
    }

    private List<FileItem> items() {
        return getChildren().stream().map(FileItem.class::cast).toList();
    }
}
