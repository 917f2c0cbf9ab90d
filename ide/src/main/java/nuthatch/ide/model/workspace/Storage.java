package nuthatch.ide.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;

/**
 * Carries documents to and from the disk, and remembers what each file held, to notice when another program changes
 * it. A failure is told to the user and gives an empty or false result.
 */
final class Storage {
    private static final String TEXT_IS_SAFE = " Your text is still in the editor; Save As can put it somewhere else.";

    private final Tasks tasks;
    private final Prompts prompts;
    private final Map<Document, String> digests = new HashMap<>();
    private Function<Document, CompletableFuture<?>> prepare = document -> completedFuture(true);
    private Function<Document, CompletableFuture<?>> beforeWrite = document -> completedFuture(true);

    /** Where a path leads, once its links have been followed. */
    record Target(Path path, boolean isFolder) {}

    /** A file as it was at one moment. */
    record Version(TextFile file, String digest) {
        static Version of(TextFile file) throws IOException {
            return new Version(file, file.digest());
        }
    }

    Storage(Tasks tasks, Prompts prompts) {
        this.tasks = tasks;
        this.prompts = prompts;
    }

    CompletableFuture<Optional<Target>> find(Path path) {
        return attempt("open", path, () -> new Target(path.toRealPath(), Files.isDirectory(path)));
    }

    /** If the file is in another encoding, the user may pick that. */
    CompletableFuture<Optional<Version>> read(Path path, Charset charset) {
        String name = new Origin.OnDisk(path).name();
        return tasks.inBackground(() -> Optional.of(Version.of(TextFile.read(path, charset))))
                .exceptionallyCompose(failure -> {
                    if (!(failure instanceof TextFile.Undecodable)) {
                        tell("open", path, failure);
                    } else if (prompts.offerOtherEncoding(
                            "Cannot open " + name, String.valueOf(failure.getMessage()))) {
                        return prompts.askForEncoding(name)
                                .map(other -> read(path, other))
                                .orElse(completedFuture(Optional.empty()));
                    }
                    return completedFuture(Optional.empty());
                });
    }

    /** In the first of some encodings that fits, and else as {@link #read} does. */
    CompletableFuture<Optional<Version>> readInAny(Path path, List<Charset> charsets) {
        return tasks.inBackground(() -> charsets.stream()
                        .flatMap(charset -> readIfPossible(path, charset).stream())
                        .findFirst())
                .thenCompose(found -> found.isPresent() ? completedFuture(found) : read(path, UTF_8));
    }

    /** For what the user has not asked for just now: a failure is not told. */
    CompletableFuture<Optional<Version>> readQuietly(Path path, Charset charset) {
        return tasks.inBackground(() -> readIfPossible(path, charset));
    }

    /** The same, on the caller's thread. */
    static Optional<Version> readIfPossible(Path path, Charset charset) {
        try {
            return Optional.of(Version.of(TextFile.read(path, charset)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    Document newDocument(Version version) {
        var document = new Document(
                new Origin.OnDisk(version.file().path()), version.file().text());
        document.encodingProperty().set(version.file().encoding());
        digests.put(document, version.digest());
        return document;
    }

    /** Makes a document what its file is. Undo brings back what it was. */
    void reload(Document document, Version version) {
        document.rewrite(version.file().text());
        document.encodingProperty().set(version.file().encoding());
        digests.put(document, version.digest());
        if (document.origin() instanceof Origin.OnDisk file) {
            document.markSaved(document.checkpoint(), file.path());
        }
    }

    /** Of the bytes that the document was last read from or saved as. */
    Optional<String> digest(Document document) {
        return Optional.ofNullable(digests.get(document));
    }

    void setDigest(Document document, String digest) {
        digests.put(document, digest);
    }

    /** Whether saving would destroy bytes that the document has not seen. A file that has been deleted has none to lose. */
    CompletableFuture<Optional<Boolean>> changedOutside(Document document, Path path) {
        String seen = digests.get(document);
        return attempt(
                "save",
                path,
                () -> TextFile.digestOnDisk(path)
                        .filter(now -> !now.equals(seen))
                        .isPresent());
    }

    /** The real path of a file that is about to be written, if there is one. */
    CompletableFuture<Optional<Path>> resolve(Path path) {
        return attempt("save", path, () -> Files.exists(path) ? path.toRealPath() : path);
    }

    void prepareWrites(Function<Document, CompletableFuture<?>> step) {
        prepare = step;
    }

    void beforeWrite(Function<Document, CompletableFuture<?>> step) {
        beforeWrite = step;
    }

    /** The text is saved even if preparing it has failed. */
    CompletableFuture<Boolean> write(Document document, Path path) {
        CompletableFuture<?> prepared = prepare.apply(document);
        Tasks.forget(prepared);
        return prepared.handle((done, fault) -> path).thenCompose(target -> writeAsItIs(document, target));
    }

    private CompletableFuture<Boolean> writeAsItIs(Document document, Path path) {
        var file = new TextFile(path, document.encodingProperty().get(), document.text());
        long checkpoint = document.checkpoint();
        return beforeWrite
                .apply(document)
                .thenCompose(ready -> attempt("save", path, () -> Version.of(file.write())))
                .thenApply(written -> {
                    written.ifPresent(saved -> {
                        digests.put(document, saved.digest());
                        document.markSaved(checkpoint, saved.file().path());
                    });
                    return written.isPresent();
                });
    }

    void forget(Document document) {
        digests.remove(document);
    }

    <T> CompletableFuture<Optional<T>> attempt(String verb, Path path, Callable<T> work) {
        return tasks.inBackground(work).handle((result, failure) -> {
            if (failure != null) {
                tell(verb, path, failure);
            }
            return Optional.ofNullable(result);
        });
    }

    private void tell(String verb, Path path, Throwable failure) {
        if (!(failure instanceof IOException refusal)) {
            throw new CompletionException(failure);
        }
        prompts.tellFailure(
                "Cannot " + verb + " " + new Origin.OnDisk(path).name(),
                verb.equals("save") ? IoErrorMessages.of(refusal) + TEXT_IS_SAFE : IoErrorMessages.withAdvice(refusal));
    }
}
