package nuthatch.debugger.session;

/** A kind of throw to stop at. */
public enum ThrowFilter {
    UNCAUGHT,
    CAUGHT
}
