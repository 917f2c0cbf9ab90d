package nuthatch.ide.lab.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Subscription;
import nuthatch.ide.model.document.TextMarker;

/** The breakpoints of host code. They move with edits. */
public final class HostBreakpoints {
    private final Map<HostSource, List<TextMarker>> markers = new HashMap<>();
    private final LongProperty changes = new SimpleLongProperty();

    /** Takes a line of the editor. */
    public void toggle(HostSource source, int line) {
        List<TextMarker> all = markers.computeIfAbsent(source, first -> new ArrayList<>());
        List<TextMarker> there =
                all.stream().filter(marker -> marker.position().line() == line).toList();
        if (there.isEmpty()) {
            all.add(source.document().markers().onLine(line));
        }
        there.forEach(TextMarker::release);
        all.removeAll(there);
        changes.set(changes.get() + 1);
    }

    /** Takes a line of the editor. */
    public boolean isSet(HostSource source, int line) {
        return markers.getOrDefault(source, List.of()).stream()
                .anyMatch(marker -> marker.position().line() == line);
    }

    public Set<RunDriver.Breakpoint> in(Predicate<HostSource> sources) {
        return markers.entrySet().stream()
                .filter(entry -> sources.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream()
                        .map(marker -> new RunDriver.Breakpoint(
                                entry.getKey().file(), marker.position().line() + 1)))
                .collect(Collectors.toUnmodifiableSet());
    }

    public void forget(Predicate<HostSource> sources) {
        markers.keySet().removeIf(sources);
    }

    public Subscription onToggle(Runnable listener) {
        return changes.subscribe((before, now) -> listener.run());
    }
}
