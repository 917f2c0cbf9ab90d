package nuthatch.debugger.testing;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Why a test has failed.
 *
 * @param message one {@linkplain Printable printable} line
 * @param place that of the throw, of the print that differed, or where the script was when it was ended
 * @param advice a likely cause outside the script; else empty
 */
public record TestFailure(
        Kind kind,
        String message,
        @Nullable Place place,
        @Nullable Mismatch mismatch,
        String advice) {
    public enum Kind {
        /** It has printed something else. */
        OUTPUT,
        /** It has thrown, logged an error, or ended with a status other than 0. */
        STATUS,
        /** It has used too much time, memory or output. */
        LIMIT,
        /** It could not be run or compared. */
        ERROR
    }

    /** A line, from 1, of the file that call stacks give this name. */
    public record Place(Path file, String name, int line) {
        @Override
        public String toString() {
            return Printable.line(name) + ":" + line;
        }
    }

    private static final int LONGEST_MESSAGE = 500;

    static TestFailure of(Kind kind, String message, @Nullable Place place) {
        String start = message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message;
        return new TestFailure(kind, Printable.line(start), place, null, "");
    }

    TestFailure with(Mismatch difference, String cause) {
        return new TestFailure(kind, message, place, difference, Printable.line(cause));
    }
}
