package nuthatch.debugger.session;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Where and why a script has paused.
 *
 * @param frame the thread's innermost frame that is a script's or, if the host's own code has paused, its innermost of all
 * @param description the thrown value, the write that was watched, or why a condition failed; else empty
 * @param breakpoints the ids of those that were hit
 * @param thrown the value of a throw, to be opened
 * @param inHost whether it is the host's own code that has paused, as that of a Stack Lab program can
 * @param timeline null if the run cannot go back
 * @param gameFrame the number of the game's frame, which is 0 in the main script; empty if no frames are run
 */
public record Stop(
        Reason reason,
        int threadId,
        StackFrame frame,
        String description,
        List<Integer> breakpoints,
        @Nullable DebugVariable thrown,
        boolean inHost,
        @Nullable Timeline timeline,
        OptionalLong gameFrame) {
    public enum Reason {
        /** Also on going back as far as the history reaches. */
        ENTRY,
        /** Also on arriving at the line to run to. */
        STEP,
        PAUSE,
        BREAKPOINT,
        FUNCTION_BREAKPOINT,
        /** Just after the write. */
        DATA_BREAKPOINT,
        /** No frame has unwound yet, and no handler has run. */
        UNCAUGHT_THROW,
        CAUGHT_THROW,
        /** Just after the error has been printed. */
        LOGGED_ERROR,
        /** Just before a test prints something other than it should. */
        UNEXPECTED_OUTPUT,
        /** Just after the write that {@link ReverseExecution#whoSet} has looked for. */
        WRITE,
        /** At the start of a call that has been restarted, by Restart Frame or for an edit. */
        RESTART,
        /** At a time that was asked for. */
        HISTORY
    }

    public boolean inPast() {
        return timeline != null && timeline.inPast();
    }
}
