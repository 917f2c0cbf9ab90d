package nuthatch.debugger.lab.mistakes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.tracking.SlotTracker;

/** Collects the mistakes of one run, in the order found. Each kind is reported once for a place. */
public final class MistakeFinder {
    private record Key(Mistake.Kind kind, HostPosition place) {}

    private final Map<Key, Mistake> found = new LinkedHashMap<>();

    private final List<HostListener> detectors;

    /** The tracker must get each event before this does. A snippet is code that has no {@code main}. */
    public MistakeFinder(SlotTracker tracker, boolean isSnippet) {
        DuplicateErrorCheck reports = new DuplicateErrorCheck(this, tracker);
        detectors = List.of(
                reports,
                new FailedCallCheck(this, tracker, reports),
                new StackLeakCheck(this, tracker, isSnippet),
                new MemoryLeakCheck(this),
                new ReferenceLeakCheck(this),
                new NativeFunctionCheck(this, tracker));
    }

    private MistakeFinder() {
        detectors = List.of();
    }

    /** One that looks for none. */
    public static MistakeFinder none() {
        return new MistakeFinder();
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

    boolean has(Mistake.Kind kind, HostPosition place) {
        return found.containsKey(new Key(kind, place));
    }

    void add(Mistake.Kind kind, HostPosition place, Supplier<String> explanation) {
        found.computeIfAbsent(new Key(kind, place), key -> new Mistake(kind, place, explanation.get()));
    }
}
