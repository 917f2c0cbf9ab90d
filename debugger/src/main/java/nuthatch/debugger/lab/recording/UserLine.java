package nuthatch.debugger.lab.recording;

import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** A line of the user's own code, as reached from one chain of such lines. There is one object for each, and it equals no other. */
final class UserLine {
    record Key(@Nullable UserLine caller, HostPosition place) {}

    final @Nullable UserLine caller;
    final HostPosition place;

    /** How many of the user's functions are in progress, its own included. */
    final int depth;

    /** The site of the first call of the API that it has made. When that comes again, the line is running anew. */
    @Nullable
    RecordedSite firstCall;

    UserLine(Key key) {
        caller = key.caller();
        place = key.place();
        depth = caller == null ? 1 : caller.depth + 1;
    }

    /** Whether this runs during another line. Everything runs during null. */
    boolean isCalledFrom(@Nullable UserLine other) {
        UserLine outer = caller;
        while (outer != null && other != null && outer.depth > other.depth) {
            outer = outer.caller;
        }
        return other == null || other.equals(outer);
    }
}
