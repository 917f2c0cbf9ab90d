package nuthatch.ide.debugging.breakpoints;

import static nuthatch.debugger.session.BreakpointSpec.Line.WHOLE_LINE;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.ide.model.document.Origin;

/** Breakpoints in the order of their files and lines. A change sorts only those of the files that it concerns. */
final class SortedBreakpoints {
    private static final Comparator<Origin> BY_NAME =
            Comparator.comparing(Origin::name).thenComparing(Origin::fullName);

    private final SortedMap<Origin, SortedMap<LinePlace, Breakpoint>> byOrigin = new TreeMap<>(BY_NAME);
    private final ObservableList<Breakpoint> list = FXCollections.observableArrayList();
    private final ObservableList<Breakpoint> view = FXCollections.unmodifiableObservableList(list);

    ObservableList<Breakpoint> view() {
        return view;
    }

    List<Breakpoint> on(Origin origin, int line) {
        SortedMap<LinePlace, Breakpoint> places = byOrigin.get(origin);
        return places == null
                ? List.of()
                : List.copyOf(places.subMap(new LinePlace(line, WHOLE_LINE), new LinePlace(line + 1, WHOLE_LINE))
                        .values());
    }

    /**
     * Replaces the breakpoints of some texts, in one change of the list. Of several in one place, only the first is
     * kept.
     */
    void update(Set<Origin> origins, Function<Origin, Stream<Breakpoint>> current) {
        boolean changed = false;
        for (Origin origin : origins) {
            var lines = new TreeMap<LinePlace, Breakpoint>();
            current.apply(origin).forEach(breakpoint -> lines.putIfAbsent(breakpoint.place(), breakpoint));
            changed |= lines.isEmpty() ? byOrigin.remove(origin) != null : !lines.equals(byOrigin.put(origin, lines));
        }
        if (changed) {
            list.setAll(byOrigin.values().stream()
                    .flatMap(lines -> lines.values().stream())
                    .toList());
        }
    }
}
