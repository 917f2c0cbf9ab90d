package nuthatch.vm.stdlib;

import java.util.Arrays;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;

/**
 * {@code array.sort} of Quirrel 4.38: a heapsort in place that makes the comparisons that Quirrel's does, so ties end up in the same
 * order. It can stop at every comparison, since its state lies in the native's frame.
 *
 * <p>The children of the element at {@code i} are at {@code 2i} and {@code 2i + 1}. That makes the first element its own
 * child, and so it is sometimes compared with itself.
 */
final class HeapSort {
    private static final int ARRAY = 1;
    private static final int COMPARATOR = 2;
    private static final int SIZE = 3;

    /** The elements before this index are yet to be made part of the heap. */
    private static final int UNBUILT = 4;

    /** The end of the heap. The elements after it are sorted. */
    private static final int LAST = 5;

    /** The element that is being sifted down. */
    private static final int PARENT = 6;

    /** Its greater child, or {@link #UNDECIDED} while its two children are being compared. */
    private static final int CHILD = 7;

    private static final int UNDECIDED = -1;

    private HeapSort() {}

    static int sort(NativeCall call) {
        Array array = (Array) CommonMethods.mutableSelf(call);
        // Quirrel ignores a comparator that has further arguments after it.
        boolean hasComparator = call.top() == COMPARATOR;
        if (array.size() < 2
                || (!hasComparator && (trySortingIntegers(call, array) || trySortingStrings(call, array)))) {
            return CommonMethods.returnSelf(call);
        }
        call.setTop(COMPARATOR);
        call.pushInteger(array.size());
        call.pushInteger((array.size() + 1) / 2);
        call.pushInteger(array.size() - 1);
        call.setTop(CHILD);
        beginNextSift(call, array);
        return hasComparator ? compareNext(call, array) : sortByOperator(call, array);
    }

    /** Equal integers cannot be told apart, so any algorithm gives the same result. */
    private static boolean trySortingIntegers(NativeCall call, Array array) {
        long[] integers = new long[array.size()];
        for (int index = 0; index < integers.length; index++) {
            if (!(array.getRaw(index) instanceof Long integer)) {
                return false;
            }
            integers[index] = integer;
        }
        IntegerSort.sort(integers, call.vm().ticker());
        for (int index = 0; index < integers.length; index++) {
            array.set(index, integers[index]);
        }
        return true;
    }

    /** So it is with strings, but for those with a NUL, where Quirrel stops comparing. */
    private static boolean trySortingStrings(NativeCall call, Array array) {
        String[] strings = new String[array.size()];
        for (int index = 0; index < strings.length; index++) {
            if (!(array.getRaw(index) instanceof String string) || string.indexOf(0) >= 0) {
                return false;
            }
            strings[index] = string;
        }
        Arrays.sort(strings, (left, right) -> {
            call.vm().ticker().heartbeat();
            return left.compareTo(right);
        });
        for (int index = 0; index < strings.length; index++) {
            array.set(index, strings[index]);
        }
        return true;
    }

    private static int sortByOperator(NativeCall call, Array array) {
        do {
            call.vm().ticker().heartbeat();
            pushPair(call, array);
        } while (advance(call, array, call.compare(-2, -1)));
        return CommonMethods.returnSelf(call);
    }

    private static int compareNext(NativeCall call, Array array) {
        call.pushCallee(COMPARATOR);
        pushPair(call, array);
        return call.callThen(3, false, HeapSort::compared, Comparators::failed);
    }

    private static int compared(NativeCall call) {
        Array array = call.array(ARRAY);
        return advance(call, array, Comparators.result(call))
                ? compareNext(call, array)
                : CommonMethods.returnSelf(call);
    }

    /** Pushes the next two elements to compare. */
    private static void pushPair(NativeCall call, Array array) {
        int parent = at(call, PARENT);
        int child = at(call, CHILD);
        call.pushRawElement(array, child == UNDECIDED ? 2 * parent : parent);
        call.pushRawElement(array, child == UNDECIDED ? 2 * parent + 1 : child);
    }

    /** Acts on the outcome of a comparison, and says whether another is needed. */
    private static boolean advance(NativeCall call, Array array, long order) {
        call.setTop(CHILD);
        Comparators.requireSize(array, at(call, SIZE));
        int parent = at(call, PARENT);
        int child = at(call, CHILD);
        if (child == UNDECIDED) {
            call.setInteger(CHILD, order > 0 ? 2L * parent : 2L * parent + 1);
            return true;
        } else if (order < 0) {
            if (parent == child) {
                throw new ScriptError("inconsistent compare function");
            }
            array.swap(parent, child);
            if (siftFrom(call, child)) {
                return true;
            }
        }
        return beginNextSift(call, array);
    }

    /** Makes an element the one to sift down, and says whether it has any children. */
    private static boolean siftFrom(NativeCall call, int parent) {
        int last = at(call, LAST);
        call.setInteger(PARENT, parent);
        call.setInteger(CHILD, 2 * parent == last ? last : UNDECIDED);
        return 2 * parent <= last;
    }

    /** Adds one more element to the heap or, once it has all, takes the greatest out of it. False if none is left. */
    private static boolean beginNextSift(NativeCall call, Array array) {
        int unbuilt = at(call, UNBUILT);
        int last = at(call, LAST);
        if (unbuilt > 0) {
            call.setInteger(UNBUILT, unbuilt - 1L);
            return siftFrom(call, unbuilt - 1);
        } else if (last > 0) {
            array.swap(0, last);
            call.setInteger(LAST, last - 1L);
            return siftFrom(call, 0);
        }
        return false;
    }

    private static int at(NativeCall call, int index) {
        return (int) call.integer(index);
    }
}
