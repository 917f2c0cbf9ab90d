package nuthatch.debugger.lab.mistakes;

import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.tracking.Wording;

/** Reports the host's own memory that it has lost, which is mostly that of an instance without a release hook. */
record MemoryLeakCheck(MistakeFinder mistakes) implements HostListener {
    @Override
    public void leaked(HostEvent.Leaked event) {
        mistakes.add(
                Mistake.Kind.NEVER_FREED,
                event.place(),
                () -> "This allocates " + Wording.count(event.size(), "byte") + ", and the program ends with no "
                        + event.freer()
                        + " for it. The VM never frees what a pointer leads to: if an instance holds it, free it in a release hook.");
    }
}
