package nuthatch.vm.runtime;

import java.util.Map;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import org.jspecify.annotations.Nullable;

/**
 * A debugger's debug hook and error handler. They have a slot of their own, so scripts can neither replace nor notice
 * them. Every method is called on the VM's thread with the stack intact. {@link #onProbe}, {@link #onThrow} and {@link
 * #onInterrupt} may block to pause the script; those and {@link #onBusy} may throw a {@link Halt} to end it. The others
 * come in the middle of an instruction and may only take note, or move probes.
 */
public interface DebugListener {
    /** How a frame goes. */
    enum Departure {
        RETURN,
        YIELD,
        TAIL_CALL,
        THROW
    }

    /** Whether to call {@link #onProbe} before this instruction. Others cost nothing. */
    default boolean wantsProbe(Prototype function, int position) {
        return false;
    }

    /** The fiber's innermost frame is about to run a probed instruction. */
    default void onProbe(Fiber fiber) {}

    /**
     * What is to run before instructions of a function, by position, after any probe there. Unlike probes, these leave
     * it free to be compiled. They have the limits of an {@link Instrument}'s, and are asked for once.
     */
    default Map<Integer, Instrument.Callback> callbacksFor(Prototype function) {
        return Map.of();
    }

    /**
     * The error handler: called once for each throw, at the throw, before any frame unwinds and before the script's own
     * handler.
     *
     * @param caught whether a {@code try} or a native will deal with the value, in this fiber or one that runs it
     */
    default void onThrow(Fiber fiber, ScriptError error, boolean caught) {}

    /**
     * The script's handler is about to hear of an async fault, whose frames are gone. Most have been through {@link
     * #onThrow}; that of a future which was rejected and never awaited has not. This too may block or halt.
     *
     * @param trace as the handler gets it
     */
    default void onUnhandledFault(Object value, Array trace) {}

    /** A native has logged an error, which is a byte string, and the script will go on. This too may block or halt. */
    default void onLoggedError(Fiber fiber, String message) {}

    /** A frame of the game begins, in which there is something to do. This too may block or halt. */
    default void onGameFrame(long number) {}

    /**
     * A native has written a {@link NativeSlot} from which others may be derived. This too may block or halt.
     *
     * @return whatever the debugger needs to come back here, which the VM keeps in the {@link NativeSlot.Cause}
     */
    default @Nullable Object onSourceSet() {
        return null;
    }

    /** An alarm of the {@link Ticker} has rung, between two instructions. */
    default void onInterrupt(Fiber fiber) {}

    /** An alarm is due but a native is in the middle of its work: a time to halt, not to pause. */
    default void onBusy() {}

    /**
     * The fiber's innermost frame is about to go. This is told of {@linkplain DebugInterface#watch watched} frames, and
     * maybe of others.
     *
     * @param result what it returns or yields, if it does
     */
    default void onLeave(Fiber fiber, Departure how, @Nullable Object result) {}

    /** The fiber's innermost frame is about to be dropped by a {@link Halt} or a Java exception. */
    default void onAbandon(Fiber fiber) {}

    /** The fiber's innermost frame has caught a throw. This is told of the same frames as {@link #onLeave}. */
    default void onCatch(Fiber fiber) {}

    /**
     * A {@linkplain Heap#watch watched} object is about to change. The position of the innermost frame may be stale.
     *
     * @param key that of the one slot being written; null for any other change
     */
    default void onWrite(HeapObject object, @Nullable Object key) {}

    /** A replay is making a {@linkplain Heap#follow followed} object again. It is not yet fit to be read. */
    default void onBirth(HeapObject object) {}

    /** A source has been compiled; none of it has run yet. */
    default void onCompiled(CompilationUnit unit) {}

    /** A native of the host's is about to run. Whatever that keeps of the VM's state, no checkpoint can undo. */
    default void onHostCall() {}

    /** What the VM is to print to, given the output that its host has set. */
    default Output outputFor(Output own) {
        return own;
    }
}
