package nuthatch.debugger.testing;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a test has ended.
 *
 * @param failure null if it has passed
 * @param output both streams, {@linkplain Printable printable}; of a long one only the start and the end
 * @param hasErrors whether any of it went to standard error
 * @param pendingTimers how many timers and deferred calls have not run, for lack of frames
 */
public record TestResult(
        ScriptTest test,
        @Nullable TestFailure failure,
        String output,
        boolean hasErrors,
        int pendingTimers,
        Duration time) {
    public boolean passed() {
        return failure == null;
    }
}
