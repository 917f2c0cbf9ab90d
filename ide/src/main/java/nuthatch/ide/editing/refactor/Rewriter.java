package nuthatch.ide.editing.refactor;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.TextMarker;
import nuthatch.ide.model.rewrite.BulkChange;
import nuthatch.ide.model.rewrite.FileChange;
import nuthatch.ide.model.rewrite.FileChanges;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.rewrite.Rewrite;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Encoding;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.editor.TextEdit;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.syntax.ByteStrings;

/**
 * Makes changes in one or more scripts as one step, without moving the keyboard or the tab in front. Each script is opened
 * behind and left unsaved, unless there are too many for tabs: those are written. Undo or Redo in any tab takes the others
 * along.
 */
public final class Rewriter {
    private static final int MOST_NEW_TABS = 100;
    private static final String RENAME = "A rename";
    private static final BulkChange NOTHING_WRITTEN = new BulkChange(RENAME, List.of(), FileChanges.NONE);

    private final Workspace workspace;
    private final Journal journal;
    private final Tasks tasks;
    private final Consumer<String> complain;
    private final BiConsumer<String, Progress> showProgress;
    private final List<Step> steps = new ArrayList<>();

    /** {@code complain} is told what could not be done, and {@code showProgress} of work that cannot be cancelled. */
    public Rewriter(
            Workspace workspace,
            Journal journal,
            Tasks tasks,
            Consumer<String> complain,
            BiConsumer<String, Progress> showProgress) {
        this.workspace = workspace;
        this.journal = journal;
        this.tasks = tasks;
        this.complain = complain;
        this.showProgress = showProgress;
        workspace.watch(
                opened -> opened.onEdit(edit -> steps.forEach(step -> step.follow(opened))),
                closed -> steps.removeIf(step -> step.parts.stream().noneMatch(this::isOpen)));
    }

    /** The scripts that some changes would write without opening them. None is outside the open folder. */
    Set<ScriptSnapshot> toBeWritten(List<TextEdit> changes) {
        Set<Origin> open = workspace.documents().stream().map(Document::origin).collect(Collectors.toSet());
        Path folder = workspace.folderProperty().getValue();
        Set<ScriptSnapshot> closed = changes.stream()
                .map(change -> change.place().snapshot())
                .distinct()
                .filter(snapshot -> LanguageConversions.origin(snapshot) instanceof Origin.OnDisk file
                        && !open.contains(file)
                        && folder != null
                        && file.path().startsWith(folder))
                .collect(Collectors.toSet());
        return closed.size() > MOST_NEW_TABS ? closed : Set.of();
    }

    /**
     * Makes all of the changes or, if it is cancelled or any script is no longer as they expect, none. They are in the order
     * of the text.
     */
    CompletableFuture<?> apply(List<TextEdit> changes, Progress progress) {
        Map<ScriptSnapshot, List<TextEdit>> bySnapshot = changes.stream()
                .collect(Collectors.groupingBy(
                        change -> change.place().snapshot(), LinkedHashMap::new, Collectors.toList()));
        Set<ScriptSnapshot> written = toBeWritten(changes);
        List<List<TextEdit>> inFiles = bySnapshot.keySet().stream()
                .filter(written::contains)
                .map(bySnapshot::get)
                .toList();
        bySnapshot.keySet().removeAll(written);
        List<Path> toOpen = bySnapshot.keySet().stream()
                .filter(snapshot ->
                        workspace.find(LanguageConversions.origin(snapshot)).isEmpty())
                .flatMap(snapshot -> Stream.ofNullable(snapshot.file()))
                .toList();
        progress.expect(toOpen.size() + inFiles.size());
        var opened = new ArrayList<Document>();
        return open(toOpen.iterator(), opened, progress)
                .thenCompose(ready -> workspace.inTurn(() -> commit(bySnapshot, inFiles, progress)))
                .thenAccept(made -> opened.stream()
                        .filter(document -> !made
                                && !document.isModified()
                                && !workspace.active().equals(Optional.of(document)))
                        .forEach(workspace::close));
    }

