package nuthatch.vm.runtime;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts or times a run from inside, on the VM's thread. It is far cheaper than a {@link DebugListener}, and may only
 * look at frames, not at their variables, which compiled code may hold elsewhere. It must neither change the VM nor throw.
 */
public interface Instrument {
    /** Stands before one instruction, or one native. */
    interface Callback {
        /**
         * The innermost frame's own position is not kept up to date for this.
         *
         * @param from the position of the last callback or call that the frame has passed, or 0
         * @param to the same, unless callbacks have been skipped since; then the end of the stretch that had them
         */
        void pass(Fiber fiber, int from, int to);

        default Callback andThen(Callback other) {
            return (fiber, from, to) -> {
                pass(fiber, from, to);
                other.pass(fiber, from, to);
            };
        }
    }

    /**
     * A callback that only counts, unless a sample is due. Compiled code skips those that count nothing in a stretch of
     * simple instructions, and may inline a function that has no others.
     */
    interface Sampler extends Callback {
        /** Whether {@link #pass} would look at the frames. */
        boolean isDue();

        /** All else that it does. Only the callback of a function's start, or of a native, may count. */
        default void count() {}
    }

    /**
     * Asked as each function is compiled, before anything can run it: the callbacks that it is to have, by position.
     */
    Map<Integer, Callback> callbacksFor(Prototype function);

    /** What is to come before each call of the natives of a name, when they have no frame yet. */
    default @Nullable Callback callbackForNative(String name) {
        return null;
    }

    /** The native's frame is still the innermost. An {@link Intrinsic} in compiled code has none, and this is not called. */
    default void afterNative(Fiber fiber) {}
}
