package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Intrinsic;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/** The methods of tables. */
final class TableMethods {
    static final List<Builtin> ALL = List.of(
            masked("constructor(): table", "Makes an empty table.", call -> call.returns(new Table(call.heap()))),
            masked(
                    "pure table.len(): int",
                    "How many slots there are.",
                    new Intrinsic.Known(
                            Intrinsic.Operation.LEN,
                            call -> call.returnsInteger(call.table(1).size()))),
            SlotMethods.rawGet("table"),
            SlotMethods.rawSet("table"),
            masked(
                    "table.rawdelete(key): any",
                    "Removes a slot without asking a metamethod, and gives its value, or null if there was none.",
                    TableMethods::rawDelete),
            SlotMethods.rawIn("table"),
            CommonMethods.WEAKREF,
            CommonMethods.TOSTRING,
            CommonMethods.CLEAR,
            IterationMethods.map("table"),
            IterationMethods.filter("table"),
            IterationMethods.reduce("table.reduce(combine: function, [initial]): any"),
            FunctionInfo.ofCallMetamethod("table"),
            IterationMethods.each("table"),
            IterationMethods.findIndex("table"),
            IterationMethods.findValue("table"),
            masked(
                    "pure table.keys(): array",
                    "An array of the keys, in the order of foreach, which depends on their hashes.",
                    call -> list(call, Dictionary::keyAsAddedAt)),
            masked(
                    "pure table.values(): array",
                    "An array of the values, in the order of keys().",
                    call -> list(call, Dictionary::valueAt)),
            SlotMethods.UPDATE,
            SlotMethods.MERGE,
            masked(
                    "table.topairs(): array",
                    "An array of [key, value] pairs.",
                    call -> list(call, (table, position) -> pair(call.heap(), table, position))),
            masked(
                    "table.replace_with(source: table): table",
                    "Makes this table hold just the slots of the other, and gives it.",
                    TableMethods::replaceWith),
            SlotMethods.hasIndex("table"),
            masked(
                    "pure table.hasvalue(value: any): bool",
                    "Whether the value of a slot equals this one.",
                    TableMethods::hasValue),
            CommonMethods.CLONE,
            CommonMethods.IS_FROZEN,
            SlotMethods.swap("table"));

    /** What to list of the slot at a position. */
    private interface Part {
        Object of(Table table, int position);
    }

    private TableMethods() {}

    private static int rawDelete(NativeCall call) {
        Table table = (Table) CommonMethods.mutableSelf(call);
        Object value = table.take(call.plain(2));
        return value == null ? 0 : call.returns(value);
    }

    private static int list(NativeCall call, Part part) {
        Table table = call.table(1);
        Array parts = new Array(call.heap(), table.size());
        call.push(parts);
        for (int position = table.next(0); position >= 0; position = table.next(position + 1)) {
            call.vm().ticker().heartbeat();
            parts.add(part.of(table, position));
        }
        return 1;
    }

    private static Array pair(Heap heap, Table table, int position) {
        Array pair = new Array(heap, 2);
        pair.add(table.keyAsAddedAt(position));
        pair.add(table.valueAt(position));
        return pair;
    }

    private static int replaceWith(NativeCall call) {
        Table table = (Table) CommonMethods.mutableSelf(call);
        if (!table.equals(call.table(2))) {
            table.clear(false);
            SlotMethods.copySlots(call, 2, table);
        }
        return CommonMethods.returnSelf(call);
    }

    private static int hasValue(NativeCall call) {
        Table table = call.table(1);
        Object wanted = call.plain(2);
        for (int position = table.next(0); position >= 0; position = table.next(position + 1)) {
            call.vm().ticker().heartbeat();
            if (Values.equal(table.valueAt(position), wanted)) {
                return call.returns(true);
            }
        }
        return call.returns(false);
    }
}
