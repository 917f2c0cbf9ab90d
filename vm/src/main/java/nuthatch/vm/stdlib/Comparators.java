package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.TypeMask;

/** What {@link HeapSort} and {@link MergeSort} both demand of a script's comparator. */
final class Comparators {
    private Comparators() {}

    /** The order that a comparator has just returned. */
    static long result(NativeCall call) {
        if (!TypeMask.NUMBER.allows(call.type(-1))) {
            throw new ScriptError("numeric value expected as return value of the compare function");
        }
        return call.integer(-1);
    }

    static int failed(NativeCall call, ScriptError error) {
        throw Values.plain(error.value()) instanceof String ? error : error.replacedBy("compare func failed");
    }

    static void requireSize(Array array, int size) {
        if (array.size() != size) {
            throw new ScriptError("array resized during sort operation");
        }
    }
}
