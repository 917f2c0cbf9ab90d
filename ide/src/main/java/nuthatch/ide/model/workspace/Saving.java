package nuthatch.ide.model.workspace;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.text.Encoding;

/** The conversations that end in a saved file. Each answers whether it got there. */
final class Saving {
    private final Workspace workspace;
    private final Storage storage;
    private final Prompts prompts;
    private final FilePicker picker;

    Saving(Workspace workspace, Storage storage, Prompts prompts, FilePicker picker) {
        this.workspace = workspace;
        this.storage = storage;
        this.prompts = prompts;
        this.picker = picker;
    }

    /** Takes a step for each modified document, those that are edited meanwhile too, until one answers false. */
    CompletableFuture<Boolean> everyModified(Set<Document> done, Function<Document, CompletableFuture<Boolean>> step) {
        for (Document document : workspace.documents()) {
            if (document.isModified() && !done.contains(document)) {
                var nowDone = new HashSet<>(done);
                nowDone.add(document);
                return step.apply(document)
                        .thenCompose(ok -> ok ? everyModified(nowDone, step) : completedFuture(false));
            }
        }
        return completedFuture(true);
    }

    CompletableFuture<Boolean> save(Document document) {
        if (!(document.origin() instanceof Origin.OnDisk file)) {
            return saveAs(document);
        }
        return ifPresent(storage.changedOutside(document, file.path()), changed -> {
            if (!changed) {
                return storage.write(document, file.path());
            }
            workspace.bringToFront(document);
            return switch (prompts.askAboutConflict(file.name())) {
                case OVERWRITE -> storage.write(document, file.path());
                case SAVE_AS -> saveAs(document);
                case CANCEL -> completedFuture(false);
            };
        });
    }

    CompletableFuture<Boolean> saveAs(Document document) {
        workspace.bringToFront(document);
        return picker.fileToSave(workspace.nearestFolder(), document.origin().name())
                .map(chosen -> ifPresent(storage.resolve(chosen), path -> saveTo(document, path)))
                .orElse(completedFuture(false));
    }

    CompletableFuture<Boolean> saveAsUtf8(Document document) {
        Encoding before = document.encodingProperty().get();
        document.encodingProperty().set(Encoding.USUAL);
        return save(document).thenApply(saved -> {
            document.encodingProperty().set(saved ? Encoding.USUAL : before);
            return saved;
        });
    }

    /** Answers whether a document may close: it has no unsaved edits, or the user has given them up. */
    CompletableFuture<Boolean> settle(Document document) {
        if (!document.isModified()) {
            return completedFuture(true);
        }
        workspace.bringToFront(document);
        return switch (prompts.askAboutUnsaved(document.origin().name())) {
            // Settled again, because the user can type while a slow disk writes.
            case SAVE -> save(document).thenCompose(saved -> saved ? settle(document) : completedFuture(false));
            case DISCARD -> completedFuture(true);
            case CANCEL -> completedFuture(false);
        };
    }

    private CompletableFuture<Boolean> saveTo(Document document, Path path) {
        var target = new Origin.OnDisk(path);
        if (!target.equals(document.origin()) && workspace.find(target).isPresent()) {
            prompts.tellFailure(
                    "Cannot save as " + target.name(),
                    "It is open in another tab. Close that, or choose another name.");
            return completedFuture(false);
        }
        return storage.write(document, path);
    }

    private static <T> CompletableFuture<Boolean> ifPresent(
            CompletableFuture<Optional<T>> step, Function<T, CompletableFuture<Boolean>> next) {
        return step.thenCompose(result -> result.map(next).orElse(completedFuture(false)));
    }
}
