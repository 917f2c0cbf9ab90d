package nuthatch.vm.dagor.blk;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.runtime.Fiber;

/** What has gone wrong in one load. The engine shows it only if the load fails; the user is warned of it in any case. */
final class Report {
    /** The limit on warnings. A file that is not BLK at all would give one for each line. */
    private static final int MAX_WARNINGS = 100;

    private final Fiber fiber;
    private final StringBuilder errors = new StringBuilder();
    private final List<String> warnings = new ArrayList<>();

    Report(Fiber fiber) {
        this.fiber = fiber;
    }

    /** Notes an error that ends the load. */
    void fail(String message) {
        errors.append("[F] ").append(message).append('\n');
    }

    /** A parameter is left out, and the load goes on. */
    void skip(BlkLocation place, String message) {
        if (warnings.size() < MAX_WARNINGS) {
            fail(message);
        }
        warn(place, "a parameter is skipped: " + message);
    }

    /** An error that the engine logs without its line. The load goes on. */
    void log(BlkLocation place, String message) {
        ErrorLog.add(fiber, message);
        warn(place, message);
    }

    void warn(BlkLocation place, String message) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(place + ": " + message);
        }
    }

    /** The errors of a load that has failed. */
    String errors() {
        return errors.toString();
    }

    /** Shows the user the warnings of a load that has succeeded. */
    void showWarnings() {
        warnings.forEach(warning -> ErrorLog.warn(fiber, warning));
    }
}
