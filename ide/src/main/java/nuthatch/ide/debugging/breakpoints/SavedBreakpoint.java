package nuthatch.ide.debugging.breakpoints;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.ThreadLocalRandom;

/**
 * A breakpoint as of the last time that its text was as in the file. This is a stored format.
 *
 * @param id stays the same as it moves, so that two windows can tell it from another that comes to its line. One that was
 *     stored without an id is known by the line that it had then
 */
public record SavedBreakpoint(int line, BreakpointRule rule, String id) {
    public SavedBreakpoint {
        line = Math.max(0, line);
        requireNonNull(rule);
        id = requireNonNullElse(id, Integer.toString(line));
    }

    static SavedBreakpoint withNewId(Breakpoint breakpoint) {
        return new SavedBreakpoint(
                breakpoint.line(),
                breakpoint.rule(),
                Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    SavedBreakpoint onLine(int other) {
        return new SavedBreakpoint(other, rule, id);
    }

    SavedBreakpoint with(BreakpointRule other) {
        return new SavedBreakpoint(line, other, id);
    }
}
