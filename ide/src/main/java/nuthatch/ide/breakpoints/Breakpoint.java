package nuthatch.ide.breakpoints;

import nuthatch.ide.document.Location;
import nuthatch.ide.document.Origin;
import nuthatch.ide.text.Position;

/**
 * A line to stop at.
 *
 * @param line from 0, in the text as the editor has it now
 */
public record Breakpoint(Origin origin, int line) {
    public Location location() {
        return new Location(origin, new Position(line, 0));
    }
}