    /** One at a time, so that the user's own requests and a cancellation get their turn. */
    private CompletableFuture<Boolean> open(Iterator<Path> files, List<Document> opened, Progress progress) {
        if (!files.hasNext() || progress.isCancelled()) {
            return completedFuture(true);
        }
        return workspace.openBehind(files.next()).thenCompose(document -> {
            document.ifPresent(opened::add);
            progress.advance();
            return document.isPresent() ? open(files, opened, progress) : completedFuture(false);
        });
    }

    private CompletableFuture<Boolean> commit(
            Map<ScriptSnapshot, List<TextEdit>> inTabs, List<List<TextEdit>> inFiles, Progress progress) {
        if (inFiles.isEmpty() || progress.isCancelled()) {
            return completedFuture(!progress.isCancelled() && applyToOpen(inTabs, NOTHING_WRITTEN));
        }
        List<Rewrite> tabs =
                inTabs.values().stream().flatMap(edits -> inTab(edits).stream()).toList();
        return tasks.inBackground(() -> new BulkChange(
                        RENAME,
                        tabs,
                        new FileChanges(inFiles.stream().map(Rewriter::inFile).toList())))
                .thenCompose(change -> journal.during(change, () -> commitStored(inTabs, change, progress), trouble -> {
                    complain.accept("Nothing was changed. " + trouble);
                    return false;
                }));
    }

    /** Files go first, since the user can type meanwhile; they are put back if the tabs cannot follow. */
    private CompletableFuture<Boolean> commitStored(
            Map<ScriptSnapshot, List<TextEdit>> inTabs, BulkChange change, Progress progress) {
        return tasks.inBackground(() -> change.inFiles().make(progress)).thenCompose(outcome -> {
            if (!outcome.failures().isEmpty()) {
                complain.accept(
                        "Nothing was changed, because of " + outcome.failures().get(0));
            } else if (!progress.isCancelled() && applyToOpen(inTabs, change)) {
                return completedFuture(true);
            }
            progress.finish();
            return write(outcome.made().inverse(), "undone").thenApply(putBack -> false);
        });
    }

    /** Empty if the tab is no longer as the edits expect. */
    private Optional<Rewrite> inTab(List<TextEdit> edits) {
        ScriptSnapshot snapshot = edits.get(0).place().snapshot();
        return workspace
                .find(LanguageConversions.origin(snapshot))
                .flatMap(open -> charsetOf(snapshot, open)
                        .map(charset -> new String(ByteStrings.toBytes(TextEdit.codeAfter(edits)), charset))
                        .map(after -> new Rewrite(open.origin(), open.text(), Text.of(after))));
    }

    private static FileChange inFile(List<TextEdit> edits) {
        ScriptSnapshot snapshot = edits.get(0).place().snapshot();
        return new FileChange(requireNonNull(snapshot.file()), snapshot.source().code(), TextEdit.codeAfter(edits));
    }

    private CompletableFuture<Void> write(FileChanges changes, String how) {
        var progress = new Progress();
        progress.expect(changes.count());
        showProgress.accept("The change is being %s in %,d files".formatted(how, changes.count()), progress);
        return tasks.inBackground(() -> changes.make(progress).failures())
                .whenComplete((failures, fault) -> progress.finish())
                .thenAccept(failures -> {
                    if (!failures.isEmpty()) {
                        complain.accept("The change was not " + how + " in " + failures.get(0)
                                + (failures.size() > 1
                                        ? " Nor was it in %,d more.".formatted(failures.size() - 1)
                                        : ""));
                    }
                });
    }

