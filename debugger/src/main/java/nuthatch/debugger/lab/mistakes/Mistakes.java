package nuthatch.debugger.lab.mistakes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Machine;
import nuthatch.debugger.lab.syntax.Place;

/** The mistakes of one run, in the order found. A place is accused of each kind once. */
public final class Mistakes {
    private record Key(Mistake.Kind kind, Place place) {}

    private final Map<Key, Mistake> found = new LinkedHashMap<>();

    /** Adds the detectors to a machine, which the others must already be observing. */
    public Mistakes(Machine machine, Ledger ledger, Wording wording, Narrator narrator, boolean isSnippet) {
        Reports reports = machine.observedBy(new Reports(this, ledger));
        machine.observedBy(new Failures(this, ledger, wording, narrator, reports));
        machine.observedBy(new Leftovers(this, ledger, wording, isSnippet));
        machine.observedBy(new Balance(this, ledger, wording, narrator));
        machine.observedBy(new References(this, wording, machine));
        machine.observedBy(new Natives(this, ledger, wording, machine));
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
