package nuthatch.debugger.session;

/**
 * What has become of a breakpoint.
 *
 * @param line where a line breakpoint is, which may be below where it was asked for; else 0
 * @param message why it is not bound, or how it falls short though it is; else empty
 */
public record BreakpointStatus(int id, BreakpointSpec breakpoint, State state, int line, String message) {
    public enum State {
        /** Its code has not been loaded, and may yet be. */
        PENDING,
        BOUND,
        /** It cannot be hit in this run. */
        FAILED
    }
}
