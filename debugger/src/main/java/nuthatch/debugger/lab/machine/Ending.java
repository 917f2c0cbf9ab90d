package nuthatch.debugger.lab.machine;

import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Fault;
import org.jspecify.annotations.Nullable;

/**
 * How a run has ended.
 *
 * @param status what {@code main} returned, or 1 after a fault
 */
public record Ending(int status, Place place, @Nullable Fault fault) {}
