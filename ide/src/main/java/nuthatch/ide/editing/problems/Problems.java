package nuthatch.ide.editing.problems;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.language.Reconciler;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Markers;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;

/** The problems of all open files. A script is checked when it opens and whenever typing pauses; those of C++ are handed in. */
public final class Problems {
    private final Workspace workspace;
    private final Map<Document, List<Problem>> byDocument = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final ObservableList<Problem> all = FXCollections.observableArrayList();
    private final ObservableList<Problem> allView = FXCollections.unmodifiableObservableList(all);

    public Problems(Workspace workspace, Tasks tasks, LanguageSupport language) {
        this.workspace = workspace;
        workspace.watch(opened -> {}, closed -> {
            byDocument.remove(closed);
            publish();
        });
        new Reconciler<List<LocatedDiagnostic>>(
                workspace,
                tasks,
                language,
                document -> document.origin().isScript()
                        ? language.check(document, LocatedDiagnostic::of)
                        : completedFuture(List.of()),
                (document, findings) -> {
                    if (!document.origin().isHostCode()) {
                        replace(document, findings);
                    }
                });
    }

    /** Errors first; otherwise in the order of the documents, and then of their text. */
    public ObservableList<Problem> all() {
        return allView;
    }

    public List<Problem> in(Document document) {
        return byDocument.getOrDefault(document, List.of());
    }

    /** The problems of each open file that has been checked. */
    Map<Origin, List<Problem>> checked() {
        Map<Origin, List<Problem>> checked = new HashMap<>();
        byDocument.forEach((document, found) -> checked.put(document.origin(), found));
        return checked;
    }

    /** Calls a listener whenever a file has been checked or closed. */
    void onCheck(Runnable listener) {
        listeners.add(listener);
    }

    /** Those that the character at a position is in. */
    public List<Problem> at(Document document, Position position) {
        return in(document).stream().filter(problem -> problem.covers(position)).toList();
    }

    /** Sets the problems of a document, which must be at places in its present text. */
    public void replace(Document document, List<LocatedDiagnostic> findings) {
        in(document).forEach(Problem::release);
        Markers markers = document.markers();
        byDocument.put(
                document,
                findings.stream()
                        .map(found -> new Problem(
                                document,
                                found.diagnostic(),
                                markers.at(document.clamp(found.start())),
                                markers.at(document.clamp(found.end()))))
                        .toList());
        publish();
    }

    private void publish() {
        List<Problem> current = workspace.documents().stream()
                .flatMap(document -> in(document).stream())
                .sorted(Comparator.comparing(problem -> !problem.diagnostic().isError()))
                .toList();
        if (!current.equals(all)) {
            all.setAll(current);
        }
        listeners.forEach(Runnable::run);
    }
}
