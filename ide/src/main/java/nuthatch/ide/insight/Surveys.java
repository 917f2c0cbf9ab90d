package nuthatch.ide.insight;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.util.Subscription;
import nuthatch.ide.document.Document;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.workspace.Workspace;
import nuthatch.vm.analysis.editor.Inquiry;
import nuthatch.vm.analysis.editor.Survey;

/** The latest survey of each open script. */
public final class Surveys {
    private final Map<Document, Survey> latest = new HashMap<>();
    private final List<BiConsumer<Document, Survey>> listeners = new ArrayList<>();

    public Surveys(Workspace workspace, Tasks tasks, Insight insight) {
        workspace.watch(opened -> {}, latest::remove);
        new Rereading<Survey>(
                workspace,
                tasks,
                insight,
                document -> document.origin().isScript()
                        ? insight.ask(document, Inquiry::survey)
                        : completedFuture(Survey.EMPTY),
                (document, survey) -> {
                    latest.put(document, survey);
                    List.copyOf(listeners).forEach(listener -> listener.accept(document, survey));
                });
    }

    /** It may be a few keys behind the text. */
    public Survey of(Document document) {
        return latest.getOrDefault(document, Survey.EMPTY);
    }

    /** Tells of each new survey, which then fits the text exactly. */
    public Subscription subscribe(BiConsumer<Document, Survey> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
