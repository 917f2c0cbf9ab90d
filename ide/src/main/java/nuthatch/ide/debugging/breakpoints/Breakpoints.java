package nuthatch.ide.debugging.breakpoints;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;

/** All breakpoints. Those of an open document move with its edits, and those of a file outlive its tab. */
public final class Breakpoints {

    private final Map<Document, Map<BreakpointMarker, SavedBreakpoint>> inOpenDocuments = new LinkedHashMap<>();
    private final Map<Origin, Map<LinePlace, SavedBreakpoint>> inClosedFiles = new HashMap<>();
    private final SortedBreakpoints all = new SortedBreakpoints();
    private final SortedBreakpoints inFiles = new SortedBreakpoints();

    private final ObservableList<StopPoint> withoutLine = FXCollections.observableArrayList();
    private final ObservableList<StopPoint> withoutLineView = FXCollections.unmodifiableObservableList(withoutLine);
    private final ObjectProperty<Set<ThrowFilter>> throwFilters =
            new SimpleObjectProperty<>(Set.of(ThrowFilter.UNCAUGHT));
    private final ObjectProperty<Map<StopPoint, String>> unbound = new SimpleObjectProperty<>(Map.of());

    public Breakpoints(Workspace workspace) {
        workspace.watch(this::opened, this::closed);
    }

    /**
     * The breakpoints on lines, sorted by file and line. The list changes only when one is added, removed, moved or
     * edited.
     */
    public ObservableList<Breakpoint> all() {
        return all.view();
    }

    /** Those in files, on the lines that they have on disk. */
    public ObservableList<Breakpoint> inFiles() {
        return inFiles.view();
    }

    /** What to store for a file, and later to {@link #restore}: its share of {@link #inFiles}. */
    public List<SavedBreakpoint> savedIn(Origin file) {
        var byPlace = new TreeMap<LinePlace, SavedBreakpoint>();
        saved(file).forEach(each -> byPlace.putIfAbsent(each.place(), each));
        return List.copyOf(byPlace.values());
    }

    /** The function breakpoints and data breakpoints, oldest first. */
    public ObservableList<StopPoint> withoutLine() {
        return withoutLineView;
    }

    public ObjectProperty<Set<ThrowFilter>> throwFilters() {
        return throwFilters;
    }

    /** The breakpoints that the running script cannot hit, or not yet, each with the reason. */
    public ObjectProperty<Map<StopPoint, String>> unbound() {
        return unbound;
    }

    /** That of the whole line or, if there is none, the first on a lambda. */
    public Optional<Breakpoint> at(Origin origin, int line) {
        return on(origin, line).stream().findFirst();
    }

    /** That of the whole line first, and then those on its lambdas. */
    List<Breakpoint> on(Origin origin, int line) {
        return all.on(origin, line);
    }

    /** Removes all the breakpoints of a line or, if it has none, adds one. */
    public void toggle(Document document, int line) {
        List<Breakpoint> present = on(document.origin(), line);
        if (present.isEmpty()) {
            put(new Breakpoint(document.origin(), line));
        } else {
            removeIf(point -> present.stream().anyMatch(point::isInPlaceOf));
        }
    }

    /** Adds a breakpoint. If there is one in its place already, that gets its rule. Its file need not be open. */
    public void put(StopPoint point) {
        if (point instanceof Breakpoint breakpoint) {
            putAll(List.of(breakpoint));
        } else if (withoutLine.stream().anyMatch(point::isInPlaceOf)) {
            withoutLine.replaceAll(old -> old.isInPlaceOf(point) ? point : old);
        } else {
            withoutLine.add(point);
        }
    }

    /** The same for many, in one change. */
    public void putAll(List<Breakpoint> breakpoints) {
        restore(breakpoints.stream()
                .collect(Collectors.groupingBy(
                        Breakpoint::origin, Collectors.mapping(SavedBreakpoint::withNewId, Collectors.toList()))));
    }

    /** The same for those that have ids already. Of several in one place, the last gives the rule. */
    public void restore(Map<Origin, List<SavedBreakpoint>> byOrigin) {
        byOrigin.forEach((origin, ofOne) ->
                documentOf(origin).ifPresentOrElse(document -> mark(document, ofOne), () -> keep(origin, ofOne)));
        publish(byOrigin.keySet());
    }

    /** Moves a breakpoint in one change, unless the other line has one of its own. */
    public void move(Breakpoint breakpoint, int line) {
        Origin origin = breakpoint.origin();
        if (at(origin, breakpoint.line()).equals(Optional.of(breakpoint))
                && at(origin, line).isEmpty()) {
            discard(origin, breakpoint::isInPlaceOf);
            put(breakpoint.onLine(line));
        }
    }

    public void remove(StopPoint point) {
        removeIf(point::isInPlaceOf);
    }

    public void removeIf(Predicate<StopPoint> unwanted) {
        withoutLine.removeIf(unwanted);
        Set<Origin> origins =
                all().stream().filter(unwanted).map(Breakpoint::origin).collect(Collectors.toSet());
        origins.forEach(origin -> discard(origin, unwanted));
        publish(origins);
    }

