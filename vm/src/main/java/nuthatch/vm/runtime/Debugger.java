package nuthatch.vm.runtime;

import java.util.List;

/**
 * A debugger's debug hook and error handler. They have a slot of their own, so scripts can neither replace nor notice
 * them. Every method is called on the VM's thread with the stack intact, and may block to pause the script or throw a
 * {@link Halt} to end it.
 */
public interface Debugger {
    /** Whether to call {@link #onProbe} before this instruction. Others cost nothing. */
    default boolean wantsProbe(Prototype function, int position) {
        return false;
    }

    /** The fiber's innermost frame is about to run a probed instruction. */
    default void onProbe(Fiber fiber) {}

    /**
     * The error handler: called once for each throw, at the throw, before any frame unwinds and before the script's own
     * handler.
     *
     * @param caught whether a {@code try} or a native will deal with the value, in this fiber or one that runs it
     */
    default void onThrow(Fiber fiber, ScriptError error, boolean caught) {}

    /** An alarm of the {@link Ticker} has rung, between two instructions. */
    default void onInterrupt(Fiber fiber) {}

    /** An alarm is due but a native is in the middle of its work: a time to halt, not to pause. */
    default void onBusy() {}

    /** A source has been compiled to these functions; none has run as part of it yet. */
    default void onCompiled(List<Prototype> functions) {}
}
