package nuthatch.ide.resume;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Location;
import nuthatch.ide.document.Origin;
import nuthatch.ide.state.Drafts;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.workspace.Draft;
import nuthatch.ide.workspace.Workspace;

/** Keeps a copy of all text that is in no file, and brings back the copies of an instance that was killed. */
public final class Recovery {
    /** How far the copy can be behind. It is not put off by further typing. */
    private static final Duration LAG = Duration.ofMillis(500);

    private final Workspace workspace;
    private final Drafts drafts;
    private final Tasks tasks;
    private final Map<Document, Integer> ids = new HashMap<>();
    private final Set<Document> behind = new HashSet<>();
    private boolean stopped;

    public Recovery(Workspace workspace, Drafts drafts, Tasks tasks) {
        this.workspace = workspace;
        this.drafts = drafts;
        this.tasks = tasks;
        workspace.watch(this::opened, this::copy);
    }

    /** Tells of the documents that have come back, if any have. */
    public void recover(Consumer<List<Document>> tell) {
        Tasks.forget(tasks.inBackground(() -> drafts.adopt(Draft.class)).thenAccept(found -> {
            var recovered = new ArrayList<Document>();
            found.forEach((id, draft) -> workspace.restoring().recover(draft, document -> {
                // The old copy is overwritten, and never deleted first.
                Optional.ofNullable(ids.put(document, id)).ifPresent(drafts::remove);
                copy(document);
                if (document.isModified()) {
                    recovered.add(document);
                }
            }));
            workspace.afterRequests(() -> {
                recovered.forEach(document -> workspace.show(
                        new Location(document.origin(), document.caretProperty().get())));
                if (!recovered.isEmpty()) {
                    tell.accept(recovered);
                }
            });
        }));
    }

    /** For when the user quits, having saved or given up every edit. */
    public void discardAll() {
        stopped = true;
        ids.values().forEach(drafts::remove);
    }

    private void opened(Document document) {
        document.onEdit(edit -> copySoon(document));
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
            drafts.put(
                    ids.computeIfAbsent(document, first -> drafts.newId()),
                    workspace.restoring().draftOf(document));
        } else if (ids.containsKey(document)) {
            drafts.remove(ids.remove(document));
        } else {
            return;
        }
        Tasks.forget(tasks.inBackground(Executors.callable(drafts::write)));
    }

    private boolean isOnlyHere(Document document) {
        boolean untitled =
                document.origin() instanceof Origin.Untitled && !document.text().isEmpty();
        return workspace.documents().contains(document) && (document.isModified() || untitled);
    }
}
