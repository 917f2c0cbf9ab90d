package nuthatch.ide.breakpoints;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.session.ThrowFilter;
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

    /** What a marker stands for, with the line that it had when the text was last as in the file. */
    private record Marked(int savedLine, Rule rule) {}

    private final Workspace workspace;
    private final Map<Document, Map<Marker, Marked>> inOpenDocuments = new HashMap<>();
    private final List<Breakpoint> inClosedFiles = new ArrayList<>();
    private final ObservableList<Breakpoint> all = FXCollections.observableArrayList();
    private final ObservableList<Breakpoint> allView = FXCollections.unmodifiableObservableList(all);
    private final ObservableList<Breakpoint> inFiles = FXCollections.observableArrayList();
    private final ObservableList<Breakpoint> inFilesView = FXCollections.unmodifiableObservableList(inFiles);
    private final ObservableList<StopPoint> withoutLine = FXCollections.observableArrayList();
    private final ObservableList<StopPoint> withoutLineView = FXCollections.unmodifiableObservableList(withoutLine);
    private final ObjectProperty<Set<ThrowFilter>> throwFilters =
            new SimpleObjectProperty<>(Set.of(ThrowFilter.UNCAUGHT));
    private final ObjectProperty<Map<StopPoint, String>> unbound = new SimpleObjectProperty<>(Map.of());

    public Breakpoints(Workspace workspace) {
        this.workspace = workspace;
        workspace.watch(this::opened, this::closed);
    }

    /** Those on lines, sorted by file and line. It changes only when one is added, removed, moved or edited. */
    public ObservableList<Breakpoint> all() {
        return allView;
    }

    /** Those in files, on the lines that they have on disk: what to store, and later to {@link #put} back. */
    public ObservableList<Breakpoint> inFiles() {
        return inFilesView;
    }

    /** Those on calls and on writes, oldest first. */
    public ObservableList<StopPoint> withoutLine() {
        return withoutLineView;
    }

    public ObjectProperty<Set<ThrowFilter>> throwFilters() {
        return throwFilters;
    }

    /** Those that the running script cannot hit, or not yet, each with the reason. */
    public ObjectProperty<Map<StopPoint, String>> unbound() {
        return unbound;
    }

    public Optional<Breakpoint> at(Origin origin, int line) {
        int index = Collections.binarySearch(all, new Breakpoint(origin, line), BY_PLACE);
        return index < 0 ? Optional.empty() : Optional.of(all.get(index));
    }

    public void toggle(Document document, int line) {
        at(document.origin(), line).ifPresentOrElse(this::remove, () -> put(new Breakpoint(document.origin(), line)));
    }

    /** Adds a breakpoint, or gives its rule to the one in its place. Its file need not be open. */
    public void put(StopPoint point) {
        if (point instanceof Breakpoint breakpoint) {
            workspace
                    .find(breakpoint.origin())
                    .ifPresentOrElse(document -> mark(document, breakpoint), () -> keep(breakpoint));
            publish();
        } else if (withoutLine.stream().anyMatch(point::isInPlaceOf)) {
            withoutLine.replaceAll(old -> old.isInPlaceOf(point) ? point : old);
        } else {
            withoutLine.add(point);
        }
    }

    /** Moves a breakpoint in one change, unless the other line has one of its own. */
    public void move(Breakpoint breakpoint, int line) {
        if (all.contains(breakpoint) && at(breakpoint.origin(), line).isEmpty()) {
            discard(breakpoint::isInPlaceOf);
            put(breakpoint.onLine(line));
        }
    }

    public void remove(StopPoint point) {
        removeIf(point::isInPlaceOf);
    }

    public void removeIf(Predicate<StopPoint> unwanted) {
        discard(unwanted);
        publish();
    }

    private void discard(Predicate<StopPoint> unwanted) {
        withoutLine.removeIf(unwanted);
        inClosedFiles.removeIf(unwanted);
        inOpenDocuments.forEach((document, markers) -> {
            for (Marker marker : List.copyOf(markers.keySet())) {
                if (unwanted.test(breakpointOf(document, marker))) {
                    marker.release();
                    markers.remove(marker);
                }
            }
        });
    }

    private void opened(Document document) {
        inOpenDocuments.put(document, new LinkedHashMap<>());
        for (Breakpoint kept : inClosedFiles) {
            if (kept.origin().equals(document.origin())) {
                mark(document, kept);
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
        asInFile(document).forEach(this::keep);
        inOpenDocuments.remove(document);
        publish();
    }

    private void keep(Breakpoint breakpoint) {
        if (breakpoint.origin() instanceof Origin.OnDisk) {
            inClosedFiles.removeIf(breakpoint::isInPlaceOf);
            inClosedFiles.add(breakpoint);
        }
    }

    private void mark(Document document, Breakpoint breakpoint) {
        int line = Math.min(breakpoint.line(), document.lineCount() - 1);
        Map<Marker, Marked> markers = markersOf(document);
        if (markers.keySet().stream().noneMatch(marker -> marker.position().line() == line)) {
            markers.put(document.markers().onLine(line), new Marked(line, breakpoint.rule()));
        }
        markers.replaceAll((marker, marked) ->
                marker.position().line() == line ? new Marked(marked.savedLine(), breakpoint.rule()) : marked);
    }

    private void publish() {
        var current = new ArrayList<>(inClosedFiles);
        var saved = new ArrayList<>(inClosedFiles);
        inOpenDocuments.forEach((document, markers) -> {
            markers.keySet().forEach(marker -> current.add(breakpointOf(document, marker)));
            if (!document.isModified()) {
                markers.replaceAll(
                        (marker, marked) -> new Marked(marker.position().line(), marked.rule()));
            }
            asInFile(document).forEach(saved::add);
        });
        update(inFiles, saved);
        update(all, current);
    }

    /** Of those that an edit has brought onto one line, the oldest counts. */
    private static void update(ObservableList<Breakpoint> list, List<Breakpoint> breakpoints) {
        var places = new TreeSet<>(BY_PLACE);
        places.addAll(breakpoints);
        if (!List.copyOf(places).equals(list)) {
            list.setAll(places);
        }
    }

    private Stream<Breakpoint> asInFile(Document document) {
        return document.origin() instanceof Origin.OnDisk file
                ? markersOf(document).values().stream()
                        .map(marked -> new Breakpoint(file, marked.savedLine(), marked.rule()))
                : Stream.empty();
    }

    private Breakpoint breakpointOf(Document document, Marker marker) {
        Rule rule = requireNonNull(markersOf(document).get(marker)).rule();
        return new Breakpoint(document.origin(), marker.position().line(), rule);
    }

    private Map<Marker, Marked> markersOf(Document document) {
        return requireNonNull(inOpenDocuments.get(document));
    }
}
