package nuthatch.ide.editing.language;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.editor.ProjectAnalysis;
import nuthatch.vm.analysis.editor.ProjectCheck;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.service.LanguageClient;
import nuthatch.vm.analysis.service.LanguageService;
import nuthatch.vm.analysis.service.LanguageService.LibraryWork;
import nuthatch.vm.analysis.service.LanguageService.Question;
import nuthatch.vm.analysis.service.OpenDocument;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.syntax.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Joins the workspace to a {@link LanguageService}, which describes the questions. Answers come on the JavaFX thread. */
public final class LanguageSupport {
    private static final int SCRIPTS_BETWEEN_REPORTS = 25;

    private final Tasks tasks;
    private final LanguageService service = new LanguageService(new Client());
    private final List<Runnable> changeListeners = new ArrayList<>();
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");

    public LanguageSupport(Workspace workspace, Tasks tasks) {
        this.tasks = tasks;
        workspace.folderProperty().subscribe((before, folder) -> service.setFolder(folder));
        workspace.watch(this::opened, closed -> service.didClose(new Adapter(closed)));
    }

    public <T> CompletableFuture<T> ask(Document document, Question<T> question) {
        return service.ask(new Adapter(document), question);
    }

    public <T> CompletableFuture<T> askProject(Document document, Question<T> question) {
        return service.askProject(new Adapter(document), question);
    }

    public <T> CompletableFuture<T> askProject(Function<ProjectAnalysis, T> question) {
        return service.askProject(question);
    }

    public <T> CompletableFuture<T> withLibrary(LibraryWork<T> work) {
        return service.withLibrary(work);
    }

    public <T> CompletableFuture<T> check(Document document, BiFunction<List<Diagnostic>, ScriptSnapshot, T> convert) {
        return service.diagnostics(new Adapter(document), convert);
    }

    public <T> CompletableFuture<T> checkProject(BooleanSupplier stop, Function<ProjectCheck.Batch, T> convert) {
        return service.checkProject(stop, convert);
    }

    /** Looks for what has changed on the disk, and completes when that is done. */
    public CompletableFuture<?> catchUp() {
        service.reindex();
        return service.whenIndexed();
    }

    /** Looks for what has changed on the disk. */
    public void refresh() {
        service.reindex();
    }

    /** Has the open scripts checked again, after a change that the index does not see, such as a stub without an extension. */
    public void recheck() {
        changeListeners.forEach(Runnable::run);
    }

    /** Says how far the index has got; empty while it is idle. */
    public ObservableValue<String> progress() {
        return progress.getReadOnlyProperty();
    }

    /** Calls a listener whenever the index has found a change. */
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    private void opened(Document document) {
        var open = new Adapter(document);
        document.onEdit(edit -> service.didChange(open));
        document.originProperty().subscribe(origin -> service.didOpen(open));
        document.modifiedProperty().subscribe((before, modified) -> {
            if (!modified) {
                service.reindex();
            }
        });
    }

    private final class Client implements LanguageClient {
        @Override
        public <T> CompletableFuture<T> inBackground(Callable<T> work) {
            return tasks.inBackground(work);
        }

        @Override
        public void reportFailureOf(CompletableFuture<?> work) {
            Tasks.forget(work);
        }

        @Override
        public void indexing(int done, int total) {
            if (done % SCRIPTS_BETWEEN_REPORTS == 0) {
                tasks.after(Duration.ZERO, () -> progress.set("Indexing %,d of %,d scripts".formatted(done, total)));
            }
        }

        @Override
        public void indexChanged() {
            tasks.after(Duration.ZERO, () -> {
                progress.set("");
                recheck();
            });
        }
    }

    private record Adapter(Document document) implements OpenDocument {
        @Override
        public @Nullable Path file() {
            return document.origin() instanceof Origin.OnDisk file ? file.path() : null;
        }

        @Override
        public String name() {
            return document.origin().name();
        }

        @Override
        public Text text() {
            return document.text();
        }

        @Override
        public boolean isModified() {
            return document.isModified();
        }

        @Override
        public Charset charset() {
            return document.charset();
        }

        @Override
        public Encoder encoder() {
            return new TextFile(
                    requireNonNull(file()), document.encodingProperty().get(), text())::encode;
        }
    }
}
