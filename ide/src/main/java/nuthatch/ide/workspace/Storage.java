package nuthatch.ide.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import nuthatch.ide.disk.Reasons;
import nuthatch.ide.disk.TextFile;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Origin;
import nuthatch.ide.task.Tasks;

/**
 * Carries documents to and from the disk, and remembers what each file held, to notice when another program changes
 * it. A failure is told to the user and gives an empty or false result.
 */
final class Storage {
    private static final String TEXT_IS_SAFE = " Your text is still in the editor; Save As can put it somewhere else.";

    private final Tasks tasks;
    private final Prompts prompts;
    private final Map<Document, TextFile> lastSeen = new HashMap<>();

    /** Where a path leads, once its links have been followed. */
    record Target(Path path, boolean isFolder) {}

    Storage(Tasks tasks, Prompts prompts) {
        this.tasks = tasks;
        this.prompts = prompts;
    }

    CompletableFuture<Optional<Target>> find(Path path) {
        return attempt("open", path, "", () -> new Target(path.toRealPath(), Files.isDirectory(path)));
    }

    CompletableFuture<Optional<Document>> load(Path path) {
        return attempt("open", path, "", () -> TextFile.read(path))
                .thenApply(read -> read.map(file -> {
                    var document = new Document(new Origin.OnDisk(file.path()), file.text());
                    lastSeen.put(document, file);
                    return document;
                }));
    }

    /** Whether a saved document's file now holds something else. */
    CompletableFuture<Optional<Boolean>> changedOutside(Document document) {
        TextFile seen = requireNonNull(lastSeen.get(document));
        return attempt("save", seen.path(), TEXT_IS_SAFE, seen::differsOnDisk);
    }

    /** The real path of a file that is about to be written, if there is one. */
    CompletableFuture<Optional<Path>> resolve(Path path) {
        return attempt("save", path, TEXT_IS_SAFE, () -> Files.exists(path) ? path.toRealPath() : path);
    }

    CompletableFuture<Boolean> write(Document document, Path path) {
        TextFile seen = lastSeen.get(document);
        var file = new TextFile(path, seen != null && seen.hasByteOrderMark(), document.text());
        long checkpoint = document.checkpoint();
        return attempt("save", path, TEXT_IS_SAFE, file::write).thenApply(written -> {
            written.ifPresent(saved -> {
                lastSeen.put(document, saved);
                document.markSaved(checkpoint, saved.path());
            });
            return written.isPresent();
        });
    }

    void forget(Document document) {
        lastSeen.remove(document);
    }

    private <T> CompletableFuture<Optional<T>> attempt(String verb, Path path, String advice, Callable<T> work) {
        return tasks.inBackground(work).handle((result, failure) -> {
            if (failure instanceof IOException refusal) {
                String name = new Origin.OnDisk(path).name();
                prompts.tellFailure("Cannot " + verb + " " + name, Reasons.of(refusal) + advice);
            } else if (failure != null) {
                throw new CompletionException(failure);
            }
            return Optional.ofNullable(result);
        });
    }
}
