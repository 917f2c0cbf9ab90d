package nuthatch.debugger.session;

/** How a script is started. */
public enum Mode {
    /** Without debugging: it never pauses, but it can be stopped and given input. */
    RUN,
    DEBUG,
    /** As {@link #DEBUG}, with a stop at the script's own first statement, once its preludes and imports have run. */
    STOP_ON_ENTRY
}
