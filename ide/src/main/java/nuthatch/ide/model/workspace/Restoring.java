package nuthatch.ide.model.workspace;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Encoding;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.project.FileNames;

/** Opens what an earlier run left open. It asks the user nothing, and brings no tab to the front. */
public final class Restoring {
    /** A file as it was left. Its folds are given by their first lines. */
    public record Tab(Path path, Charset charset, Position caret, List<Integer> folds) {}

    private record Found(Tab tab, Storage.Version version) {}

    private final Workspace workspace;
    private final Storage storage;
    private final Tasks tasks;

    Restoring(Workspace workspace, Storage storage, Tasks tasks) {
        this.tasks = tasks;
        this.workspace = workspace;
        this.storage = storage;
    }

    /** Does nothing if the folder has gone. */
    public void openFolder(Path folder) {
        workspace.request(() -> tasks.inBackground(() -> Files.isDirectory(folder))
                .thenAccept(there -> {
                    if (there) {
                        workspace.setFolder(folder);
                    }
                }));
    }

    /** Passes over a file that is open already, or can no longer be read. */
    public void openFiles(List<Tab> tabs) {
        workspace.request(() -> tasks.inBackground(() -> read(tabs)).thenAccept(found -> {
            Set<Origin> open =
                    workspace.documents().stream().map(Document::origin).collect(Collectors.toCollection(HashSet::new));
            workspace.addAll(found.stream()
                    .filter(each ->
                            open.add(new Origin.OnDisk(each.version().file().path())))
                    .map(this::documentOf)
                    .toList());
        }));
    }

    private static List<Found> read(List<Tab> tabs) {
        return tabs.stream()
                .flatMap(tab ->
                        Storage.readIfPossible(tab.path(), tab.charset()).map(read -> new Found(tab, read)).stream())
                .toList();
    }

    private Document documentOf(Found found) {
        Document document = storage.newDocument(found.version());
        document.caretProperty().set(document.clamp(found.tab().caret()));
        document.foldsProperty().set(found.tab().folds());
        return document;
    }

    /** Takes a snapshot now, and leaves the slow part to whichever thread asks for the draft. */
    public Supplier<UnsavedText> draftOf(Document document) {
        Origin origin = document.origin();
        Encoding encoding = document.encodingProperty().get();
        String digest = storage.digest(document).orElse(null);
        Position caret = document.caretProperty().get();
        Text text = document.text();
        List<Integer> folds = document.foldsProperty().get();
        boolean unedited = !document.isModified();
        return () -> new UnsavedText(
                origin.name(),
                origin instanceof Origin.OnDisk file ? file.path().toString() : null,
                encoding.charset().name(),
                encoding.hasByteOrderMark(),
                digest,
                caret.line(),
                caret.column(),
                folds,
                unedited,
                text.toString());
    }

    /**
     * Puts a draft's text in the tab of its file or, if that has edits of its own or a name that this locale cannot spell,
     * in an untitled one. No file is written.
     */
    public void recover(UnsavedText draft, Consumer<Document> recovered) {
        workspace.request(() -> homeOf(draft).thenAccept(document -> {
            document.rewrite(Text.of(draft.text()));
            document.caretProperty().set(document.clamp(new Position(draft.line(), draft.column())));
            document.foldsProperty().set(draft.folds());
            if (document.hasUnsavedEdits()) {
                document.encodingProperty().set(new Encoding(Charset.forName(draft.encoding()), draft.byteOrderMark()));
                // So that a change made to the file since then is noticed.
                storage.setDigest(document, requireNonNullElse(draft.digest(), ""));
                workspace.reloading().lookAfresh(document);
            }
            recovered.accept(document);
        }));
    }

    private CompletableFuture<Document> homeOf(UnsavedText draft) {
        String stem = draft.name().replaceFirst("\\.nut$", "");
        if (draft.path() == null) {
            return completedFuture(workspace.createBehind(stem, draft.unedited() ? draft.text() : ""));
        }
        Optional<Path> path = FileNames.parse(draft.path());
        if (path.isEmpty()) {
            return completedFuture(workspace.createBehind(stem + "-recovered", ""));
        }
        var file = new Origin.OnDisk(path.get());
        return storage.readQuietly(file.path(), Charset.forName(draft.encoding()))
                .thenApply(read -> {
                    Origin origin = read.map(
                                    version -> new Origin.OnDisk(version.file().path()))
                            .orElse(file);
                    return workspace
                            .find(origin)
                            .map(open ->
                                    open.hasUnsavedEdits() ? workspace.createBehind(stem + "-recovered", "") : open)
                            .orElseGet(() -> workspace.add(
                                    read.map(storage::newDocument).orElseGet(() -> new Document(file, Text.of("")))));
                });
    }
}
