package nuthatch.debugger.session;

import java.util.List;

/**
 * Where a paused script is in its run, in ticks.
 *
 * @param start the oldest time that can be reached
 * @param end the furthest that the script has come
 * @param truncated whether the time before the start has been given up to save memory
 * @param marks oldest first; where they crowd, only some are kept
 * @param passed how many of the marks the script has come to
 * @param events the number of the next throw, print or effect
 */
public record Timeline(
        long start,
        Moment here,
        long end,
        boolean inPast,
        boolean truncated,
        List<Mark> marks,
        int passed,
        long events) {
    public long now() {
        return here.tick();
    }

    /** Whether a moment lies between here and the present. Within this tick, that is known only of events and of this frame. */
    public boolean isAhead(Moment moment) {
        if (moment.phase() == Moment.Phase.EVENT) {
            return inPast && moment.place() >= events;
        }
        boolean inThisFrame = here.phase() != Moment.Phase.EVENT
                && moment.thread() == here.thread()
                && moment.depth() == here.depth();
        return inPast
                && (moment.tick() > now() || (moment.tick() == now() && inThisFrame && moment.place() > here.place()));
    }

    /** A mark on the timeline. For the start of a game frame it has that frame's number; otherwise 0. */
    public record Mark(Kind kind, Moment moment, long frame) {}

    public enum Kind {
        OUTPUT,
        BREAKPOINT,
        THROW,
        LOGGED_ERROR,
        /** The start of a frame of the game in which anything runs. */
        FRAME
    }
}