    private void discard(Origin origin, Predicate<StopPoint> unwanted) {
        Optional.ofNullable(inClosedFiles.get(origin))
                .ifPresent(kept -> kept.values().removeIf(each -> unwanted.test(breakpointOf(origin, each))));
        documentOf(origin).ifPresent(document -> {
            for (BreakpointMarker marker : List.copyOf(markersOf(document).keySet())) {
                if (unwanted.test(breakpointOf(document, marker))) {
                    marker.release();
                    markersOf(document).remove(marker);
                }
            }
        });
    }

    private void opened(Document document) {
        inOpenDocuments.put(document, new LinkedHashMap<>());
        mark(document, kept(document.origin()));
        inClosedFiles.remove(document.origin());
        publish(document);
        document.onEdit(edit -> {
            markersOf(document).keySet().forEach(marker -> marker.follow(edit));
            publish(document);
        });
        document.encodingProperty().subscribe((before, now) -> publish(document));
        document.modifiedProperty().subscribe((was, now) -> publish(document));
        document.originProperty().subscribe((before, now) -> {
            inClosedFiles.remove(now);
            publish(Set.of(before, now));
        });
    }

    /** Unsaved edits are gone once a document closes, so its breakpoints go back to their lines in the file. */
    private void closed(Document document) {
        keep(document.origin(), asInFile(document));
        inOpenDocuments.remove(document);
        publish(document);
    }

    private void keep(Origin origin, Collection<SavedBreakpoint> breakpoints) {
        if (origin instanceof Origin.OnDisk) {
            breakpoints.forEach(each -> inClosedFiles
                    .computeIfAbsent(origin, first -> new LinkedHashMap<>())
                    .merge(each.place(), each, (old, added) -> old.with(added.rule())));
        }
    }

    private Collection<SavedBreakpoint> kept(Origin origin) {
        return inClosedFiles.getOrDefault(origin, Map.of()).values();
    }

    private void mark(Document document, Collection<SavedBreakpoint> breakpoints) {
        var added = new HashMap<LinePlace, SavedBreakpoint>();
        breakpoints.forEach(each -> added.put(
                new LinePlace(
                        Math.min(each.line(), document.lineCount() - 1),
                        each.place().column()),
                each));
        Map<BreakpointMarker, SavedBreakpoint> markers = markersOf(document);
        markers.replaceAll((marker, old) ->
                old.with(added.getOrDefault(marker.place(), old).rule()));
        markers.keySet().forEach(marker -> added.remove(marker.place()));
        added.forEach((place, each) -> markers.put(new BreakpointMarker(document, place), each.at(place)));
    }

    private void publish(Document document) {
        publish(Set.of(document.origin()));
    }

    /**
     * Updates the lists for these texts. If an edit has brought several breakpoints to one place, only the oldest is
     * listed.
     */
    private void publish(Set<Origin> origins) {
        inFiles.update(origins, this::asSaved);
        all.update(origins, origin -> documentOf(origin).map(this::asShown).orElseGet(() -> asSaved(origin)));
    }

    private Stream<Breakpoint> asSaved(Origin origin) {
        return saved(origin).stream().map(each -> breakpointOf(origin, each));
    }

    private Collection<SavedBreakpoint> saved(Origin origin) {
        return documentOf(origin).map(this::asInFile).orElseGet(() -> kept(origin));
    }

    private Stream<Breakpoint> asShown(Document document) {
        return markersOf(document).keySet().stream().map(marker -> breakpointOf(document, marker));
    }

    /**
     * A document's breakpoints, on the lines that they have in its file. If it has no unsaved edits, their current
     * lines are first noted as those.
     */
    private Collection<SavedBreakpoint> asInFile(Document document) {
        if (!document.isModified()) {
            markersOf(document).replaceAll((marker, old) -> old.at(marker.place()));
        }
        return document.origin() instanceof Origin.OnDisk ? markersOf(document).values() : List.of();
    }

    private static Breakpoint breakpointOf(Origin origin, SavedBreakpoint saved) {
        return new Breakpoint(origin, saved.line(), saved.place().column(), saved.rule());
    }

    private Breakpoint breakpointOf(Document document, BreakpointMarker marker) {
        BreakpointRule rule = requireNonNull(markersOf(document).get(marker)).rule();
        LinePlace place = marker.place();
        return new Breakpoint(document.origin(), place.line(), place.column(), rule);
    }

    /** The workspace is not asked, since it has all of several that open together before it tells of the first. */
    private Optional<Document> documentOf(Origin origin) {
        return inOpenDocuments.keySet().stream()
                .filter(open -> open.origin().equals(origin))
                .findFirst();
    }

    private Map<BreakpointMarker, SavedBreakpoint> markersOf(Document document) {
        return requireNonNull(inOpenDocuments.get(document));
    }
}
