package nuthatch.vm.stdlib.streams;

import java.util.List;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;

/**
 * The bytes of {@code writeobject}, which are Quirrel's own. One value lies between two markers. Each value begins with
 * a tag: its kind in the high four bits, and in the low four its form, which is a common value or says what follows.
 * Containers are followed by their elements, a table's keys and values in turn, and an instance by its state.
 */
final class ObjectFormat {
    static final char START = 0xEA;
    static final char END = 0xFA;

    static final int NULL = 0x00;
    static final int BOOL = 0x10;
    static final int INTEGER = 0x20;
    static final int FLOAT = 0x30;
    static final int STRING = 0x40;
    static final int ARRAY = 0x50;
    static final int TABLE = 0x60;
    static final int INSTANCE = 0x70;

    static final int FORM_BITS = 0x0F;

    /** A number's form is an index into its common values followed by its layouts. */
    static final List<Long> COMMON_INTEGERS = List.of(-1L, 0L, 1L, 2L);

    static final List<NumberLayout> INTEGER_LAYOUTS =
            List.of(NumberLayout.INT8, NumberLayout.INT16, NumberLayout.INT32, NumberLayout.INT64);
    static final List<Float> COMMON_FLOATS = List.of(-1f, -0.5f, 0f, 0.5f, 1f, 2f);
    static final List<NumberLayout> FLOAT_LAYOUTS = List.of(NumberLayout.FLOAT, NumberLayout.DOUBLE);

    /** By form, how many bytes give the length of a new string. */
    static final List<Integer> LENGTH_WIDTHS = List.of(0, 1, 2, 4);

    /** For the forms after those, how many give the number of an earlier string that was not empty. */
    static final List<Integer> REFERENCE_WIDTHS = List.of(1, 2, 4);

    /** By form, how many bytes give the size of an array or a table. */
    static final List<Integer> SIZE_WIDTHS = List.of(0, 1, 4);

    /** The form of an instance whose class is named, after a byte of length. Any other is a class's number's top half. */
    static final int NEW_CLASS = 0x0F;

    static final int MOST_CLASSES = 0xEFE;
    static final int DEEPEST = 200;

    /** No string, array or table that is read may be this long. */
    static final int TOO_LARGE = 80 << 20;

    private ObjectFormat() {}

    /**
     * Calls a class's own part in writing or reading, resumably.
     *
     * @param arguments from {@code this} on; the table of classes follows if the method takes more
     * @param failure what an error in it becomes
     */
    static int callMethod(
            NativeCall call,
            Callable method,
            List<Object> arguments,
            Object classes,
            String failure,
            NativeFunction then) {
        call.push(method);
        arguments.forEach(call::push);
        boolean takesClasses = method.parameterCount() > arguments.size();
        if (takesClasses) {
            call.push(classes);
        }
        return call.callThen(arguments.size() + (takesClasses ? 1 : 0), true, then, (failed, error) -> {
            throw error.replacedBy(failure);
        });
    }
}
