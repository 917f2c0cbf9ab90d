package nuthatch.ide.editing.refactor;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.editor.TextEdit;

/** A line as some changes would leave it, with the place of the first. A very long line gives one for each stretch. */
record PreviewLine(SourceRange place, String text) {
    private static final int LONGEST_LEAD = 40;

    /** The changes of each script must be in the order of its text. */
    static List<PreviewLine> of(List<TextEdit> changes) {
        var lines = new ArrayList<PreviewLine>();
        int next = 0;
        while (next < changes.size()) {
            TextEdit first = changes.get(next++);
            var text = new StringBuilder(lead(first.place())).append(first.replacement());
            SourceRange last = first.place();
            while (next < changes.size() && isJustAfter(last, changes.get(next).place())) {
                TextEdit change = changes.get(next++);
                text.append(last.after(), 0, gap(last, change.place())).append(change.replacement());
                last = change.place();
            }
            lines.add(new PreviewLine(first.place(), text.append(last.after()).toString()));
        }
        return lines;
    }

    private static String lead(SourceRange place) {
        String before = place.before();
        return before.length() > LONGEST_LEAD ? "…" + before.substring(before.length() - LONGEST_LEAD) : before;
    }

    private static boolean isJustAfter(SourceRange last, SourceRange next) {
        return next.snapshot().equals(last.snapshot())
                && next.start().line() == last.end().line()
                && gap(last, next) <= last.after().length();
    }

    private static int gap(SourceRange last, SourceRange next) {
        return next.start().column() - last.end().column();
    }
}
