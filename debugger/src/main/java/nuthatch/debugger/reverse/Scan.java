package nuthatch.debugger.reverse;

import nuthatch.debugger.session.Moment;

/** Collects something from one replay of the past up to the present. */
interface Scan extends ReplayObserver {
    /** Nothing that it wants happens before this tick. */
    default long firstTick() {
        return 0;
    }

    void begin();

    /** Whether to begin anew, because it has only now learned what to look for. */
    default boolean wantsRepeat() {
        return false;
    }

    /** Whether nothing that it wants can happen any more. */
    default boolean isDone() {
        return false;
    }

    /** The replay has come to the present. */
    void atPresent(Moment present);

    /** {@code whole} is false if it has been cancelled. */
    void end(boolean whole);
}
