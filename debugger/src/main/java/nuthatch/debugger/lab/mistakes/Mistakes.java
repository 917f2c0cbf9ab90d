package nuthatch.debugger.lab.mistakes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Narrator;

/** The mistakes of one run, in the order found. A place is accused of each kind once. */
public final class Mistakes {
    private record Key(Mistake.Kind kind, Place place) {}

    private final Map<Key, Mistake> found = new LinkedHashMap<>();

    private final List<HostListener> detectors;

    /** The ledger and the narrator must get each event before this does. A snippet is code that has no {@code main}. */
    public Mistakes(Ledger ledger, Narrator narrator, boolean isSnippet) {
        Reports reports = new Reports(this, ledger);
        detectors = List.of(
                reports,
                new Failures(this, ledger, reports),
                new Leftovers(this, ledger, isSnippet),
                new Balance(this, ledger, narrator),
                new References(this),
                new Natives(this, ledger));
    }

    public void check(HostEvent event) {
        detectors.forEach(event::sendTo);
    }

    public List<Mistake> all() {
        return List.copyOf(found.values());
    }

    public int count() {
        return found.size();
    }

    boolean has(Mistake.Kind kind, Place place) {
        return found.containsKey(new Key(kind, place));
    }

    void add(Mistake.Kind kind, Place place, Supplier<String> explanation) {
        found.computeIfAbsent(new Key(kind, place), key -> new Mistake(kind, place, explanation.get()));
    }
}
