package nuthatch.ide.breakpoints;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Marker;
import nuthatch.ide.document.Origin;
import nuthatch.ide.workspace.Workspace;

/** All breakpoints. Those of an open document move with its edits, and those of a file outlive its tab. */
public final class Breakpoints {
    private static final Comparator<Breakpoint> BY_PLACE = Comparator.comparing(
                    (Breakpoint breakpoint) -> breakpoint.origin().name())
            .thenComparing(breakpoint -> breakpoint.origin().toString())
            .thenComparingInt(Breakpoint::line);

    /** For each open document, its markers, each with the line that it had when the text was last as in the file. */
    private final Map<Document, Map<Marker, Integer>> inOpenDocuments = new HashMap<>();

    private final Set<Breakpoint> inClosedFiles = new HashSet<>();
    private final ObservableList<Breakpoint> all = FXCollections.observableArrayList();
    private final ObservableList<Breakpoint> allView = FXCollections.unmodifiableObservableList(all);

    public Breakpoints(Workspace workspace) {
        workspace.watch(this::opened, this::closed);
    }

    /** Sorted by file and line. It changes only when a breakpoint is added, removed or moved. */
    public ObservableList<Breakpoint> all() {
        return allView;
    }

    public boolean isSet(Document document, int line) {
        return Collections.binarySearch(all, new Breakpoint(document.origin(), line), BY_PLACE) >= 0;
    }

    public void toggle(Document document, int line) {
        if (isSet(document, line)) {
            remove(new Breakpoint(document.origin(), line)::equals);
        } else {
            mark(document, line);
            publish();
        }
    }

    public void remove(Predicate<Breakpoint> unwanted) {
        inClosedFiles.removeIf(unwanted);
        inOpenDocuments.forEach((document, markers) -> {
            for (Marker marker : List.copyOf(markers.keySet())) {
                if (unwanted.test(at(document, marker))) {
                    marker.release();
                    markers.remove(marker);
                }
            }
        });
        publish();
    }

    private void opened(Document document) {
        inOpenDocuments.put(document, new HashMap<>());
        for (Breakpoint kept : inClosedFiles) {
            if (kept.origin().equals(document.origin())) {
                mark(document, Math.min(kept.line(), document.lineCount() - 1));
            }
        }
        document.onEdit(edit -> publish());
        document.modifiedProperty().subscribe((was, now) -> publish());
        document.originProperty().subscribe(origin -> {
            inClosedFiles.removeIf(kept -> kept.origin().equals(origin));
            publish();
        });
    }

    /** Unsaved edits are gone once a document closes, so its breakpoints go back to their lines in the file. */
    private void closed(Document document) {
        Map<Marker, Integer> markers = requireNonNull(inOpenDocuments.remove(document));
        if (document.origin() instanceof Origin.OnDisk file) {
            markers.values().forEach(savedLine -> inClosedFiles.add(new Breakpoint(file, savedLine)));
        }
        publish();
    }

    private void mark(Document document, int line) {
        requireNonNull(inOpenDocuments.get(document)).put(document.markers().onLine(line), line);
    }

    private void publish() {
        var current = new HashSet<>(inClosedFiles);
        inOpenDocuments.forEach((document, markers) -> {
            markers.keySet().forEach(marker -> current.add(at(document, marker)));
            if (!document.isModified()) {
                markers.replaceAll((marker, savedLine) -> marker.position().line());
            }
        });
        List<Breakpoint> sorted = current.stream().sorted(BY_PLACE).toList();
        if (!sorted.equals(all)) {
            all.setAll(sorted);
        }
    }

    private static Breakpoint at(Document document, Marker marker) {
        return new Breakpoint(document.origin(), marker.position().line());
    }
}
