package nuthatch.vm.stdlib;

import java.util.Arrays;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.TypeMask;

/**
 * {@code array.sort}: a stable, bottom-up merge sort that can stop at every comparison, since its state lies in the
 * native's frame. It works on a copy and only moves forward, so no comparator can make it lose an element or run long,
 * and one that fails leaves the array as it was.
 */
final class MergeSort {
    private static final int ARRAY = 1;
    private static final int COMPARATOR = 2;

    /** Holds sorted runs of {@link #WIDTH} elements, which are merged in pairs into {@link #TARGET}. */
    private static final int SOURCE = 3;

    private static final int TARGET = 4;
    private static final int WIDTH = 5;

    // The next element of each of the two runs, and where each ends.
    private static final int LEFT = 6;
    private static final int MIDDLE = 7;
    private static final int RIGHT = 8;
    private static final int END = 9;

    private MergeSort() {}

    static int sort(NativeCall call) {
        Array array = (Array) CommonMethods.mutableSelf(call);
        if (array.size() < 2) {
            return CommonMethods.returnSelf(call);
        }
        // Quirrel ignores a comparator that has further arguments after it.
        boolean hasComparator = call.top() == COMPARATOR;
        if (!hasComparator && trySortingDirectly(call, array)) {
            return CommonMethods.returnSelf(call);
        }
        call.setTop(hasComparator ? COMPARATOR : ARRAY);
        call.setTop(COMPARATOR);
        call.push(array.copy());
        call.push(array.copy());
        call.pushInteger(1);
        while (call.top() < END) {
            call.pushInteger(0);
        }
        return hasComparator ? compareNext(call) : sortByOperator(call);
    }

    /** Integers alone, or strings, or floats other than NaN, have a total order, as the JDK's faster sort demands. */
    private static boolean trySortingDirectly(NativeCall call, Array array) {
        Object[] elements = new Object[array.size()];
        for (int index = 0; index < elements.length; index++) {
            Object element = array.getRaw(index);
            elements[index] = element;
            boolean ordered = element instanceof Long
                    || element instanceof String
                    || (element instanceof Float real && !real.isNaN());
            if (!ordered || element.getClass() != elements[0].getClass()) {
                return false;
            }
        }
        Arrays.sort(elements, (left, right) -> {
            call.vm().ticker().heartbeat();
            return Long.signum(Operators.compare(call.fiber(), left, right));
        });
        for (int index = 0; index < elements.length; index++) {
            array.set(index, elements[index]);
        }
        return true;
    }

    private static int sortByOperator(NativeCall call) {
        while (pushNextPair(call)) {
            call.vm().ticker().heartbeat();
            long order = call.compare(-2, -1);
            call.setTop(END);
            takeOne(call, order);
        }
        return finish(call);
    }

    private static int compareNext(NativeCall call) {
        call.pushCopy(COMPARATOR);
        call.push(Nil.NULL);
        if (pushNextPair(call)) {
            return call.callThen(3, false, MergeSort::compared, MergeSort::failed);
        }
        // Quirrel's sort ends by comparing the least element with itself, and a script that fails there must fail here.
        call.pushRawElement(call.array(SOURCE), 0);
        call.pushCopy(-1);
        return call.callThen(3, false, MergeSort::comparedWithItself, MergeSort::failed);
    }

    private static int compared(NativeCall call) {
        takeOne(call, popOrder(call));
        return compareNext(call);
    }

    private static int comparedWithItself(NativeCall call) {
        if (popOrder(call) < 0) {
            throw new ScriptError("inconsistent compare function");
        }
        return finish(call);
    }

    private static int failed(NativeCall call, ScriptError error) {
        throw Values.plain(error.value()) instanceof String ? error : error.replacedBy("compare func failed");
    }

    private static long popOrder(NativeCall call) {
        if (!TypeMask.NUMBER.allows(call.type(-1))) {
            throw new ScriptError("numeric value expected as return value of the compare function");
        }
        requireSameSize(call);
        long order = call.integer(-1);
        call.setTop(END);
        return order;
    }

    /** Pushes the next two elements to compare; false once the source is sorted. */
    private static boolean pushNextPair(NativeCall call) {
        while (at(call, LEFT) == at(call, MIDDLE) || at(call, RIGHT) == at(call, END)) {
            while (at(call, LEFT) < at(call, MIDDLE)) {
                take(call, LEFT);
            }
            while (at(call, RIGHT) < at(call, END)) {
                take(call, RIGHT);
            }
            if (!beginNextRuns(call)) {
                return false;
            }
        }
        call.pushRawElement(call.array(SOURCE), at(call, LEFT));
        call.pushRawElement(call.array(SOURCE), at(call, RIGHT));
        return true;
    }

    private static boolean beginNextRuns(NativeCall call) {
        int size = call.array(SOURCE).size();
        int start = at(call, END);
        if (start == size) {
            call.pushCopy(SOURCE);
            call.copy(TARGET, SOURCE);
            call.popInto(TARGET);
            call.setInteger(WIDTH, 2L * at(call, WIDTH));
            start = 0;
        }
        int width = at(call, WIDTH);
        call.setInteger(LEFT, start);
        call.setInteger(MIDDLE, Math.min(size, start + width));
        call.copy(MIDDLE, RIGHT);
        call.setInteger(END, Math.min(size, start + 2 * width));
        return width < size;
    }

    private static void takeOne(NativeCall call, long order) {
        take(call, order > 0 ? RIGHT : LEFT);
    }

    /** Moves the next element of a run to the target. */
    private static void take(NativeCall call, int run) {
        int index = at(call, run);
        call.pushRawElement(call.array(SOURCE), index);
        call.popElement(call.array(TARGET), at(call, LEFT) + at(call, RIGHT) - at(call, MIDDLE));
        call.setInteger(run, index + 1L);
    }

    private static int finish(NativeCall call) {
        requireSameSize(call);
        ArrayMethods.replaceContents(call.array(ARRAY), call.array(SOURCE));
        return CommonMethods.returnSelf(call);
    }

    private static void requireSameSize(NativeCall call) {
        if (call.array(ARRAY).size() != call.array(SOURCE).size()) {
            throw new ScriptError("array resized during sort operation");
        }
    }

    private static int at(NativeCall call, int index) {
        return (int) call.integer(index);
    }
}
