package nuthatch.vm.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a source as they lie in it, whatever {@code #pos} directives say. They are counted from 0. */
public final class Lines {
    private final String code;
    private final int[] starts;

    public Lines(String code) {
        this.code = code;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int end = code.indexOf('\n'); end >= 0; end = code.indexOf('\n', end + 1)) {
            found.add(end + 1);
        }
        starts = found.build().toArray();
    }

    public int count() {
        return starts.length;
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    /** The end of the text for a line after the last. */
    public int start(int line) {
        return line < starts.length ? starts[line] : code.length();
    }

    /** Before its line end. */
    public int end(int line) {
        int end = line + 1 < starts.length ? starts[line + 1] - 1 : code.length();
        while (end > starts[line] && code.charAt(end - 1) == '\r') {
            end--;
        }
        return end;
    }

    /** The blanks that begin the line of an offset, a tab counting as one. */
    public int indentationAt(int offset) {
        int start = starts[lineOf(offset)];
        int end = start;
        while (end < offset && isBlank(end)) {
            end++;
        }
        return end - start;
    }

    public boolean isBlank(int offset) {
        return code.charAt(offset) == ' ' || code.charAt(offset) == '\t';
    }
}
