package nuthatch.vm.runtime;

/** A host's or script's hook, as {@code sq_setnativedebughook} sets it. While one is set, every line costs a call. */
@FunctionalInterface
public interface DebugHook {
    enum Event {
        CALL('c'),
        LINE('l'),
        RETURN('r'),
        /** The error handler is about to run. The hook gets the error's text in place of a function's name. */
        ERROR('e'),
        /** The fiber is being freed. This has no source, line or function. */
        END('x');

        private final char letter;

        Event(char letter) {
            this.letter = letter;
        }

        /** What the C API passes for it. */
        public char letter() {
            return letter;
        }
    }

    /** No events are sent while this runs. */
    void event(Fiber fiber, Event event, String source, int line, String function);
}
