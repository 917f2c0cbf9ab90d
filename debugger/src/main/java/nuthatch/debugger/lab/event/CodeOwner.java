package nuthatch.debugger.lab.event;

/** Whose code a function is. */
public enum CodeOwner {
    HOST,
    SCRIPT,
    LIBRARY
}
