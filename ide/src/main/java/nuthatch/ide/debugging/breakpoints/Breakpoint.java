package nuthatch.ide.debugging.breakpoints;

import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.vm.analysis.text.Position;

/**
 * A line to stop at.
 *
 * @param line from 0, in the text as the editor has it now
 */
public record Breakpoint(Origin origin, int line, BreakpointRule rule) implements StopPoint {
    public Breakpoint(Origin origin, int line) {
        this(origin, line, BreakpointRule.ALWAYS);
    }

    @Override
    public Breakpoint with(BreakpointRule rule) {
        return new Breakpoint(origin, line, rule);
    }

    public Breakpoint onLine(int other) {
        return new Breakpoint(origin, other, rule);
    }

    @Override
    public String title() {
        return origin.name() + ":" + (line + 1);
    }

    public Location location() {
        return new Location(origin, new Position(line, 0));
    }
}
