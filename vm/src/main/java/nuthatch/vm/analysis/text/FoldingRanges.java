package nuthatch.vm.analysis.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the blocks of a document that can be folded. A block is a line and the more deeply indented lines after it. Blank
 * lines, and comments at the margin, do not end one.
 */
public record FoldingRanges(TextDocument document) {
    private static final int TAB_WIDTH = 4;
    private static final int MOST_LINES_BEFORE_BODY = 50;

    public boolean startsAt(int line) {
        if (!counts(line)) {
            return false;
        }
        return IntStream.range(line + 1, Math.min(document.lineCount(), line + MOST_LINES_BEFORE_BODY))
                .filter(this::counts)
                .limit(1)
                .anyMatch(next -> depth(next) > depth(line));
    }

    /** The block that starts at a line. */
    public LineRange at(int line) {
        int depth = depth(line);
        int last = line;
        for (int next = line + 1; next < document.lineCount() && (!counts(next) || depth(next) > depth); next++) {
            last = counts(next) ? next : last;
        }
        return new LineRange(line, last);
    }

    /** The innermost block that holds a line and whose first line passes a test. */
    public Optional<LineRange> around(int line, IntPredicate test) {
        return IntStream.iterate(line, above -> above >= 0, above -> above - 1)
                .filter(above -> startsAt(above) && test.test(above))
                .mapToObj(this::at)
                .filter(block -> block.last() >= line)
                .findFirst();
    }

    public List<LineRange> outermost() {
        var blocks = new ArrayList<LineRange>();
        int line = 0;
        while (line < document.lineCount()) {
            LineRange block = startsAt(line) ? at(line) : new LineRange(line, line);
            if (block.count() > 1) {
                blocks.add(block);
            }
            line = block.last() + 1;
        }
        return blocks;
    }

    private boolean counts(int line) {
        String content = document.line(line).content();
        return !content.isBlank() && !content.startsWith("//");
    }

    private int depth(int line) {
        return document.line(line)
                .indentation()
                .chars()
                .map(each -> each == '\t' ? TAB_WIDTH : 1)
                .sum();
    }
}
