package nuthatch.ide.editing.files;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.TreeItem;
import nuthatch.ide.model.task.Tasks;

/** A node of the tree. A folder is listed again each time it is expanded. */
final class FileItem extends TreeItem<FileEntry> {
    private final Tasks tasks;
    private CompletableFuture<?> listing = completedFuture(true);

    FileItem(FileEntry entry, Tasks tasks) {
        super(entry);
        this.tasks = tasks;
        if (entry.kind() == FileEntry.Kind.FOLDER) {
            expandedProperty().subscribe((was, now) -> refresh());
        }
    }

    @Override
    public boolean isLeaf() {
        return getValue().kind() != FileEntry.Kind.FOLDER;
    }

    /** Lists every expanded folder from here down again. Rows that are still there stay as they are. */
    void refresh() {
        if (isExpanded() && !isLeaf()) {
            listing = tasks.inBackground(getValue()::list).thenAccept(this::show);
            Tasks.forget(listing);
        }
    }

    /** Completes when the listings that are under way from here down have ended. */
    CompletableFuture<?> listed() {
        return listing.thenCompose(done -> CompletableFuture.allOf(items().stream()
                .filter(FileItem::isExpanded)
                .map(FileItem::listed)
                .toArray(CompletableFuture<?>[]::new)));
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

    private void show(List<FileEntry> entries) {
        // Only what differs is touched, so that the selection stays while a build writes files.
        Set<FileEntry> wanted = Set.copyOf(entries);
        getChildren()
                .removeAll(items().stream()
                        .filter(item -> !wanted.contains(item.getValue()))
                        .collect(Collectors.toSet()));
        Set<FileEntry> present = items().stream().map(FileItem::getValue).collect(Collectors.toSet());
        for (int index = 0; index < entries.size(); ) {
            int end = index;
            while (end < entries.size() && !present.contains(entries.get(end))) {
                end++;
            }
            getChildren()
                    .addAll(
                            index,
                            entries.subList(index, end).stream()
                                    .map(entry -> new FileItem(entry, tasks))
                                    .toList());
            index = end + 1;
        }
        items().forEach(FileItem::refresh);
    }

    private List<FileItem> items() {
        return getChildren().stream().map(FileItem.class::cast).toList();
    }
}
