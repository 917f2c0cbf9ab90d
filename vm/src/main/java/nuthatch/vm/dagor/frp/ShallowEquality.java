package nuthatch.vm.dagor.frp;

import java.util.stream.IntStream;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/** Whether a Computed's new value counts as no change: it is the same, or a small table or array of the same. */
final class ShallowEquality {
    private static final int MOST_COMPARED = 1024;

    private ShallowEquality() {}

    static boolean holds(Object left, Object right) {
        Object first = Values.plain(left);
        Object second = Values.plain(right);
        if (areSame(first, second)) {
            return true;
        } else if (first instanceof Array one && second instanceof Array other) {
            return haveSameElements(one, other);
        }
        return first instanceof Table one && second instanceof Table other && haveSameSlots(one, other);
    }

    private static boolean haveSameElements(Array one, Array other) {
        return one.size() == other.size()
                && one.size() <= MOST_COMPARED
                && IntStream.range(0, one.size()).allMatch(index -> areSame(one.getRaw(index), other.getRaw(index)));
    }

    private static boolean haveSameSlots(Table one, Table other) {
        return one.size() == other.size()
                && one.size() <= MOST_COMPARED
                && IntStream.iterate(one.next(0), at -> at >= 0, at -> one.next(at + 1))
                        .allMatch(at -> {
                            Object counterpart = other.get(one.keyAt(at));
                            return counterpart != null && areSame(one.rawValueAt(at), counterpart);
                        });
    }

    /** Two floats are compared by their bits, so a NaN is no change. */
    private static boolean areSame(Object left, Object right) {
        return Values.typeOf(left) == Values.typeOf(right)
                ? Values.plain(left).equals(Values.plain(right))
                : Values.equal(left, right);
    }
}
