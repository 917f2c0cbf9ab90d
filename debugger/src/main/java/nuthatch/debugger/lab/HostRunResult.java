package nuthatch.debugger.lab;

import java.util.List;
import nuthatch.debugger.lab.mistakes.Mistake;
import org.jspecify.annotations.Nullable;

/**
 * The result of running a host program to its end.
 *
 * @param status what {@code main} returned, or 1 after a fault
 * @param output all that was printed, as text
 * @param fault why the run could not go on, if it could not
 */
public record HostRunResult(
        int status,
        String output,
        List<Mistake> mistakes,
        @Nullable HostError fault) {}
