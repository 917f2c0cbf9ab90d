package nuthatch.debugger.session;

/** A way to go back. Each ends early at a breakpoint that it meets, and at the start of the recorded past. */
public enum ReverseStep {
    /**
     * To the start of the line that the frame ran last. From a function's first line, to the start of the line that
     * called it.
     */
    STEP,
    /** The same by one {@linkplain ExpressionSteps part} of an expression, or to the start of its statement. */
    PART,
    /** The same by one instruction. */
    INSTRUCTION,
    /** To the start of the line that called the frame. */
    OUT,
    /** Until a breakpoint or a throw stops it. */
    CONTINUE
}
