package nuthatch.debugger.session;

/**
 * Something that has frames of its own.
 *
 * @param id the same for as long as it lives
 * @param suspended false for the one that has stopped, and for those that are waiting for it
 */
public record ScriptThread(int id, Kind kind, String name, boolean suspended) {
    /** The id of the main thread. */
    public static final int MAIN = 1;

    public enum Kind {
        MAIN,
        THREAD,
        GENERATOR,
        ASYNC_TASK
    }
}
