package nuthatch.debugger.session;

/** A kind of throw to stop at. */
public enum ThrowFilter {
    UNCAUGHT,
    CAUGHT,
    /** No throw, but an error that {@code logerr} or the engine logs. */
    LOGERR
}
