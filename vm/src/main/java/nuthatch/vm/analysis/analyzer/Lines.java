package nuthatch.vm.analysis.analyzer;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a source as they lie in it, whatever {@code #pos} directives say. They are counted from 0. */
final class Lines {
    private final String code;
    private final int[] starts;

    Lines(String code) {
        this.code = code;
        starts = IntStream.rangeClosed(0, code.length())
                .filter(offset -> offset == 0 || code.charAt(offset - 1) == '\n')
                .toArray();
    }

    int count() {
        return starts.length;
    }

    int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    int start(int line) {
        return starts[line];
    }

    /** Before its line end. */
    int end(int line) {
        int end = line + 1 < starts.length ? starts[line + 1] - 1 : code.length();
        while (end > starts[line] && code.charAt(end - 1) == '\r') {
            end--;
        }
        return end;
    }

    /** The blanks that begin the line of an offset, a tab counting as one. */
    int indentationAt(int offset) {
        int start = starts[lineOf(offset)];
        int end = start;
        while (end < offset && isBlank(end)) {
            end++;
        }
        return end - start;
    }

    boolean isBlank(int offset) {
        return code.charAt(offset) == ' ' || code.charAt(offset) == '\t';
    }
}
