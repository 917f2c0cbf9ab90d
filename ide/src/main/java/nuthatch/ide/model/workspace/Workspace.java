package nuthatch.ide.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Encoding;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The open documents and the open folder. Requests that need the disk return at once, and are carried out one after
 * another, so a close never overtakes the save before it.
 *
 * <p>Only what the user asks for moves the keyboard to the editor: {@link #activate}, {@link #create}, {@link #open} and
 * {@link #show}. Everything else leaves it where it is.
 */
public final class Workspace {
    private interface Reader {
        CompletableFuture<Optional<Storage.Version>> read(Path file);
    }

    private final ObservableList<Document> documents = FXCollections.observableArrayList();
    private final ObservableList<Document> documentsView = FXCollections.unmodifiableObservableList(documents);
    private final EditorGroups groups = new EditorGroups();
    private final ReadOnlyObjectProperty<@Nullable Document> active = groups.activeDocumentProperty();
    private final ReadOnlyObjectWrapper<@Nullable Path> folder = new ReadOnlyObjectWrapper<>();
    private final List<BiConsumer<Document, Position>> showListeners = new ArrayList<>();
    private final Queue<Runnable> idleActions = new ArrayDeque<>();
    private final FilePicker picker;
    private final Storage storage;
    private final Saving saving;
    private final Reloading reloading;
    private final Restoring restoring;
    private final FileOperations files;
    private final Map<String, Consumer<Path>> openers = new HashMap<>();
    private CompletableFuture<?> lastRequest = completedFuture(true);
    private Supplier<Runnable> keyboardClaims = () -> () -> {};

    public Workspace(Tasks tasks, Prompts prompts, FilePicker picker) {
        this.picker = picker;
        this.storage = new Storage(tasks, prompts);
        this.saving = new Saving(this, storage, prompts, picker);
        this.reloading = new Reloading(this, storage, saving, prompts, tasks);
        this.restoring = new Restoring(this, storage, tasks);
        this.files = new FileOperations(this, storage, prompts, tasks);
    }

    public Reloading reloading() {
        return reloading;
    }

    public Restoring restoring() {
        return restoring;
    }

    public FileOperations files() {
        return files;
    }

    public EditorGroups groups() {
        return groups;
    }

    public ObservableList<Document> documents() {
        return documentsView;
    }

    /**
     * Tells of the documents that are open, and of each that opens or closes from now on. {@link #documents} may by then
     * hold others that are yet to be told of.
     */
    public void watch(Consumer<Document> opened, Consumer<Document> closed) {
        documents.forEach(opened);
        documents.addListener((ListChangeListener<Document>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(closed);
                change.getAddedSubList().forEach(opened);
            }
        });
    }

    public Optional<Document> find(Origin origin) {
        return documents.stream().filter(open -> open.origin().equals(origin)).findFirst();
    }

    public Optional<Document> active() {
        return Optional.ofNullable(active.get());
    }

    /** Holds null when nothing is open. */
    public ObservableValue<@Nullable Document> activeProperty() {
        return active;
    }

    public ObservableValue<Boolean> hasActiveProperty() {
        return active.isNotNull();
    }

    /** The folder that was opened or, failing that, the folder of the first file. Holds null before either. */
    public ObservableValue<@Nullable Path> folderProperty() {
        return folder.getReadOnlyProperty();
    }

    public void activate(Document document) {
        Runnable takeKeyboard = claimKeyboard();
        bringToFront(document);
        takeKeyboard.run();
    }

    public void bringToFront(Document document) {
        groups.bringToFront(document);
    }

    /** Call it when the user asks for a document. The answer gives the editor the keyboard, unless the user has moved on. */
    public Runnable claimKeyboard() {
        return keyboardClaims.get();
    }

    public void setKeyboardClaims(Supplier<Runnable> claims) {
        keyboardClaims = claims;
    }

    /** Opens a text that is in no file, as {@code stem.nut} or, if that is taken, {@code stem-2.nut} and so on. */
    public Document create(String stem, String content) {
        Document document = createBehind(stem, content);
        activate(document);
        return document;
    }

    /** The same, in a tab that does not come to the front. */
    public Document createBehind(String stem, String content) {
        var origin = new Origin.Untitled(stem + ".nut");
        for (int number = 2; find(origin).isPresent(); number++) {
            origin = new Origin.Untitled(stem + "-" + number + ".nut");
        }
        return add(new Document(origin, Text.of(content)));
    }

    /** Opens a file in a tab, or a folder in the tree. */
    public void open(Path path) {
        openAll(List.of(path));
    }

    /** Files with an extension, given with its dot, are no texts. They go to an opener, once all else is open. */
    public void openWith(String extension, Consumer<Path> opener) {
        openers.put(extension, opener);
    }

    /** Only the last of the files comes to the front. */
    public void openAll(List<Path> paths) {
        Runnable takeKeyboard = claimKeyboard();
        var opened = new ArrayDeque<Document>();
        for (Path path : paths) {
            Consumer<Path> opener = openers.get(path.toString().replaceFirst("(?s).*\\.", "."));
            if (opener == null) {
                request(() -> openNow(path).thenAccept(found -> found.ifPresent(opened::push)));
            } else {
                whenIdle(() -> opener.accept(path));
            }
        }
        afterRequests(() -> opened.stream().findFirst().ifPresent(last -> {
            bringToFront(last);
            takeKeyboard.run();
        }));
    }

    /**
     * Opens a file in a tab that does not come to the front. The answer is empty if the user was told why it cannot. One
     * that is not UTF-8 takes the encoding of another tab if that fits, so that many such files cost one question.
     */
    public CompletableFuture<Optional<Document>> openBehind(Path file) {
        return inTurn(() -> openNow(file, path -> storage.readInAny(path, charsetsInUse())));
    }

    public void chooseFiles() {
        openAll(picker.filesToOpen(nearestFolder()));
    }

    /** Lets the user pick a file, and leaves the opening to the caller. */
    public Optional<Path> pickFile() {
        return picker.filesToOpen(nearestFolder()).stream().findFirst();
    }

    public void chooseFolder() {
        picker.folderToOpen(nearestFolder()).ifPresent(this::open);
    }

    /** Goes to a place, opening its file if need be. */
    public void show(Location location) {
        reveal(location, claimKeyboard());
    }

    /** The same, but the keyboard stays in the pane that has it. */
    public void reveal(Location location) {
        reveal(location, () -> {});
    }

    private void reveal(Location location, Runnable then) {
        request(() -> reach(location.origin())
                .thenAccept(reached -> reached.ifPresent(document -> {
                    bringToFront(document);
                    Position position = document.clamp(location.position());
                    showListeners.forEach(listener -> listener.accept(document, position));
                    then.run();
                })));
    }

    public void onShow(BiConsumer<Document, Position> listener) {
        showListeners.add(listener);
    }

    /** Sets a step that may edit a document before its text is taken to be saved. */
    public void prepareSaves(Function<Document, CompletableFuture<?>> step) {
        storage.prepareWrites(step);
    }

    /** Sets a step that must have finished before a document's file is touched. */
    public void beforeSaving(Function<Document, CompletableFuture<?>> step) {
        storage.beforeWrite(step);
    }

    public void save(Document document) {
        requestIfOpen(document, saving::save);
    }

    public void saveAs(Document document) {
        requestIfOpen(document, saving::saveAs);
    }

    public void saveAsUtf8(Document document) {
        requestIfOpen(document, saving::saveAsUtf8);
    }

    public void saveAll() {
        request(() -> saving.everyModified(Set.of(), saving::save));
    }

    /** Closes a document, after asking about unsaved edits. */
    public void close(Document document) {
        requestIfOpen(
                document,
                open -> saving.settle(open).thenAccept(settled -> {
                    if (settled) {
                        remove(open);
                    }
                }));
    }

    /** Closes a tab, and its document unless the other group has that too. */
    public void closeTab(Viewpoint tab) {
        if (groups.tabsOf(tab.document()).size() > 1) {
            groups.remove(List.of(tab));
        } else {
            close(tab.document());
        }
    }

    /** Asks about every document with unsaved edits, and then leaves, unless the user cancels or a save fails. */
    public void quit(Runnable leave) {
        request(() -> saving.everyModified(Set.of(), saving::settle).thenAccept(settled -> {
            if (settled) {
                leave.run();
            }
        }));
    }

    /** Runs an action once every request made so far has been carried out. */
    public void afterRequests(Runnable action) {
        request(() -> {
            action.run();
            return completedFuture(true);
        });
    }

    /** Runs an action once the requests that those lead to have been carried out as well. */
    public void whenIdle(Runnable action) {
        idleActions.add(action);
        afterRequests(() -> {});
    }

    /** Makes a request of some work, which no save or quit can then overtake. The work must not wait for another request. */
    public <T> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> work) {
        // The place in the queue is taken first: a prompt inside the work keeps events, and so requests, coming.
        CompletableFuture<?> previous = lastRequest;
        var finished = new CompletableFuture<Boolean>();
        lastRequest = finished;
        return previous.thenCompose(ready -> work.get()).whenComplete((result, fault) -> {
            finished.complete(true);
            while (lastRequest.isDone() && !idleActions.isEmpty()) {
                Tasks.isolate(idleActions.remove());
            }
        });
    }

    void setFolder(Path path) {
        if (!path.equals(folder.get())) {
            folder.set(path);
        }
    }

    /** Where a choice of files should start. */
    Path nearestFolder() {
        Path nearest = active().map(Document::origin).orElse(null) instanceof Origin.OnDisk file
                ? file.path().getParent()
                : folder.get();
        return Objects.requireNonNullElse(nearest, Path.of("").toAbsolutePath());
    }

    private CompletableFuture<Optional<Document>> reach(Origin origin) {
        Optional<Document> open = find(origin);
        return open.isEmpty() && origin instanceof Origin.OnDisk file ? openNow(file.path()) : completedFuture(open);
    }

    private CompletableFuture<Optional<Document>> openNow(Path path) {
        return openNow(path, file -> storage.read(file, UTF_8));
    }

    private List<Charset> charsetsInUse() {
        Stream<Encoding> ofTabs =
                documents.stream().map(open -> open.encodingProperty().get());
        return Stream.concat(Stream.of(Encoding.USUAL), ofTabs)
                .filter(Encoding::keepsAscii)
                .map(Encoding::charset)
                .distinct()
                .toList();
    }

    private CompletableFuture<Optional<Document>> openNow(Path path, Reader reader) {
        return storage.find(path)
                .thenCompose(
                        found -> found.map(target -> enter(target, reader)).orElse(completedFuture(Optional.empty())));
    }

    private CompletableFuture<Optional<Document>> enter(Storage.Target target, Reader reader) {
        if (target.isFolder()) {
            setFolder(target.path());
            return completedFuture(Optional.empty());
        }
        Optional<Document> open = find(new Origin.OnDisk(target.path()));
        return open.isPresent()
                ? completedFuture(open)
                : reader.read(target.path())
                        .thenApply(read -> read.map(storage::newDocument).map(this::add));
    }

    Document add(Document document) {
        addAll(List.of(document));
        return document;
    }

    /** In one change, and behind the active document. */
    void addAll(List<Document> opened) {
        documents.addAll(opened);
        groups.add(opened);
        opened.forEach(document -> document.originProperty().subscribe(origin -> {
            if (folder.get() == null && origin instanceof Origin.OnDisk file) {
                folder.set(file.path().getParent());
            }
        }));
    }

    void remove(Document document) {
        groups.remove(groups.tabsOf(document));
        documents.remove(document);
        storage.forget(document);
    }

    void requestIfOpen(Document document, Function<Document, CompletableFuture<?>> step) {
        request(() -> documents.contains(document) ? step.apply(document) : completedFuture(false));
    }

    void request(Supplier<CompletableFuture<?>> work) {
        Tasks.forget(inTurn(() -> work.get().thenApply(result -> true)));
    }
}
