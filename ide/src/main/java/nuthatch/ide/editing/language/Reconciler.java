package nuthatch.ide.editing.language;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;

/**
 * Runs an analysis of each open document in the background: when it opens, when typing pauses, and when something that
 * it may depend on has changed. It takes one document at a time, the active one first, and drops a result if the text
 * has been edited meanwhile.
 */
public final class Reconciler<T> {
    private static final Duration PAUSE = Duration.ofMillis(350);

    private final Workspace workspace;
    private final Tasks tasks;
    private final Function<Document, CompletableFuture<T>> read;
    private final BiConsumer<Document, T> use;
    private final Map<Document, Long> versions = new HashMap<>();
    private final Set<Document> due = new LinkedHashSet<>();
    private boolean reading;

    /** {@code use} gets only results that hold for the text as it then is. */
    public Reconciler(
            Workspace workspace,
            Tasks tasks,
            LanguageSupport language,
            Function<Document, CompletableFuture<T>> read,
            BiConsumer<Document, T> use) {
        this.workspace = workspace;
        this.tasks = tasks;
        this.read = read;
        this.use = use;
        workspace.watch(this::opened, closed -> {
            versions.remove(closed);
            due.remove(closed);
        });
        language.onChange(() -> workspace.documents().forEach(this::request));
        // The modules that it uses may have been edited while it was out of sight.
        workspace.activeProperty().subscribe((left, now) -> {
            if (now != null && workspace.documents().stream().anyMatch(Document::isModified)) {
                request(now);
            }
        });
    }

    private void opened(Document document) {
        versions.put(document, 0L);
        document.onEdit(edit -> changed(document));
        document.originProperty().subscribe((before, now) -> changed(document));
        request(document);
    }

    private void changed(Document document) {
        Long awaited = versions.computeIfPresent(document, (open, version) -> version + 1);
        due.remove(document);
        tasks.after(PAUSE, () -> {
            if (awaited != null && awaited.equals(versions.get(document))) {
                request(document);
            }
        });
    }

    private void request(Document document) {
        due.add(document);
        next();
    }

    private void next() {
        if (reading || due.isEmpty()) {
            return;
        }
        Document document =
                workspace.active().filter(due::contains).orElse(due.iterator().next());
        due.remove(document);
        Long version = versions.get(document);
        reading = true;
        Tasks.forget(read.apply(document)
                .thenAccept(result -> {
                    if (version != null && version.equals(versions.get(document))) {
                        use.accept(document, result);
                    }
                })
                .whenComplete((nothing, fault) -> {
                    reading = false;
                    next();
                }));
    }
}
