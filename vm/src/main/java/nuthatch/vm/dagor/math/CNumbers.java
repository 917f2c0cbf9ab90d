package nuthatch.vm.dagor.math;

import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.NativeCall;

/**
 * Reads a number or a bool of a call as one of C's types, as Sqrat does. An integer that does not fit wraps, and a float
 * stops at the end of the range.
 */
final class CNumbers {
    private static final long MAX_UNSIGNED = 0xFFFF_FFFFL;

    private CNumbers() {}

    static int toInt(NativeCall call, int index) {
        return number(call, index, "integer").intValue();
    }

    /** The bits of an {@code unsigned}. */
    static int toUnsigned(NativeCall call, int index) {
        Number number = number(call, index, "integer");
        return number instanceof Float
                ? (int) Math.max(0, Math.min(number.longValue(), MAX_UNSIGNED))
                : number.intValue();
    }

    static float toFloat(NativeCall call, int index) {
        return number(call, index, "float").floatValue();
    }

    private static Number number(NativeCall call, int index, String expected) {
        Object value = call.plain(index);
        if (value instanceof Number number) {
            return number;
        } else if (value instanceof Boolean truth) {
            return truth ? 1L : 0L;
        }
        throw Sqrat.wrongType(call, index, expected);
    }
}
