package nuthatch.debugger.lab;

import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.machine.Ending;
import nuthatch.debugger.lab.memory.Fault;
import org.jspecify.annotations.Nullable;

/** Something that stops a host program, with its place. */
public record Problem(Place place, String message) {
    static @Nullable Problem of(Ending ending) {
        Fault fault = ending.fault();
        return fault == null ? null : new Problem(ending.place(), String.valueOf(fault.getMessage()));
    }
}
