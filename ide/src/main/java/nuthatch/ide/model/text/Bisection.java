package nuthatch.ide.model.text;

import java.util.function.IntPredicate;

/** Binary search by a test, for which the JDK has no method. */
public final class Bisection {
    private Bisection() {}

    /** The first index below a count that passes a test which all later ones pass too; or else the count. */
    public static int firstWhere(int count, IntPredicate test) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
