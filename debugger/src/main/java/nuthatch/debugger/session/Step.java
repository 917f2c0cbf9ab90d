package nuthatch.debugger.session;

/**
 * A way to go on a little. A step stays with its frame: across a {@code yield}, {@code await} or {@code suspend} it ends
 * when that frame runs again. If the frame ends, it stops in the caller, on the calling line.
 */
public enum Step {
    /** To the next line, or the next round of a loop. */
    OVER,
    /** As {@link #OVER}, or to the first statement that runs in anything called on the way. */
    INTO,
    /** Until the frame ends or, if it is a generator's, yields. */
    OUT,
    OVER_INSTRUCTION,
    INTO_INSTRUCTION
}
