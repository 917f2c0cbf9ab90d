package nuthatch.ide.debugging.tests.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.testing.Mismatch;
import nuthatch.debugger.testing.Printable;
import nuthatch.ide.debugging.tests.report.ReportLine.Kind;

/** The start of the difference between an expected file and an output, with the signs of a unified diff. */
final class OutputDiff {
    private static final int MOST_CHANGES = 10;
    private static final int MOST_LINES_OF_A_SIDE = 20;

    private final Mismatch mismatch;
    private final List<ReportLine> lines = new ArrayList<>();

    private OutputDiff(Mismatch mismatch) {
        this.mismatch = mismatch;
    }

    static List<ReportLine> of(Mismatch mismatch) {
        var diff = new OutputDiff(mismatch);
        diff.write();
        return diff.lines;
    }

    private void write() {
        List<AbstractDelta<String>> changes =
                DiffUtils.diff(mismatch.expected(), mismatch.printed()).getDeltas();
        // Where the texts have been cut, their last change may be only that of the cut.
        int trusted = mismatch.cut() && changes.size() > 1 ? changes.size() - 1 : changes.size();
        String name = Printable.line(String.valueOf(mismatch.expectedFile().getFileName()));
        lines.add(ofFile(Kind.EXPECTED, "--- " + name, mismatch.differingLine() - mismatch.firstLine()));
        lines.add(new ReportLine(Kind.PRINTED, "+++ printed"));
        int next = 0;
        int shown = Math.min(trusted, MOST_CHANGES);
        for (int index = 0; index < shown; index++) {
            AbstractDelta<String> change = changes.get(index);
            int at = change.getSource().getPosition();
            int from = Math.max(next, at - Mismatch.CONTEXT);
            if (index == 0 || from > next) {
                lines.add(ofFile(Kind.REMARK, "@@ line " + (mismatch.firstLine() + from) + " @@", from));
            }
            addSame(from, at);
            addSide(Kind.EXPECTED, change.getSource().getLines(), at);
            addSide(Kind.PRINTED, change.getTarget().getLines(), at);
            int end = at + change.getSource().size();
            int following = index + 1 < changes.size()
                    ? changes.get(index + 1).getSource().getPosition()
                    : mismatch.expected().size();
            next = Math.min(following, end + Mismatch.CONTEXT);
            addSame(end, next);
        }
        if (mismatch.cut() || shown < changes.size()) {
            lines.add(new ReportLine(Kind.REMARK, "The rest is not shown."));
        }
    }

    private void addSame(int from, int to) {
        for (int index = from; index < to; index++) {
            lines.add(ofFile(Kind.SAME, " " + mismatch.expected().get(index), index));
        }
    }

    private void addSide(Kind kind, List<String> side, int at) {
        int shown = Math.min(side.size(), MOST_LINES_OF_A_SIDE);
        for (int index = 0; index < shown; index++) {
            lines.add(
                    kind == Kind.EXPECTED
                            ? ofFile(kind, "-" + side.get(index), at + index)
                            : ofFile(kind, "+" + side.get(index), at));
        }
        if (shown < side.size()) {
            lines.add(new ReportLine(Kind.REMARK, "(and more such lines)"));
        }
    }

    private ReportLine ofFile(Kind kind, String text, int index) {
        return new ReportLine(kind, text, mismatch.expectedFile(), mismatch.firstLine() + index);
    }
}
