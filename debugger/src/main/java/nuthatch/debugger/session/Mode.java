package nuthatch.debugger.session;

/** How a script is started. */
public enum Mode {
    /** Without debugging: it never pauses, but it can be stopped and given input. */
    RUN,
    DEBUG,
    /** As {@link #DEBUG}, with a stop at the first statement. */
    STOP_ON_ENTRY
}
