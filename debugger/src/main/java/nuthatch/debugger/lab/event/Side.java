package nuthatch.debugger.lab.event;

/** Whose code a function is. */
public enum Side {
    HOST,
    SCRIPT,
    LIBRARY
}
