package nuthatch.vm.analysis.service;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.editor.Project;
import nuthatch.vm.analysis.editor.ProjectAnalysis;
import nuthatch.vm.analysis.editor.ProjectCheck;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.project.Config;
import nuthatch.vm.syntax.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Answers an editor's questions about a folder and its open documents, and keeps the folder's index current. Call it from
 * one thread, the client's. No method waits: each question is answered in the background, about the texts as they were
 * when it was asked.
 */
public final class LanguageService {
    /** A question about one document. */
    @FunctionalInterface
    public interface Question<T> {
        T answer(ProjectAnalysis analysis, ScriptSnapshot snapshot);
    }

    /** Work that needs to know what is built in, and may read the disk. */
    @FunctionalInterface
    public interface LibraryWork<T> {
        T doWith(Library library) throws IOException;
    }

    private record Root(Project project, SourceChecker checker, ProjectCheck check) {}

    private final LanguageClient client;
    private final DocumentOverlay overlay = new DocumentOverlay();
    private Supplier<Root> root = rootAt(null);
    private CompletableFuture<?> reindexing = CompletableFuture.completedFuture(true);
    private boolean reindexAgain;

    /** At first no folder is open. */
    public LanguageService(LanguageClient client) {
        this.client = client;
    }

    /** Starts to index another folder; null stands for none. */
    public void setFolder(@Nullable Path folder) {
        root = rootAt(folder);
        reindex();
    }

    /** Also call it when an open document gets another file. */
    public void didOpen(OpenDocument document) {
        overlay.open(document);
        overlay.invalidate(document);
        reindex();
    }

    /** It reads nothing, so it can be called at every key. */
    public void didChange(OpenDocument document) {
        overlay.invalidate(document);
    }

    public void didClose(OpenDocument document) {
        overlay.close(document);
    }

    /**
     * Looks for what has changed on the disk, as after a save. However often it is called while the index is busy, just one
     * more pass follows.
     */
    public void reindex() {
        reindexAgain = !reindexing.isDone();
        if (!reindexAgain) {
            reindexing = client.inBackground(Executors.callable(indexer()));
            client.reportFailureOf(reindexing.whenComplete((nothing, fault) -> {
                if (reindexAgain) {
                    reindex();
                }
            }));
        }
    }

    /** Completes when the pass of the index that is under way has ended. */
    public CompletableFuture<?> whenIndexed() {
        return reindexing;
    }

    /** Answers from the index as it is, without waiting for it. */
    public <T> CompletableFuture<T> ask(OpenDocument document, Question<T> question) {
        Supplier<ScriptSnapshot> snapshot = overlay.capture(document);
        Supplier<ProjectAnalysis> analysis = analysis();
        return client.inBackground(() -> question.answer(analysis.get(), snapshot.get()));
    }

    /** First brings the index into step with the disk, for a question whose answer must be complete. */
    public <T> CompletableFuture<T> askProject(OpenDocument document, Question<T> question) {
        Supplier<ScriptSnapshot> snapshot = overlay.capture(document);
        return askProject(analysis -> question.answer(analysis, snapshot.get()));
    }

    /** The same, for a question about no one document. */
    public <T> CompletableFuture<T> askProject(Function<ProjectAnalysis, T> question) {
        Runnable indexer = indexer();
        Supplier<ProjectAnalysis> analysis = analysis();
        return client.inBackground(() -> {
            indexer.run();
            return question.apply(analysis.get());
        });
    }

    /** Finds a document's errors, warnings and hints, and converts them with the help of the text that they are about. */
    public <T> CompletableFuture<T> diagnostics(
            OpenDocument document, BiFunction<List<Diagnostic>, ScriptSnapshot, T> convert) {
        Supplier<Root> current = root;
        UnaryOperator<ScriptSnapshot> asSaved = DocumentOverlay.asSaved(document);
        return ask(document, (analysis, snapshot) -> {
            ScriptSnapshot saved = asSaved.apply(snapshot);
            return convert.apply(analysis.diagnostics(saved, current.get().checker()::analyze), saved);
        });
    }

    /**
     * Checks the next few saved scripts of the folder that are new, or that a change may have affected. Call it again until
     * none remain, and after each change; but not before its last answer has come.
     *
     * @param stop is asked in the background before each script
     */
    public <T> CompletableFuture<T> checkProject(BooleanSupplier stop, Function<ProjectCheck.Batch, T> convert) {
        Supplier<Root> current = root;
        List<Supplier<ScriptSnapshot>> unsaved = overlay.unsaved();
        return client.inBackground(() -> convert.apply(
                current.get().check().next(unsaved.stream().map(Supplier::get).toList(), stop)));
    }

    /** Those in the index. They name the other files whose changes call for a {@link #reindex}. */
    public CompletableFuture<List<Config>> configs() {
        Supplier<Root> current = root;
        return client.inBackground(() -> current.get().project().configs());
    }

    /** Does work in the background once the index has had its turn. */
    public <T> CompletableFuture<T> withLibrary(LibraryWork<T> work) {
        Supplier<Root> current = root;
        return reindexing
                .handle((nothing, fault) -> current)
                .thenCompose(ready -> client.inBackground(
                        () -> work.doWith(ready.get().checker().library())));
    }

    private Runnable indexer() {
        Supplier<Root> current = root;
        List<Path> open = overlay.files();
        return () -> {
            if (current.get().project().refresh(open, client::indexing)) {
                current.get().checker().scriptsChanged();
                client.indexChanged();
            }
        };
    }

    private Supplier<ProjectAnalysis> analysis() {
        Supplier<Root> current = root;
        List<Supplier<ScriptSnapshot>> unsaved = overlay.unsaved();
        return () -> current.get()
                .project()
                .analysis(unsaved.stream().map(Supplier::get).toList());
    }

    private static Supplier<Root> rootAt(@Nullable Path folder) {
        return new Memoized<>(() -> {
            var checker =
                    new SourceChecker(requireNonNullElse(folder, Path.of("")).toAbsolutePath());
            var project = new Project(folder, checker.library());
            return new Root(project, checker, new ProjectCheck(project, checker::analyze));
        });
    }
}
