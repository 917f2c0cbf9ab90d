package nuthatch.vm.compiler;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Values;

/** Tells whether a constant is made only of scalars, strings, pure functions and containers of those. */
final class PlainData {
    /** The most containers that may lie one inside another. A container that holds itself always has more. */
    private static final int MAX_NESTING = 81;

    /** An answer takes as long as the constant is large, and a source may index a constant in many places. */
    private final Map<Object, Boolean> answers = new HashMap<>();

    boolean includes(Object constant) {
        return answers.computeIfAbsent(constant, PlainData::examine);
    }

    /** Goes down one level of nesting at a time, so a container that many others share is opened once on each. */
    private static boolean examine(Object constant) {
        Set<Object> level = Set.of(Values.plain(constant));
        for (int nesting = 1; !level.isEmpty(); nesting++) {
            Set<Object> below = new HashSet<>();
            for (Object value : level) {
                boolean allowed = switch (Values.typeOf(value)) {
                    case NULL, BOOL, INTEGER, FLOAT, STRING -> true;
                    case CLOSURE, NATIVE_CLOSURE -> ((Callable) value).isPure();
                    case ARRAY, TABLE, CLASS -> nesting <= MAX_NESTING;
                    case INSTANCE, GENERATOR, THREAD, WEAKREF, USERDATA, USERPOINTER -> false;
                };
                if (!allowed) {
                    return false;
                }
                addContents(value, below);
            }
            level = below;
        }
        return true;
    }

    private static void addContents(Object value, Set<Object> contents) {
        if (value instanceof Array array) {
            for (int index = 0; index < array.size(); index++) {
                contents.add(Values.plain(array.getRaw(index)));
            }
        } else if (value instanceof Dictionary entries) {
            for (int at = entries.next(0); at >= 0; at = entries.next(at + 1)) {
                contents.add(Values.plain(entries.keyAt(at)));
                contents.add(Values.plain(entries.rawValueAt(at)));
            }
        }
    }
}
