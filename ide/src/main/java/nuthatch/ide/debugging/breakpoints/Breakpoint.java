package nuthatch.ide.debugging.breakpoints;

import static nuthatch.debugger.session.BreakpointSpec.Line.WHOLE_LINE;

import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.vm.analysis.text.Position;

/**
 * A line to stop at, or a lambda on it.
 *
 * @param line from 0, in the text as the editor has it now
 * @param column where the lambda starts, from 0; or {@code WHOLE_LINE}. It is in the bytes of the file, so that a session can
 *     be given it while the file is closed
 */
public record Breakpoint(Origin origin, int line, int column, BreakpointRule rule) implements StopPoint {
    public Breakpoint(Origin origin, int line, BreakpointRule rule) {
        this(origin, line, WHOLE_LINE, rule);
    }

    public Breakpoint(Origin origin, int line) {
        this(origin, line, BreakpointRule.ALWAYS);
    }

    @Override
    public Breakpoint with(BreakpointRule rule) {
        return new Breakpoint(origin, line, column, rule);
    }

    public boolean isOnLambda() {
        return column != WHOLE_LINE;
    }

    LinePlace place() {
        return new LinePlace(line, column);
    }

    /** The same rule on the whole of another line. */
    public Breakpoint onLine(int other) {
        return new Breakpoint(origin, other, rule);
    }

    @Override
    public String title() {
        return origin.name() + ":" + (line + 1) + (isOnLambda() ? ":" + (column + 1) : "");
    }

    public Location location() {
        return new Location(origin, new Position(line, 0));
    }
}
