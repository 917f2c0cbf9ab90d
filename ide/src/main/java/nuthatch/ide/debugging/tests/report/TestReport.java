package nuthatch.ide.debugging.tests.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.testing.Mismatch;
import nuthatch.debugger.testing.ScriptTest.Convention;
import nuthatch.debugger.testing.TestFailure;
import nuthatch.debugger.testing.TestResult;
import nuthatch.ide.debugging.tests.report.ReportLine.Kind;
import nuthatch.ide.shell.layout.Phrases;

/** The results of tests in words. */
public final class TestReport {
    private static final int LONGEST_LINE = 400;
    private static final int OUTPUT_LINES_AT_EACH_END = 20;

    private TestReport() {}

    /** Why a test has failed, with the difference or its output. For one that has passed, its output. */
    public static List<ReportLine> of(TestResult result) {
        List<ReportLine> lines = new ArrayList<>();
        TestFailure failure = result.failure();
        Mismatch mismatch = failure == null ? null : failure.mismatch();
        if (failure != null) {
            lines.add(new ReportLine(Kind.MESSAGE, failure.message()));
            TestFailure.Place place = failure.place();
            if (place != null) {
                lines.add(new ReportLine(Kind.PLACE, "at " + place, place.file(), place.line()));
            }
            if (!failure.advice().isEmpty()) {
                lines.add(new ReportLine(Kind.MESSAGE, failure.advice()));
            }
        }
        if (mismatch != null) {
            lines.addAll(OutputDiff.of(mismatch));
        }
        if (!result.output().isBlank() && (mismatch == null || hasErrorsOutsideDifference(result))) {
            lines.add(new ReportLine(Kind.REMARK, "Output:"));
            addOutput(result.output().stripTrailing().lines().toList(), lines);
        }
        return lines;
    }

    public static String asText(TestResult result) {
        return of(result).stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    /** What a pass may hide, with a space before it; else empty. */
    public static String caveat(TestResult result) {
        return result.pendingTimers() == 0
                ? ""
                : " (" + Phrases.count(result.pendingTimers(), "timer") + " still waiting)";
    }

    /** Such as "12 passed, 1 failed". */
    public static String counts(List<TestResult> results) {
        long passed = results.stream().filter(TestResult::passed).count();
        return passed + " passed, " + (results.size() - passed) + " failed";
    }

    public static String of(Coverage coverage) {
        int lines =
                coverage.files().stream().mapToInt(file -> file.lines().size()).sum();
        int run = coverage.files().stream().mapToInt(Coverage.File::linesRun).sum();
        return String.format(
                Locale.ENGLISH,
                "%,d of %s ran, in %s",
                run,
                Phrases.count(lines, "line"),
                Phrases.count(coverage.files().size(), "file"));
    }

    /** In seconds, to the millisecond. */
    public static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
    }

    /** Dagor's convention compares the standard output alone, so the report of an error is in no difference. */
    private static boolean hasErrorsOutsideDifference(TestResult result) {
        return result.test().convention() == Convention.EXPECTED && result.hasErrors();
    }

    private static void addOutput(List<String> output, List<ReportLine> lines) {
        int hidden = output.size() - 2 * OUTPUT_LINES_AT_EACH_END;
        for (int index = 0; index < output.size(); index++) {
            if (index < OUTPUT_LINES_AT_EACH_END || index >= OUTPUT_LINES_AT_EACH_END + hidden) {
                lines.add(new ReportLine(Kind.OUTPUT, Phrases.shortened(output.get(index), LONGEST_LINE)));
            } else if (index == OUTPUT_LINES_AT_EACH_END) {
                lines.add(new ReportLine(Kind.REMARK, "(the middle is left out)"));
            }
        }
    }
}
