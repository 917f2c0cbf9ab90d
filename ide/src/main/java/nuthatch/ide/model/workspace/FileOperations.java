package nuthatch.ide.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;

/** Makes, renames and deletes files and folders, and keeps the open documents in step. None replaces what exists. */
public final class FileOperations {
    private final Workspace workspace;
    private final Storage storage;
    private final Prompts prompts;
    private final Tasks tasks;
    private final List<BiConsumer<Path, Optional<Path>>> moveListeners = new ArrayList<>();

    FileOperations(Workspace workspace, Storage storage, Prompts prompts, Tasks tasks) {
        this.tasks = tasks;
        this.workspace = workspace;
        this.storage = storage;
        this.prompts = prompts;
    }

    /** Tells of each file or folder that has been renamed, or has been deleted and so has no new path. Paths are real. */
    public void onMove(BiConsumer<Path, Optional<Path>> listener) {
        moveListeners.add(listener);
    }

    /** Makes an empty file, and any folders that lead to it, and opens it. */
    public void createFile(Path path) {
        workspace.request(() -> storage.attempt("create", path, () -> Files.createFile(withParents(path)))
                .thenAccept(made -> made.ifPresent(workspace::open)));
    }

    public void createFolder(Path path) {
        workspace.request(() -> storage.attempt("create", path, () -> Files.createDirectory(withParents(path))));
    }

    public void rename(Path from, Path to) {
        workspace.request(() -> storage.attempt("rename", from, () -> List.of(located(from), located(withParents(to))))
                .thenCompose(found ->
                        found.map(paths -> move(paths.get(0), paths.get(1))).orElse(completedFuture(false))));
    }

    /**
     * Asks first, and again if the trash does not take it. A link is deleted, and not what it leads to. A tab with unsaved
     * edits stays open.
     */
    public void delete(Path path, Trash trash) {
        workspace.request(() -> storage.attempt("delete", path, () -> Deletion.of(path, located(path)))
                .thenCompose(found -> found.filter(this::isConfirmed)
                        .map(deletion -> moveToTrash(deletion.path(), trash))
                        .orElse(completedFuture(Optional.empty())))
                .thenAccept(deleted -> deleted.ifPresent(this::deleted)));
    }

    private boolean isConfirmed(Deletion deletion) {
        return prompts.confirm(deletion.question(), deletion.detail(), "Delete");
    }

    private CompletableFuture<Optional<Path>> moveToTrash(Path path, Trash trash) {
        return tasks.inBackground(() -> {
                    trash.put(path);
                    return Optional.of(path);
                })
                .exceptionallyCompose(failure -> failure instanceof IOException refusal
                        ? deleteForGood(path, refusal)
                        : CompletableFuture.failedFuture(failure));
    }

    private CompletableFuture<Optional<Path>> deleteForGood(Path path, IOException refusalOfTrash) {
        return prompts.confirm(
                        "Delete " + path.getFileName() + " permanently?",
                        "It cannot go to the trash. " + IoErrorMessages.of(refusalOfTrash)
                                + " Deleting it cannot be undone.",
                        "Delete Permanently")
                ? storage.attempt("delete", path, () -> deleteAll(path))
                : completedFuture(Optional.empty());
    }

    private CompletableFuture<Boolean> move(Path from, Path to) {
        // Such a tab's file has gone, or the move would be refused anyway; but two tabs must not share a path.
        if (!openUnder(to).isEmpty() && !to.toString().equalsIgnoreCase(from.toString())) {
            prompts.tellFailure(
                    "Cannot rename " + from.getFileName(), "A file of that name is open. Choose another name.");
            return completedFuture(false);
        }
        return storage.attempt("rename", from, () -> moveOnDisk(from, to)).thenApply(moved -> {
            if (moved.isPresent()) {
                openUnder(from).forEach((document, path) -> document.markMoved(to.resolve(from.relativize(path))));
                moveListeners.forEach(listener -> listener.accept(from, moved));
            }
            return moved.isPresent();
        });
    }

    private void deleted(Path path) {
        openUnder(path).keySet().forEach(document -> {
            if (document.hasUnsavedEdits()) {
                document.markFileLost(true);
            } else {
                workspace.remove(document);
            }
        });
        moveListeners.forEach(listener -> listener.accept(path, Optional.empty()));
    }

    private Map<Document, Path> openUnder(Path path) {
        var found = new LinkedHashMap<Document, Path>();
        for (Document document : workspace.documents()) {
            if (document.origin() instanceof Origin.OnDisk file && file.path().startsWith(path)) {
                found.put(document, file.path());
            }
        }
        return found;
    }

    private static Path moveOnDisk(Path from, Path to) throws IOException {
        // Where names ignore case, a plain move takes a change of case for no change at all.
        boolean onlyCase =
                to.toString().equalsIgnoreCase(from.toString()) && Files.exists(to) && Files.isSameFile(from, to);
        return onlyCase ? Files.move(from, to, StandardCopyOption.ATOMIC_MOVE) : Files.move(from, to);
    }

    private static Path deleteAll(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        return path;
    }

    private static Path withParents(Path path) throws IOException {
        Path parent = requireNonNull(path.getParent());
        // Making folders fails at a link to one.
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        return path;
    }

    /** The real path of an entry in a folder, which may itself be a link. */
    private static Path located(Path path) throws IOException {
        return requireNonNull(path.getParent()).toRealPath().resolve(path.getFileName());
    }
}
