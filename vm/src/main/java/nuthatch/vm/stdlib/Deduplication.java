package nuthatch.vm.stdlib;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * {@code deduplicate_object}: freezes every reference to a table or array inside a structure, and lets small containers
 * of simple values that are equal be one. Each container is visited once, without recursion.
 */
final class Deduplication {
    private static final int MOST_ITEMS = 20;

    /** The first small container seen with each content, which is a list or a map. */
    private final Map<Object, Object> byContent = new HashMap<>();

    private final Set<Object> seen = new HashSet<>();
    private final Deque<Object> pending = new ArrayDeque<>();

    private Deduplication() {}

    static int run(NativeCall call) {
        Deduplication work = new Deduplication();
        work.replacement(call.get(2));
        while (!work.pending.isEmpty()) {
            call.vm().ticker().heartbeat();
            work.rewrite(work.pending.pop());
        }
        return 0;
    }

    private void rewrite(Object container) {
        if (container instanceof Array array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, replacement(array.getRaw(index)));
            }
        } else if (container instanceof Table table) {
            for (int position = table.next(0); position >= 0; position = table.next(position + 1)) {
                table.put(table.keyAt(position), replacement(table.rawValueAt(position)));
            }
        }
    }

    /** What to hold in place of a value. A container that cannot be shared is noted for a visit. */
    private Object replacement(Object value) {
        Object plain = Values.plain(value);
        if (!(plain instanceof Array || plain instanceof Table)) {
            return value;
        }
        Object content = plain instanceof Array array ? contentOf(array) : contentOf((Table) plain);
        if (content != null) {
            return byContent.computeIfAbsent(content, first -> Values.freeze(plain));
        } else if (seen.add(plain)) {
            pending.push(plain);
        }
        return Values.freeze(value);
    }

    private static @Nullable Object contentOf(Array array) {
        if (array.size() > MOST_ITEMS) {
            return null;
        }
        List<Object> elements = new ArrayList<>();
        for (int index = 0; index < array.size(); index++) {
            elements.add(array.getRaw(index));
        }
        return elements.stream().allMatch(ArrayMethods::isSimple) ? elements : null;
    }

    private static @Nullable Object contentOf(Table table) {
        if (table.size() > MOST_ITEMS || table.delegate() != null) {
            return null;
        }
        Map<Object, Object> slots = new HashMap<>();
        for (int position = table.next(0); position >= 0; position = table.next(position + 1)) {
            if (!(table.keyAt(position) instanceof String) || !ArrayMethods.isSimple(table.rawValueAt(position))) {
                return null;
            }
            slots.put(table.keyAt(position), table.rawValueAt(position));
        }
        return slots;
    }
}
