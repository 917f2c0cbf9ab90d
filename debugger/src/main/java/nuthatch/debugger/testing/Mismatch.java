package nuthatch.debugger.testing;

import java.nio.file.Path;
import java.util.List;

/**
 * The stretch in which a test's output differs from a file. The lines are {@linkplain Printable printable}, and long ones are shortened.
 *
 * @param firstLine the number, from 1, at which both lists begin; that is a few lines before the first difference
 * @param differingLine the number of the first line that differs
 * @param cut whether either text goes on after its list
 */
public record Mismatch(
        Path expectedFile, int firstLine, int differingLine, List<String> expected, List<String> printed, boolean cut) {
    /** How many equal lines come before the first difference, if there are that many. */
    public static final int CONTEXT = 3;
}
