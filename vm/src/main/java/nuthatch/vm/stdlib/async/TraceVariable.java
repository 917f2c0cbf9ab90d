package nuthatch.vm.stdlib.async;

import java.util.List;
import java.util.Locale;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;

/** A variable as a {@link Trace} remembers it: a number or a string itself, and of an object only a summary. */
record TraceVariable(String name, boolean captured, String type, List<Detail> details) {
    record Detail(String key, Object value) {}

    static TraceVariable of(String name, boolean captured, Object value) {
        return new TraceVariable(name, captured, Values.typeName(value), details(Values.plain(value)));
    }

    private static List<Detail> details(Object value) {
        if (value instanceof Array array) {
            return List.of(new Detail("count", (long) array.size()));
        } else if (value instanceof Table table) {
            return List.of(new Detail("count", (long) table.size()));
        } else if (value instanceof Closure closure) {
            FunctionHeader header = closure.prototype().header();
            return List.of(
                    new Detail("func", header.name()),
                    new Detail("source", header.source().name()),
                    new Detail("line", (long) header.line()));
        } else if (value instanceof NativeClosure function && !function.name().isEmpty()) {
            return List.of(new Detail("func", function.name()));
        } else if (value instanceof Generator generator) {
            return List.of(new Detail("gstate", generator.state().name().toLowerCase(Locale.ROOT)));
        }
        return value instanceof HeapObject || value instanceof UserPointer
                ? List.of()
                : List.of(new Detail("value", value));
    }

    Table toTable(Heap heap) {
        Table table = new Table(heap, 4);
        table.put("name", name);
        if (captured) {
            table.put("captured", true);
        }
        table.put("type", type);
        details.forEach(detail -> table.put(detail.key(), detail.value()));
        return table;
    }
}
