package nuthatch.vm.runtime;

import java.util.Map;

/**
 * Counts or times a run from inside, on the VM's thread. It is far cheaper than a {@link DebugListener}, and may only
 * look at frames, not at their variables, which compiled code may hold elsewhere. It must neither change the VM nor throw.
 */
public interface Instrument {
    /** Stands before one instruction. */
    interface Callback {
        /** The innermost frame still has the position of the last callback or call that it passed, or 0. */
        void pass(Fiber fiber);

        default Callback andThen(Callback other) {
            return fiber -> {
                pass(fiber);
                other.pass(fiber);
            };
        }
    }

    /**
     * Asked as each function is compiled, before anything can run it: the callbacks that it is to have, by position.
     */
    Map<Integer, Callback> callbacksFor(Prototype function);

    /** The native has no frame yet. */
    default void beforeNative(Fiber fiber, NativeClosure function) {}

    /** The native's frame is still the innermost. */
    default void afterNative(Fiber fiber) {}
}
