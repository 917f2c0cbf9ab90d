package nuthatch.ide.debugging.breakpoints;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static nuthatch.debugger.session.BreakpointSpec.Line.WHOLE_LINE;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint as of the last time that its text was as in the file. This is a stored format.
 *
 * @param column that of a {@link Breakpoint} on a lambda; absent for the whole line
 * @param id stays the same as it moves, so that two windows can tell it from another that comes to its line. One that was
 *     stored without an id is known by the line that it had then
 */
public record SavedBreakpoint(int line, @Nullable Integer column, BreakpointRule rule, String id) {
    public SavedBreakpoint {
        line = Math.max(0, line);
        column = column == null || column < 0 ? null : column;
        requireNonNull(rule);
        id = requireNonNullElse(id, Integer.toString(line));
    }

    static SavedBreakpoint withNewId(Breakpoint breakpoint) {
        return new SavedBreakpoint(
                breakpoint.line(),
                breakpoint.column(),
                breakpoint.rule(),
                Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    LinePlace place() {
        return new LinePlace(line, requireNonNullElse(column, WHOLE_LINE));
    }

    SavedBreakpoint at(LinePlace other) {
        return new SavedBreakpoint(other.line(), other.column(), rule, id);
    }

    SavedBreakpoint with(BreakpointRule other) {
        return new SavedBreakpoint(line, column, other, id);
    }
}