    private boolean applyToOpen(Map<ScriptSnapshot, List<TextEdit>> bySnapshot, BulkChange written) {
        var byDocument = new LinkedHashMap<Document, List<TextEdit>>();
        for (Map.Entry<ScriptSnapshot, List<TextEdit>> script : bySnapshot.entrySet()) {
            ScriptSnapshot snapshot = script.getKey();
            Optional<Document> same = workspace
                    .find(LanguageConversions.origin(snapshot))
                    .filter(open -> charsetOf(snapshot, open).isPresent());
            if (same.isEmpty()) {
                complain.accept("Nothing was changed, because " + snapshot.name()
                        + " has changed meanwhile or was not opened. Try again.");
                return false;
            }
            byDocument.put(same.get(), script.getValue());
        }
        var parts = new ArrayList<Part>();
        byDocument.forEach((document, changes) -> {
            long before = document.revision();
            // Once files have been written, a tab that was as its file keeps up with them.
            boolean saves = written.count() > 0 && !document.isModified() && document.origin() instanceof Origin.OnDisk;
            edit(document, changes);
            parts.add(new Part(document, before, document.revision(), saves));
        });
        parts.stream().filter(Part::saves).forEach(part -> workspace.save(part.document));
        if (parts.size() + written.count() > 1) {
            steps.add(new Step(parts, written));
        }
        return true;
    }

    private boolean isOpen(Part part) {
        return workspace.documents().contains(part.document);
    }

    /**
     * The encoding in which a snapshot has a document's text. One that was made of a tab is UTF-8, and one that was read from
     * a file is as the file is.
     */
    private static Optional<Charset> charsetOf(ScriptSnapshot snapshot, Document document) {
        String text = document.text().toString();
        return Stream.of(Encoding.USUAL, document.encodingProperty().get())
                .filter(Encoding::keepsAscii)
                .map(Encoding::charset)
                .filter(charset -> snapshot.hasText(text, charset))
                .findFirst();
    }

    private static void edit(Document document, List<TextEdit> changes) {
        Charset charset = charsetOf(changes.get(0).place().snapshot(), document).orElseThrow();
        TextMarker caret =
                document.markers().at(document.clamp(document.caretProperty().get()));
        // Undo leaves the caret where it was before the first edit.
        document.asOneStep(() -> {
            for (int index = changes.size() - 1; index >= 0; index--) {
                TextEdit change = changes.get(index);
                document.replace(change.place().start(charset), change.place().end(charset), change.replacement());
            }
        });
        document.caretProperty().set(caret.position());
        caret.release();
    }

    /** One document's share of a step, with its revisions on either side. */
    private record Part(Document document, long before, long after, boolean saves) {

        boolean isAt(boolean done) {
            return document.revision() == (done ? after : before);
        }

        /** Says whether it got there without touching any other edit. */
        boolean moveTo(boolean done) {
            if (isAt(!done)) {
                if (!done) {
                    document.undo();
                } else if (document.canRedoProperty().getValue()) {
                    document.redo();
                    if (!isAt(true)) {
                        document.undo();
                    }
                }
            }
            return isAt(done);
        }
    }

    private final class Step {
        private final List<Part> parts;
        private final BulkChange written;
        private boolean done = true;

        Step(List<Part> parts, BulkChange written) {
            this.written = written;
            this.parts = parts;
        }

        void follow(Document edited) {
            if (parts.stream().noneMatch(part -> part.document.equals(edited) && part.isAt(!done))) {
                return;
            }
            done = !done;
            var left = new ArrayList<String>();
            for (Part part : parts) {
                if (!(isOpen(part) ? part.moveTo(done) : part.isAt(done))) {
                    left.add(part.document.origin().name());
                }
            }
            if (written.count() > 0) {
                followOnDisk(done);
            }
            if (!left.isEmpty()) {
                complain.accept("The change was not " + (done ? "redone" : "undone") + " in " + String.join(", ", left)
                        + ", edited or closed since. " + (done ? "Undo" : "Redo") + " makes the scripts agree again.");
            }
        }

        private void followOnDisk(boolean redone) {
            String how = redone ? "redone" : "undone";
            BulkChange change = redone ? written : written.inverse("The undoing of a rename");
            Tasks.forget(workspace.inTurn(() -> journal.during(
                    change, () -> write(change.inFiles(), how).thenApply(ended -> saveTabs(redone)), trouble -> {
                        complain.accept("The change was %s only in the tabs. %s".formatted(how, trouble));
                        return false;
                    })));
        }

        private boolean saveTabs(boolean redone) {
            parts.stream()
                    .filter(part -> part.saves && part.isAt(redone))
                    .forEach(part -> workspace.save(part.document));
            return true;
        }
    }
}
