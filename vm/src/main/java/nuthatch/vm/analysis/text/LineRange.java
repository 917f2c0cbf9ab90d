package nuthatch.vm.analysis.text;

import java.util.stream.IntStream;

/** Whole lines, with both ends included. */
public record LineRange(int first, int last) {
    public int count() {
        return last - first + 1;
    }

    public IntStream stream() {
        return IntStream.rangeClosed(first, last);
    }
}
