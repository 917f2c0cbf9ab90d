package nuthatch.ide.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/** Keeps open documents in step with what other programs do to their files, without ever dropping an edit. */
public final class Reloading {
    /** Why a document has not followed its file. */
    public enum Divergence {
        CHANGED,
        DELETED,
        UNREADABLE
    }

    /** What can be learnt of a file without reading it. */
    private record Stamp(
            Path path,
            @Nullable FileTime modified,
            long size,
            @Nullable Object key) {
        static Stamp of(Path path) {
            try {
                BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
                return new Stamp(path, file.lastModifiedTime(), file.size(), file.fileKey());
            } catch (IOException e) {
                return new Stamp(path, null, 0, null);
            }
        }
    }

    private final Workspace workspace;
    private final Storage storage;
    private final Saving saving;
    private final Prompts prompts;
    private final Tasks tasks;
    private final Map<Document, Stamp> examined = new HashMap<>();
    private final ObservableMap<Document, Divergence> diverged = FXCollections.observableHashMap();
    private boolean checking;

    Reloading(Workspace workspace, Storage storage, Saving saving, Prompts prompts, Tasks tasks) {
        this.workspace = workspace;
        this.storage = storage;
        this.saving = saving;
        this.prompts = prompts;
        this.tasks = tasks;
        workspace.watch(
                opened -> opened.modifiedProperty().subscribe((was, modified) -> {
                    if (!modified) {
                        lookAfresh(opened);
                    }
                }),
                this::lookAfresh);
    }

    /** The documents that wait for the user to decide. Removing one keeps its text, and a save will still ask. */
    public ObservableMap<Document, Divergence> diverged() {
        return diverged;
    }

    /** Reloads each document whose file has changed, unless it has edits. Cheap while none has, so call it often. */
    public void check() {
        if (checking) {
            return;
        }
        checking = true;
        var paths = new HashMap<Document, Path>();
        workspace.documents().forEach(document -> pathOf(document).ifPresent(path -> paths.put(document, path)));
        Tasks.forget(tasks.inBackground(() -> paths.keySet().stream()
                        .collect(Collectors.toMap(
                                document -> document, document -> Stamp.of(requireNonNull(paths.get(document))))))
                .whenComplete((stamps, fault) -> checking = false)
                .thenAccept(stamps -> stamps.forEach((document, stamp) -> {
                    if (workspace.documents().contains(document) && !stamp.equals(examined.put(document, stamp))) {
                        workspace.requestIfOpen(document, open -> examine(open, stamp));
                    }
                })));
    }

    /** Takes the file's text in place of any edits, which Undo brings back. */
    public void reload(Document document) {
        workspace.requestIfOpen(document, open -> reloadIn(open, open.charset()));
    }

    /** Reads the file again in an encoding that the user picks. */
    public void reopenInEncoding(Document document) {
        workspace.requestIfOpen(
                document,
                open -> saving.settle(open)
                        .thenCompose(settled -> (settled
                                        ? prompts.askForEncoding(open.origin().name())
                                        : Optional.<Charset>empty())
                                .map(charset -> reloadIn(open, charset))
                                .orElse(completedFuture(false))));
    }

    void lookAfresh(Document document) {
        examined.remove(document);
        diverged.remove(document);
    }

    private CompletableFuture<Boolean> reloadIn(Document document, Charset charset) {
        return pathOf(document)
                .map(path -> storage.read(path, charset).thenApply(read -> {
                    read.ifPresent(version -> storage.reload(document, version));
                    return read.isPresent();
                }))
                .orElse(completedFuture(false));
    }

    private CompletableFuture<?> examine(Document document, Stamp stamp) {
        if (!pathOf(document).equals(Optional.of(stamp.path()))) {
            return completedFuture(false);
        }
        return storage.readQuietly(stamp.path(), document.charset()).thenAccept(read -> {
            if (read.isEmpty()) {
                document.markFileLost(true);
                diverged.put(document, stamp.modified() == null ? Divergence.DELETED : Divergence.UNREADABLE);
            } else if (storage.digest(document).equals(Optional.of(read.get().digest()))) {
                document.markFileLost(false);
                diverged.remove(document);
            } else if (document.hasUnsavedEdits()
                    && !document.text().equals(read.get().file().text())) {
                diverged.put(document, Divergence.CHANGED);
            } else {
                storage.reload(document, read.get());
            }
        });
    }

    private static Optional<Path> pathOf(Document document) {
        return document.origin() instanceof Origin.OnDisk file ? Optional.of(file.path()) : Optional.empty();
    }
}
