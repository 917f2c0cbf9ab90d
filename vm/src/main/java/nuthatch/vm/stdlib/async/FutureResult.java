package nuthatch.vm.stdlib.async;

import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** How a future has settled. */
sealed interface FutureResult {
    Object value();

    /** A fault with the given message, in place of an outcome that a future cannot have. */
    Fault replacedByFault(String message);

    record Fulfilled(Object value) implements FutureResult {
        @Override
        public Fault replacedByFault(String message) {
            return Fault.of(new ScriptError(message));
        }
    }

    /**
     * A thrown value on its way from future to future.
     *
     * @param cause the failure that it began as, which knows whether a debugger has heard of it
     */
    record Fault(Object value, @Nullable Trace trace, ScriptError cause) implements FutureResult {
        static Fault of(ScriptError error) {
            return new Fault(error.value(), (Trace) error.trace(), error);
        }

        @Override
        public Fault replacedByFault(String message) {
            return new Fault(message, trace, cause);
        }

        Fault through(TraceFrame frame) {
            return new Fault(value, new Trace(trace, frame), cause);
        }

        /** What an {@code await} throws. */
        ScriptError toError() {
            ScriptError error = cause.replacedBy(value);
            error.setTrace(trace);
            return error;
        }
    }
}
