package nuthatch.vm.stdlib;

import java.util.Arrays;
import nuthatch.vm.runtime.Ticker;

/** Sorts integers with the JDK, which cannot be interrupted. So it is given short runs, which are then merged. */
final class IntegerSort {
    /** Some milliseconds of work. */
    private static final int LONGEST_RUN = 1 << 17;

    private IntegerSort() {}

    static void sort(long[] integers, Ticker ticker) {
        sort(integers, 0, integers.length, ticker);
    }

    private static void sort(long[] integers, int from, int to, Ticker ticker) {
        if (to - from <= LONGEST_RUN) {
            for (int index = from; index < to; index++) {
                ticker.heartbeat();
            }
            Arrays.sort(integers, from, to);
            return;
        }
        int middle = (from + to) >>> 1;
        sort(integers, from, middle, ticker);
        sort(integers, middle, to, ticker);
        long[] first = Arrays.copyOfRange(integers, from, middle);
        for (int left = 0, right = middle, next = from; left < first.length; next++) {
            ticker.heartbeat();
            integers[next] = right < to && integers[right] < first[left] ? integers[right++] : first[left++];
        }
    }
}
