package nuthatch.ide.debugging.tests.report;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One line of what is said about a test.
 *
 * @param file what the line speaks of, if anything
 * @param line in that file, from 1
 */
public record ReportLine(Kind kind, String text, @Nullable Path file, int line) {
    public enum Kind {
        MESSAGE,
        PLACE,
        /** A heading, or a word of Nuthatch's own between quoted lines. */
        REMARK,
        SAME,
        EXPECTED,
        PRINTED,
        OUTPUT
    }

    ReportLine(Kind kind, String text) {
        this(kind, text, null, 0);
    }
}
