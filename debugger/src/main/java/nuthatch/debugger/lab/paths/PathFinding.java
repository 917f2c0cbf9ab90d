package nuthatch.debugger.lab.paths;

import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.picture.Picture;

/**
 * A mistake, or a hint that a function is not followed. Its sentences have code between backquotes.
 *
 * @param function empty for a call that is in none
 * @param start where it is, in chars of the source, up to {@code end}
 * @param help what is usually to be done about such a finding
 * @param path from the start of the function, with the stack after each step; the last is the mistake itself
 */
public record PathFinding(
        String id,
        String function,
        HostPosition place,
        int start,
        int end,
        String message,
        String help,
        List<Picture> path) {
    static final String NOT_FOLLOWED = "not-followed";

    /** Whether it only says that something is not followed. It then has no path. */
    public boolean isHint() {
        return id.equals(NOT_FOLLOWED);
    }
}
