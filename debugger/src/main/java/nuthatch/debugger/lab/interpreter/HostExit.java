package nuthatch.debugger.lab.interpreter;

import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.HostFault;
import org.jspecify.annotations.Nullable;

/**
 * How a run has ended.
 *
 * @param status what {@code main} returned, or 1 after a fault
 */
public record HostExit(
        int status, HostPosition place, @Nullable HostFault fault) {}
