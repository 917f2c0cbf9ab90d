package nuthatch.ide.startup.restore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static nuthatch.debugger.session.BreakpointSpec.Line.WHOLE_LINE;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Drafts;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.UnsavedText;
import nuthatch.ide.model.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of all text that is in no file, and brings back the copies of an instance that was killed. */
final class CrashRecovery {
    /** The longest that an edit waits to be copied. Further typing does not put that off. */
    private static final Duration LAG = Duration.ofMillis(500);

    /**
     * A stored format.
     *
     * @param breakpoints those of an untitled text; a file's are stored with its path
     */
    private record Copy(UnsavedText draft, List<OnLine> breakpoints) {
        Copy {
            requireNonNull(draft);
            breakpoints = List.copyOf(breakpoints);
        }
    }

    /** The column is absent for the whole line. */
    private record OnLine(int line, @Nullable Integer column, BreakpointRule rule) {
        OnLine {
            line = Math.max(0, line);
            column = column == null || column < 0 ? null : column;
            requireNonNull(rule);
        }
    }

    private final Workspace workspace;
    private final Breakpoints breakpoints;
    private final Drafts drafts;
    private final Tasks tasks;
    private final Map<Document, Integer> ids = new HashMap<>();
    private final Set<Document> behind = new HashSet<>();
    private boolean stopped;

    CrashRecovery(Workspace workspace, Breakpoints breakpoints, Drafts drafts, Tasks tasks) {
        this.breakpoints = breakpoints;
        this.workspace = workspace;
        this.drafts = drafts;
        this.tasks = tasks;
        workspace.watch(this::opened, this::copy);
        workspace.beforeSaving(this::catchUp);
        breakpoints
                .all()
                .subscribe(() -> ids.keySet().stream()
                        .filter(CrashRecovery::isUntitled)
                        .toList()
                        .forEach(this::copySoon));
    }

    /** Brings back the texts of an instance that was killed, and passes on their documents if there are any. */
    void recover(Consumer<List<Document>> tell) {
        Tasks.forget(workspace.inTurn(
                () -> tasks.inBackground(() -> drafts.adopt(Copy.class)).thenAccept(found -> restore(found, tell))));
    }

    private void restore(Map<Integer, Copy> found, Consumer<List<Document>> tell) {
        var recovered = new ArrayList<Document>();
        found.forEach((id, copy) -> workspace.restoring().recover(copy.draft(), document -> {
            breakpoints.putAll(copy.breakpoints().stream()
                    .map(kept -> new Breakpoint(
                            document.origin(), kept.line(), requireNonNullElse(kept.column(), WHOLE_LINE), kept.rule()))
                    .toList());
            // The old copy is overwritten, and never deleted first.
            Optional.ofNullable(ids.put(document, id)).ifPresent(drafts::remove);
            copy(document);
            if (document.isModified()) {
                recovered.add(document);
            }
        }));
        workspace.afterRequests(() -> {
            if (!recovered.isEmpty()) {
                tell.accept(recovered);
            }
        });
    }

    /** For when the user quits, having saved or given up every edit. Untitled texts without edits are kept. */
    void discardEdits() {
        workspace.documents().stream()
                .filter(document -> !document.isModified())
                .forEach(this::copy);
        stopped = true;
        ids.forEach((document, id) -> {
            if (document.isModified()) {
                drafts.remove(id);
            }
        });
    }

    private void opened(Document document) {
        document.onEdit(edit -> copySoon(document));
        document.foldsProperty().subscribe((before, now) -> copySoon(document));
        document.originProperty().subscribe((before, now) -> copy(document));
        document.modifiedProperty().subscribe((was, modified) -> {
            if (modified) {
                copySoon(document);
            } else {
                copy(document);
            }
        });
        if (isOnlyHere(document)) {
            copySoon(document);
        }
    }

    /**
     * Brings a document's copy up to date before a save. A crash during a save in place leaves half a file, and the
     * copy is then the only whole text.
     */
    private CompletableFuture<?> catchUp(Document document) {
        if (behind.contains(document)) {
            copy(document);
        }
        return tasks.inBackground(Executors.callable(drafts::write));
    }

    private void copySoon(Document document) {
        if (behind.add(document)) {
            tasks.after(LAG, () -> {
                behind.remove(document);
                copy(document);
            });
        }
    }

    private void copy(Document document) {
        if (stopped) {
            return;
        }
        if (isOnlyHere(document)) {
            Supplier<UnsavedText> draft = workspace.restoring().draftOf(document);
            List<OnLine> marked = breakpoints.all().stream()
                    .filter(each -> isUntitled(document) && each.origin().equals(document.origin()))
                    .map(each -> new OnLine(each.line(), each.column(), each.rule()))
                    .toList();
            drafts.put(ids.computeIfAbsent(document, first -> drafts.newId()), () -> new Copy(draft.get(), marked));
        } else if (ids.containsKey(document)) {
            drafts.remove(ids.remove(document));
        } else {
            return;
        }
        Tasks.forget(tasks.inBackground(Executors.callable(drafts::write)));
    }

    private static boolean isUntitled(Document document) {
        return document.origin() instanceof Origin.Untitled;
    }

    private boolean isOnlyHere(Document document) {
        boolean untitled =
                isUntitled(document) && !document.isCopy() && !document.text().isEmpty();
        return workspace.documents().contains(document) && (document.isModified() || untitled);
    }
}
