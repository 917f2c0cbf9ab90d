package nuthatch.debugger.session;

/**
 * What has become of a breakpoint.
 *
 * @param line where a line breakpoint is, which may be below where it was asked for; else 0
 * @param column where on that line it is, if it was asked for with a column; else {@link BreakpointSpec.Line#WHOLE_LINE}
 * @param message why it is not bound, or how it falls short though it is; else empty
 */
public record BreakpointStatus(int id, BreakpointSpec breakpoint, State state, int line, int column, String message) {
    public BreakpointStatus(int id, BreakpointSpec breakpoint, State state, int line, String message) {
        this(id, breakpoint, state, line, BreakpointSpec.Line.WHOLE_LINE, message);
    }

    public enum State {
        /** Its code has not been loaded, and may yet be. */
        PENDING,
        BOUND,
        /** It cannot be hit in this run. */
        FAILED
    }
}
