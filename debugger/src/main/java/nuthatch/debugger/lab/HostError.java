package nuthatch.debugger.lab;

import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.interpreter.HostExit;
import nuthatch.debugger.lab.memory.HostFault;
import org.jspecify.annotations.Nullable;

/** Something that stops a host program, with its place. */
public record HostError(HostPosition place, String message) {
    static @Nullable HostError of(HostExit ending) {
        HostFault fault = ending.fault();
        return fault == null ? null : new HostError(ending.place(), String.valueOf(fault.getMessage()));
    }
}
