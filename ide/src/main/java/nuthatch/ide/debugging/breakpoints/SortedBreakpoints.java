package nuthatch.ide.debugging.breakpoints;

import java.util.Comparator;
import java.util.Optional;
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

    private final SortedMap<Origin, SortedMap<Integer, Breakpoint>> byOrigin = new TreeMap<>(BY_NAME);
    private final ObservableList<Breakpoint> list = FXCollections.observableArrayList();
    private final ObservableList<Breakpoint> view = FXCollections.unmodifiableObservableList(list);

    ObservableList<Breakpoint> view() {
        return view;
    }

    Optional<Breakpoint> at(Origin origin, int line) {
        return Optional.ofNullable(byOrigin.get(origin)).map(lines -> lines.get(line));
    }

    /**
     * Replaces the breakpoints of some texts, in one change of the list. Of several on one line, only the first is
     * kept.
     */
    void update(Set<Origin> origins, Function<Origin, Stream<Breakpoint>> current) {
        boolean changed = false;
        for (Origin origin : origins) {
            var lines = new TreeMap<Integer, Breakpoint>();
            current.apply(origin).forEach(breakpoint -> lines.putIfAbsent(breakpoint.line(), breakpoint));
            changed |= lines.isEmpty() ? byOrigin.remove(origin) != null : !lines.equals(byOrigin.put(origin, lines));
        }
        if (changed) {
            list.setAll(byOrigin.values().stream()
                    .flatMap(lines -> lines.values().stream())
                    .toList());
        }
    }
}
