package nuthatch.ide.insight;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.disk.TextFile;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Origin;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.text.Text;
import nuthatch.ide.workspace.Workspace;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.analysis.editor.Draft;
import nuthatch.vm.analysis.editor.Inquiry;
import nuthatch.vm.analysis.editor.Project;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.syntax.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Keeps the index of the open folder current, and puts questions to it off the JavaFX thread. */
public final class Insight {
    /** Runs in the background, on the document's text as it was when asked. */
    @FunctionalInterface
    public interface Question<T> {
        T answer(Inquiry inquiry, Draft draft);
    }

    /** Work that may read the disk. */
    @FunctionalInterface
    public interface LibraryWork<T> {
        T doWith(Library library) throws IOException;
    }

    private static final int SCRIPTS_BETWEEN_REPORTS = 25;

    private final Workspace workspace;
    private final Tasks tasks;
    private final Map<Document, Supplier<Draft>> drafts = new HashMap<>();
    private final List<Runnable> changeListeners = new ArrayList<>();
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");
    private Supplier<Tools> tools = toolsFor(null);
    private CompletableFuture<?> refreshing = CompletableFuture.completedFuture(true);
    private boolean refreshAgain;

    private record Tools(Project project, SourceChecker checker) {}

    public Insight(Workspace workspace, Tasks tasks) {
        this.workspace = workspace;
        this.tasks = tasks;
        workspace.folderProperty().subscribe((before, folder) -> {
            tools = toolsFor(folder);
            refresh();
        });
        workspace.watch(this::opened, drafts::remove);
    }

    /** Answers from the index as it is, without waiting for it. */
    public <T> CompletableFuture<T> ask(Document document, Question<T> question) {
        Supplier<Draft> draft = draftOf(document);
        Supplier<Inquiry> inquiry = inquiry();
        return tasks.inBackground(() -> question.answer(inquiry.get(), draft.get()));
    }

    /** First brings the index into step with the disk, for a question whose answer must be complete. */
    public <T> CompletableFuture<T> askProject(Document document, Question<T> question) {
        Supplier<Draft> draft = draftOf(document);
        return askProject(inquiry -> question.answer(inquiry, draft.get()));
    }

    public <T> CompletableFuture<T> askProject(Function<Inquiry, T> question) {
        Runnable refresh = refresher();
        Supplier<Inquiry> inquiry = inquiry();
        return tasks.inBackground(() -> {
            refresh.run();
            return question.apply(inquiry.get());
        });
    }

    /** Does work in the background that needs to know what is built in, once the index has had its turn. */
    public <T> CompletableFuture<T> withLibrary(LibraryWork<T> work) {
        Supplier<Tools> current = tools;
        return refreshing
                .handle((nothing, fault) -> current)
                .thenCompose(ready -> tasks.inBackground(
                        () -> work.doWith(ready.get().checker().library())));
    }

    /** A document's errors, warnings and hints, as a function of them and of the text that they are about. */
    public <T> CompletableFuture<T> check(Document document, BiFunction<List<Diagnostic>, Draft, T> then) {
        Supplier<Tools> current = tools;
        UnaryOperator<Draft> asSaved = asSaved(document);
        return ask(document, (inquiry, draft) -> {
            Draft saved = asSaved.apply(draft);
            return then.apply(inquiry.review(saved, current.get().checker()::analyze), saved);
        });
    }

    /** What is an error can depend on the bytes: {@code 'ж'} is one byte in Windows-1251, and too long in UTF-8. */
    private static UnaryOperator<Draft> asSaved(Document document) {
        if (document.charset().equals(UTF_8) || !(document.origin() instanceof Origin.OnDisk place)) {
            return UnaryOperator.identity();
        }
        var file = new TextFile(place.path(), document.encodingProperty().get(), document.text());
        return draft -> {
            try {
                return Draft.of(file.path(), file.encode(), file.encoding().charset());
            } catch (IOException unsavable) {
                return draft;
            }
        };
    }

    /** Looks for what has changed on the disk, and completes when that is done. */
    public CompletableFuture<?> catchUp() {
        refresh();
        return refreshing;
    }

    /** Looks for what has changed on the disk. */
    public void refresh() {
        refreshAgain = !refreshing.isDone();
        if (!refreshAgain) {
            refreshing = tasks.inBackground(Executors.callable(refresher()));
            Tasks.forget(refreshing.whenComplete((nothing, fault) -> {
                if (refreshAgain) {
                    refresh();
                }
            }));
        }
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
    void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    private void opened(Document document) {
        document.onEdit(edit -> drafts.remove(document));
        document.originProperty().subscribe(origin -> {
            drafts.remove(document);
            refresh();
        });
        document.modifiedProperty().subscribe((before, modified) -> {
            if (!modified) {
                refresh();
            }
        });
    }

    private Runnable refresher() {
        Supplier<Tools> current = tools;
        List<Path> open = workspace.documents().stream()
                .flatMap(document ->
                        document.origin() instanceof Origin.OnDisk file ? Stream.of(file.path()) : Stream.empty())
                .toList();
        return () -> {
            if (current.get().project().refresh(open, this::report)) {
                tasks.after(Duration.ZERO, () -> {
                    progress.set("");
                    recheck();
                });
            }
        };
    }

    private void report(int done, int total) {
        if (done % SCRIPTS_BETWEEN_REPORTS == 0) {
            tasks.after(Duration.ZERO, () -> progress.set("Indexing %,d of %,d scripts".formatted(done, total)));
        }
    }

    private Supplier<Inquiry> inquiry() {
        Supplier<Tools> current = tools;
        List<Supplier<Draft>> unsaved = workspace.documents().stream()
                // The index reads files as UTF-8, and would miscount the columns of any other.
                .filter(document -> document.isModified() || !document.charset().equals(UTF_8))
                .filter(document -> document.origin().isScript())
                .map(this::draftOf)
                .toList();
        return () -> current.get()
                .project()
                .inquire(unsaved.stream().map(Supplier::get).toList());
    }

    private Supplier<Draft> draftOf(Document document) {
        return drafts.computeIfAbsent(document, unread -> {
            Origin origin = document.origin();
            Text text = document.text();
            return new Once<>(() -> origin instanceof Origin.OnDisk file
                    ? Draft.of(file.path(), text.toString())
                    : Draft.untitled(origin.name(), text.toString()));
        });
    }

    private static Supplier<Tools> toolsFor(@Nullable Path folder) {
        return new Once<>(() -> {
            var checker =
                    new SourceChecker(requireNonNullElse(folder, Path.of("")).toAbsolutePath());
            return new Tools(new Project(folder, checker.library()), checker);
        });
    }

    /** Leaves costly work to the first background thread that needs its result. */
    private static final class Once<T> implements Supplier<T> {
        private final Supplier<T> work;
        private @Nullable T result;

        Once(Supplier<T> work) {
            this.work = work;
        }

        @Override
        public synchronized T get() {
            if (result == null) {
                result = work.get();
            }
            return result;
        }
    }
}
