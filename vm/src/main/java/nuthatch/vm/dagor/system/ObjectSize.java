package nuthatch.vm.dagor.system;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;

/** An estimate of the memory that a value's strings, arrays and tables would take in Quirrel's own 64-bit VM. */
final class ObjectSize {
    private static final long OBJECT_BYTES = 88;
    private static final long VALUE_BYTES = 16;
    private static final long NODE_BYTES = 40;

    /** Each is a table from a size, a length or a type's name to a count or to bytes. */
    private static final List<String> HISTOGRAMS =
            List.of("size", "table_nodes", "string_lengths", "array_lengths", "type_count", "type_size");

    private final Map<String, Map<Object, Long>> histograms = new LinkedHashMap<>();
    private final Deque<Object> unvisited = new ArrayDeque<>();
    private long total;

    ObjectSize(Vm vm, Object root) {
        HISTOGRAMS.forEach(name -> histograms.put(name, new LinkedHashMap<>()));
        Set<Object> seen = new HashSet<>();
        for (unvisited.add(root); !unvisited.isEmpty(); vm.ticker().heartbeat()) {
            Object value = Values.plain(unvisited.remove());
            if (!(value instanceof HeapObject || value instanceof String)) {
                count("type_count", Values.typeName(value), 1);
            } else if (seen.add(value)) {
                long bytes = OBJECT_BYTES + contentBytes(value);
                total += bytes;
                count("size", bytes, 1);
                count("type_count", Values.typeName(value), 1);
                count("type_size", Values.typeName(value), bytes);
            }
        }
    }

    /** A rougher one, of a whole VM. */
    static long ofAllAlive(Vm vm) {
        return OBJECT_BYTES * vm.heap().forEachReachable(object -> {});
    }

    private long contentBytes(Object value) {
        if (value instanceof String string) {
            count("string_lengths", (long) string.length(), 1);
            return string.length();
        } else if (value instanceof Array array) {
            IntStream.range(0, array.size()).forEach(index -> unvisited.add(array.getRaw(index)));
            count("array_lengths", (long) array.size(), 1);
            return VALUE_BYTES * array.size();
        } else if (value instanceof Dictionary dictionary) {
            for (int at = dictionary.next(0); at >= 0; at = dictionary.next(at + 1)) {
                Collections.addAll(unvisited, dictionary.keyAt(at), dictionary.rawValueAt(at));
            }
            long nodes = Long.highestOneBit(2L * Math.max(1, dictionary.size()) - 1);
            count("table_nodes", nodes, 1);
            return NODE_BYTES * nodes;
        }
        return 0;
    }

    private void count(String histogram, Object key, long amount) {
        Objects.requireNonNull(histograms.get(histogram)).merge(key, amount, Long::sum);
    }

    long bytes() {
        return total;
    }

    Table toTable(Heap heap) {
        Table table = new Table(heap);
        table.put("size", total);
        histograms.forEach((name, counts) -> {
            Table histogram = new Table(heap);
            counts.forEach(histogram::put);
            table.put(name + "_histogram", histogram);
        });
        return table;
    }

    String toText() {
        StringBuilder text = new StringBuilder("Size = " + total + "\n");
        histograms.forEach((name, counts) -> {
            text.append('\n').append(name).append(" histogram:\n");
            counts.forEach((key, amount) -> text.append("  " + key + " = " + amount + "\n"));
        });
        return text.toString();
    }
}
