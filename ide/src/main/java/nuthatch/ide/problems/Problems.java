package nuthatch.ide.problems;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Markers;
import nuthatch.ide.document.Origin;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.text.Text;
import nuthatch.ide.workspace.Workspace;

/** The problems of all open scripts. Each is checked when it opens, and again whenever typing pauses. */
public final class Problems {
    private static final Duration PAUSE = Duration.ofMillis(350);

    private final Tasks tasks;
    private final Map<Document, Watch> watches = new LinkedHashMap<>();
    private final ObservableList<Problem> all = FXCollections.observableArrayList();
    private final ObservableList<Problem> allView = FXCollections.unmodifiableObservableList(all);

    public Problems(Workspace workspace, Tasks tasks) {
        this.tasks = tasks;
        workspace.watch(this::opened, this::closed);
    }

    /** In the order of the documents, and then of their text. */
    public ObservableList<Problem> all() {
        return allView;
    }

    List<Problem> in(Document document) {
        Watch watch = watches.get(document);
        return watch == null ? List.of() : watch.problems;
    }

    private void opened(Document document) {
        var watch = new Watch(document);
        watches.put(document, watch);
        document.onEdit(edit -> watch.changed());
        document.originProperty().subscribe((before, now) -> watch.changed());
        watch.check();
    }

    private void closed(Document document) {
        watches.remove(document);
        publish();
    }

    private void publish() {
        List<Problem> current = watches.values().stream()
                .flatMap(watch -> watch.problems.stream())
                .toList();
        if (!current.equals(all)) {
            all.setAll(current);
        }
    }

    /** Runs at most one check of a document at a time, and drops the result of one that an edit has overtaken. */
    private final class Watch {
        private final Document document;
        private List<Problem> problems = List.of();
        private long version;
        private boolean checking;

        Watch(Document document) {
            this.document = document;
        }

        void changed() {
            long awaited = ++version;
            tasks.after(PAUSE, () -> {
                if (awaited == version && !checking && watches.containsKey(document)) {
                    check();
                }
            });
        }

        void check() {
            long checked = version;
            Origin origin = document.origin();
            Text text = document.text();
            checking = true;
            Tasks.forget(tasks.inBackground(
                            () -> origin.isScript() ? Checker.check(origin, text) : List.<Checker.Finding>of())
                    .whenComplete((findings, fault) -> checking = false)
                    .thenAccept(findings -> {
                        if (checked == version) {
                            replace(findings);
                        } else {
                            changed();
                        }
                    }));
        }

        private void replace(List<Checker.Finding> findings) {
            problems.forEach(Problem::release);
            Markers markers = document.markers();
            problems = findings.stream()
                    .map(found -> new Problem(
                            document, found.diagnostic(), markers.at(found.start()), markers.at(found.end())))
                    .toList();
            publish();
        }
    }
}
