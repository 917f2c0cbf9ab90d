package nuthatch.debugger.breakpoints;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Source;

/**
 * Matches the lines of an edited file to those of the text that is running. A line has a match if it comes before the
 * first change or after the last, or if it occurs just once in each text between those. Lines count from 1.
 */
public final class EditedLines {
    private static final int REPEATED = -1;

    private final Source running;
    private final Source edited;
    private final Lines runningLines;
    private final Lines editedLines;
    private final Map<Integer, Integer> toRunning = new HashMap<>();
    private final Map<Integer, Integer> toEdited = new HashMap<>();

    public EditedLines(Source running, Source edited) {
        this.running = running;
        this.edited = edited;
        runningLines = new Lines(running.code());
        editedLines = new Lines(edited.code());
        List<String> before = linesOf(running);
        List<String> after = linesOf(edited);
        int start = 0;
        int endBefore = before.size();
        int endAfter = after.size();
        for (; start < Math.min(endBefore, endAfter) && before.get(start).equals(after.get(start)); start++) {
            pair(start, start);
        }
        while (start < Math.min(endBefore, endAfter)
                && before.get(endBefore - 1).equals(after.get(endAfter - 1))) {
            pair(--endBefore, --endAfter);
        }
        Map<String, Integer> old = indices(before, start, endBefore);
        indices(after, start, endAfter).forEach((line, index) -> {
            int oldIndex = old.getOrDefault(line, REPEATED);
            if (index != REPEATED && oldIndex != REPEATED) {
                pair(oldIndex, index);
            }
        });
    }

    private static List<String> linesOf(Source source) {
        return Arrays.stream(source.code().split("\n", -1)).map(String::strip).toList();
    }

    private static Map<String, Integer> indices(List<String> lines, int start, int end) {
        Map<String, Integer> indices = new HashMap<>();
        for (int index = start; index < end; index++) {
            indices.merge(lines.get(index), index, (first, again) -> REPEATED);
        }
        return indices;
    }

    private void pair(int runningIndex, int editedIndex) {
        toRunning.put(editedIndex + 1, runningIndex + 1);
        toEdited.put(runningIndex + 1, editedIndex + 1);
    }

    Source edited() {
        return edited;
    }

    public boolean leadsTo(Source source) {
        return running.equals(source);
    }

    public Optional<Integer> inRunning(int editedLine) {
        return Optional.ofNullable(toRunning.get(editedLine));
    }

    public Optional<Integer> inEdited(int runningLine) {
        return Optional.ofNullable(toEdited.get(runningLine));
    }

    /** How many columns further right the code of a running line stands in the edited text. Lines match whatever their indentation. */
    int shiftOf(int runningLine) {
        return inEdited(runningLine)
                .map(line -> editedLines.indentationAt(editedLines.end(line - 1))
                        - runningLines.indentationAt(runningLines.end(runningLine - 1)))
                .orElse(0);
    }
}
