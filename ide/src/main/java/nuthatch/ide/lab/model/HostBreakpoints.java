package nuthatch.ide.lab.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Subscription;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.TextMarker;

/** The breakpoints of host programs. They move with edits. */
public final class HostBreakpoints {
    private final Map<Document, List<TextMarker>> markers = new HashMap<>();
    private final LongProperty changes = new SimpleLongProperty();

    public void toggle(Document document, int line) {
        List<TextMarker> all = markers.computeIfAbsent(document, first -> new ArrayList<>());
        List<TextMarker> there =
                all.stream().filter(marker -> marker.position().line() == line).toList();
        if (there.isEmpty()) {
            all.add(document.markers().onLine(line));
        }
        there.forEach(TextMarker::release);
        all.removeAll(there);
        changes.set(changes.get() + 1);
    }

    public Set<Integer> linesIn(Document document) {
        return markers.getOrDefault(document, List.of()).stream()
                .map(marker -> marker.position().line())
                .collect(Collectors.toUnmodifiableSet());
    }

    public Subscription onToggle(Runnable listener) {
        return changes.subscribe((before, now) -> listener.run());
    }
}
