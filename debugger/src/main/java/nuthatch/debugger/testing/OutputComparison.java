package nuthatch.debugger.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.syntax.ByteStrings;

/**
 * Compares output with an {@link Expectation} while it is printed, so that the print which differs is known at once.
 * Line endings, blanks at the ends of lines, and blank lines at the end do not count. All texts are byte strings.
 */
final class OutputComparison {
    /** How the lines begin that Dagor's runner leaves out. */
    private static final List<String> LOG_PREFIXES = List.of("LOG ERROR:", "LOGERR:", "LOG WARNING:", "LOGWARN:");

    /** Finding a difference takes time by the square of this. */
    private static final int MOST_LINES_KEPT = 500;

    private static final int LONGEST_LINE_SHOWN = 300;

    private static final int NONE = -1;

    private final Expectation expected;
    private final boolean skipsLogLines;
    private final Set<String> unlogged;

    private final StringBuilder line = new StringBuilder();
    private int lineIndex;

    /** How much of the unfinished line comes before its trailing blanks, and how much of that has been compared. */
    private int significant;

    private int compared;
    private boolean afterReturn;
    private int differing = NONE;

    /** The lines from the first that differs. */
    private final List<String> kept = new ArrayList<>();

    private boolean cut;

    OutputComparison(Expectation expected, boolean skipsLogLines) {
        this.expected = expected;
        this.skipsLogLines = skipsLogLines;
        unlogged = new HashSet<>(expected.loggedErrors());
    }

    void add(String bytes) {
        String text = lineIndex == 0 && line.isEmpty() ? ByteStrings.withoutByteOrderMark(bytes) : bytes;
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            if (next != '\r' && next != '\n') {
                line.append(next);
                significant = Character.isWhitespace(next) ? significant : line.length();
            } else if (next == '\r' || !afterReturn) {
                endLine();
            }
            afterReturn = next == '\r';
        }
        if (!differs() && !mayBeLogLine() && !beginsAsExpected()) {
            differing = lineIndex;
        }
    }

    /** The script has ended. */
    void end() {
        if (significant > 0) {
            endLine();
        }
        if (!differs() && lineIndex < expected.lines().size()) {
            differing = lineIndex;
        }
        while (!cut && !kept.isEmpty() && kept.get(kept.size() - 1).isEmpty()) {
            kept.remove(kept.size() - 1);
        }
    }

    boolean differs() {
        return differing != NONE;
    }

    /** The index of the first line that differs. */
    int differingIndex() {
        return differing;
    }

    /** That line, as far as it has been printed. Empty if the output ends before it. */
    Optional<String> differingLine() {
        return kept.stream()
                .findFirst()
                .or(() -> Optional.of(line.substring(0, significant)).filter(text -> !text.isEmpty()));
    }

    /** Says how the output differs, as far as it has been printed. */
    String description() {
        String wanted = expected.line(differing);
        String place = "line " + (differing + 1) + " of " + expected.file().getFileName();
        String printed = differingLine().orElse(null);
        if (printed == null) {
            return "The output ends before " + place + ", " + Printable.quoted(wanted, 0);
        } else if (differing >= expected.lines().size()) {
            return "Printed " + Printable.quoted(printed, 0) + " after the end of "
                    + expected.file().getFileName();
        }
        int column = Arrays.mismatch(wanted.toCharArray(), printed.toCharArray());
        return "Printed " + Printable.quoted(printed, column) + " where " + place + " has "
                + Printable.quoted(wanted, column);
    }

    /** The first of the errors that should have been logged and were not. */
    Optional<String> unloggedError() {
        return expected.loggedErrors().stream().filter(unlogged::contains).findFirst();
    }

    /** Only after the {@link #end} of an output that differs. */
    Mismatch mismatch() {
        List<String> all = expected.lines();
        int first = Math.max(0, differing - Mismatch.CONTEXT);
        int last = Math.min(all.size(), differing + MOST_LINES_KEPT);
        Stream<String> before = Stream.iterate(first, index -> index < differing, index -> index + 1)
                .map(expected::line);
        return new Mismatch(
                expected.file(),
                first + 1,
                differing + 1,
                all.subList(Math.min(first, last), last).stream()
                        .map(OutputComparison::shown)
                        .toList(),
                Stream.concat(before, kept.stream())
                        .map(OutputComparison::shown)
                        .toList(),
                cut || last < all.size());
    }

    /** Two long lines that begin alike must still be seen to differ. */
    private static String shown(String bytes) {
        return bytes.length() <= LONGEST_LINE_SHOWN
                ? Printable.ofBytes(bytes)
                : Printable.ofBytes(bytes.substring(0, LONGEST_LINE_SHOWN))
                        + "… (%d bytes, hash %08x)".formatted(bytes.length(), bytes.hashCode());
    }

    private void endLine() {
        String text = line.substring(0, significant);
        line.setLength(0);
        significant = 0;
        compared = 0;
        if (skipsLogLines && LOG_PREFIXES.stream().anyMatch(text::startsWith)) {
            unlogged.removeIf(text::contains);
            return;
        } else if (!differs() && !text.equals(expected.line(lineIndex))) {
            differing = lineIndex;
        }
        lineIndex++;
        if (differs() && kept.size() < MOST_LINES_KEPT) {
            kept.add(text);
        } else if (differs()) {
            cut = true;
        }
    }

    private boolean mayBeLogLine() {
        return skipsLogLines
                && LOG_PREFIXES.stream()
                        .anyMatch(prefix ->
                                prefix.startsWith(line.substring(0, Math.min(line.length(), prefix.length()))));
    }

    private boolean beginsAsExpected() {
        int from = compared;
        compared = significant;
        return expected.line(lineIndex).startsWith(line.substring(from, significant), from);
    }
}
