package nuthatch.debugger.lab.paths;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.event.HostPosition;

/** Turns offsets in a text into lines and columns. */
final class HostLines {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    private final String text;
    private final int[] starts;

    HostLines(String text) {
        this.text = text;
        starts = IntStream.concat(
                        IntStream.of(0), LINE_END.matcher(text).results().mapToInt(end -> end.end()))
                .toArray();
    }

    /** Counted from 1. */
    int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    HostPosition positionOf(int offset) {
        int line = lineOf(offset);
        return new HostPosition(line, text.codePointCount(starts[line - 1], offset) + 1);
    }
}
