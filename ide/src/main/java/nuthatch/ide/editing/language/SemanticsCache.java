package nuthatch.ide.editing.language;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.util.Subscription;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.editor.DocumentSemantics;
import nuthatch.vm.analysis.editor.ProjectAnalysis;

/** The latest outline and semantic tokens of each open script. */
public final class SemanticsCache {
    private final Map<Document, DocumentSemantics> latest = new HashMap<>();
    private final List<BiConsumer<Document, DocumentSemantics>> listeners = new ArrayList<>();

    public SemanticsCache(Workspace workspace, Tasks tasks, LanguageSupport language) {
        workspace.watch(opened -> {}, latest::remove);
        new Reconciler<DocumentSemantics>(
                workspace,
                tasks,
                language,
                document -> document.origin().isScript()
                        ? language.ask(document, ProjectAnalysis::semantics)
                        : completedFuture(DocumentSemantics.EMPTY),
                (document, semantics) -> {
                    latest.put(document, semantics);
                    List.copyOf(listeners).forEach(listener -> listener.accept(document, semantics));
                });
    }

    /** The latest result for a document, which may be a few keystrokes behind its text. */
    public DocumentSemantics of(Document document) {
        return latest.getOrDefault(document, DocumentSemantics.EMPTY);
    }

    /** Tells of each new result, which then fits the text exactly. */
    public Subscription subscribe(BiConsumer<Document, DocumentSemantics> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
