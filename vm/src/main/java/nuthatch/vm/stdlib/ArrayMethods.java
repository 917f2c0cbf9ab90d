package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Intrinsic;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.VersionDifference;

/** The methods of arrays. */
final class ArrayMethods {
    private static final NativeFunction CONTAINS = call -> call.returns(indexOf(call) >= 0);
    private static final NativeFunction REPLACE_WITH = ArrayMethods::replaceWith;

    static final List<Builtin> ALL = List.of(
            masked(
                    "constructor(size: number, [fill: any]): array",
                    "Makes an array of the size, filled with the value or with null.",
                    ArrayMethods::construct),
            masked(
                    "pure array.len(): int",
                    "How many elements there are.",
                    new Intrinsic.Known(
                            Intrinsic.Operation.LEN,
                            call -> call.returnsInteger(call.array(1).size()))),
            masked(
                    "array.append(value: any, ...): array",
                    "Adds the values at the end, and gives this array.",
                    new Intrinsic.Known(Intrinsic.Operation.APPEND, ArrayMethods::append)),
            masked(
                    "array.extend(other: array, ...: array): array",
                    "Adds the elements of the other arrays at the end, and gives this one.",
                    ArrayMethods::extend),
            masked("array.pop(): any", "Removes the last element and gives it.", ArrayMethods::pop),
            masked("array.top(): any", "The last element.", call -> pushLast(call, "top() on a empty array")),
            masked(
                    "array.insert(index: number, value: any): array",
                    "Puts the value before the element at the index, and gives this array.",
                    ArrayMethods::insert),
            masked(
                    "array.remove(index: number): any",
                    "Removes the element at the index and gives it.",
                    ArrayMethods::remove),
            masked(
                    "array.resize(size: number, [fill]): array",
                    "Cuts this array to the size, or pads it with the value or with null, and gives it.",
                    ArrayMethods::resize),
            masked("array.reverse(): array", "Reverses this array in place, and gives it.", ArrayMethods::reverse),
            masked(
                    "array.sort([compare: function]): array",
                    "Sorts this array in place, and gives it; equal elements may change places, except in Quirrel 4.53. The function returns what a <=> b would: a number below, at or above zero.",
                    ArrayMethods::sort),
            masked(
                    "array.sort_reversed([compare: function]): array",
                    "Sorts this array in place from the greatest to the least, and gives it. Equal elements keep their order.",
                    call -> MergeSort.sort(call, true)),
            masked(
                    "array.sortby(key: function): array",
                    "Sorts this array in place by what the function returns for each value, and gives it. Equal keys keep their order.",
                    MergeSort.byKey(false)),
            masked(
                    "array.sortby_reversed(key: function): array",
                    "As sortby, from the greatest key to the least. Equal keys keep their order.",
                    MergeSort.byKey(true)),
            masked(
                    "array.slice([start: number, end: number]): array",
                    "A new array of the elements from the start up to the end. Negative indices count from the back.",
                    ArrayMethods::slice),
            CommonMethods.WEAKREF,
            CommonMethods.TOSTRING,
            CommonMethods.CLEAR,
            IterationMethods.map("array"),
            masked(
                    "array.apply(transform: function): array",
                    "Replaces each element by what the function returns for the value, its index and this array, and gives this array.",
                    IterationMethods.APPLY),
            IterationMethods.reduce("array.reduce(combine: function, [initial: any]): any"),
            IterationMethods.filter("array"),
            masked(
                    "pure array.indexof(value: any): int|null",
                    "The index of the first element equal to the value, or null.",
                    call -> CommonMethods.returnIndex(call, indexOf(call))),
            masked("array.contains(value: any): bool", "Whether an element equals the value.", CONTAINS),
            IterationMethods.each("array"),
            IterationMethods.findIndex("array"),
            IterationMethods.findValue("array"),
            masked(
                    "pure array.totable(): table",
                    "A table made of [key, value] pairs, or of simple values that are then their own keys.",
                    ArrayMethods::toTable),
            masked("array.replace(source: array): array", "The former name of replace_with.", REPLACE_WITH),
            masked(
                    "array.replace_with(source: array): array",
                    "Makes this array hold the elements of the other, and gives it.",
                    REPLACE_WITH),
            masked(
                    "pure array.hasindex(index: number): bool",
                    "Whether there is an element at the index.",
                    call -> call.returns(call.integer(2) >= 0
                            && call.integer(2) < call.array(1).size())),
            masked("pure array.hasvalue(value: any): bool", "Whether an element equals the value.", CONTAINS),
            CommonMethods.CLONE,
            CommonMethods.IS_FROZEN,
            masked(
                    "array.swap(first: number, second: number): array",
                    "Exchanges two elements, and gives this array. Negative indices count from the back.",
                    ArrayMethods::swap));

    private ArrayMethods() {}

    static int construct(NativeCall call) {
        if (call.integer(2) < 0) {
            throw new ScriptError("array size must be non-negative");
        }
        Array array = new Array(call.heap());
        array.resize(call.integer(2), call.top() > 2 ? call.get(3) : Nil.NULL);
        return call.returns(array);
    }

    static void replaceContents(Array array, Array source) {
        if (!array.equals(source)) {
            array.resize(0, Nil.NULL);
            array.addAll(source, 0, source.size());
        }
    }

    private static Array mutable(NativeCall call) {
        return (Array) CommonMethods.mutableSelf(call);
    }

    private static int append(NativeCall call) {
        Array array = mutable(call);
        for (int index = 2; index <= call.top(); index++) {
            call.pushCopy(index);
            call.popElement(array, array.size());
        }
        return CommonMethods.returnSelf(call);
    }

    private static int extend(NativeCall call) {
        Array array = mutable(call);
        for (int index = 2; index <= call.top(); index++) {
            if (call.type(index) != Type.ARRAY) {
                throw new ScriptError("only arrays can be used to extend array");
            }
        }
        for (int index = 2; index <= call.top(); index++) {
            call.vm().ticker().heartbeat();
            array.addAll(call.array(index), 0, call.array(index).size());
        }
        return CommonMethods.returnSelf(call);
    }

    private static int pop(NativeCall call) {
        Array array = mutable(call);
        pushLast(call, "empty array");
        array.resize(array.size() - 1L, Nil.NULL);
        return 1;
    }

    private static int pushLast(NativeCall call, String complaint) {
        Array array = call.array(1);
        if (array.size() == 0) {
            throw new ScriptError(complaint);
        }
        call.pushRawElement(array, array.size() - 1);
        return 1;
    }

    private static int insert(NativeCall call) {
        Array array = mutable(call);
        array.insert(checked(call.integer(2), array.size() + 1), call.get(3));
        return CommonMethods.returnSelf(call);
    }

    private static int remove(NativeCall call) {
        Array array = mutable(call);
        int index = checked(call.integer(2), array.size());
        call.pushElement(array, index);
        array.remove(index);
        return 1;
    }

    private static int resize(NativeCall call) {
        Array array = mutable(call);
        if (call.integer(2) < 0) {
            throw new ScriptError("resizing to negative length");
        }
        array.resize(call.integer(2), call.top() > 2 ? call.get(3) : Nil.NULL);
        return CommonMethods.returnSelf(call);
    }

    private static int reverse(NativeCall call) {
        Array array = mutable(call);
        for (int index = 0; index < array.size() / 2; index++) {
            call.vm().ticker().heartbeat();
            array.swap(index, array.size() - 1 - index);
        }
        return 1;
    }

    private static int sort(NativeCall call) {
        return call.vm().version().has(VersionDifference.STABLE_SORT)
                ? MergeSort.sort(call, false)
                : HeapSort.sort(call);
    }

    private static int swap(NativeCall call) {
        Array array = mutable(call);
        int size = array.size();
        array.swap(
                checked(CommonMethods.position(call, 2, size, 0), size),
                checked(CommonMethods.position(call, 3, size, 0), size));
        return CommonMethods.returnSelf(call);
    }

    private static int checked(long index, int limit) {
        if (index < 0 || index >= limit) {
            throw new ScriptError("index out of range");
        }
        return (int) index;
    }

    private static int slice(NativeCall call) {
        Array array = call.array(1);
        int start = CommonMethods.bound(call, 2, array.size(), 0);
        int end = CommonMethods.bound(call, 3, array.size(), array.size());
        Array slice = new Array(call.heap(), Math.max(0, end - start));
        // Reading a weak reference may trace the heap, which must find what has been read so far.
        call.push(slice);
        for (int index = start; index < end; index++) {
            call.vm().ticker().heartbeat();
            call.pushElement(array, index);
            call.popElement(slice, slice.size());
        }
        return 1;
    }

    private static int indexOf(NativeCall call) {
        Array array = call.array(1);
        Object wanted = call.plain(2);
        for (int index = 0; index < array.size(); index++) {
            call.vm().ticker().heartbeat();
            if (Values.equal(array.get(index), wanted)) {
                return index;
            }
        }
        return -1;
    }

    private static int replaceWith(NativeCall call) {
        replaceContents(mutable(call), call.array(2));
        return CommonMethods.returnSelf(call);
    }

    private static int toTable(NativeCall call) {
        Array array = call.array(1);
        Table table = CommonMethods.newResultTable(call, array.size());
        call.push(table);
        boolean ofPairs = array.size() > 0 && Values.plain(array.get(0)) instanceof Array;
        for (int index = 0; index < array.size(); index++) {
            call.vm().ticker().heartbeat();
            Object item = array.get(index);
            if (ofPairs && Values.plain(item) instanceof Array pair) {
                if (pair.size() != 2) {
                    throw new ScriptError(
                            "totable() expected array of pairs [[key, value], ...], size of the each pair array must be exactly 2 elements");
                }
                table.put(pair.get(0), pair.get(1));
            } else if (!ofPairs && isSimple(item)) {
                table.put(item, item);
            } else {
                throw new ScriptError(
                        "totable() expected array of pairs [[key, value], ...] or array of simple types [\"key1\", \"key2\", ...]");
            }
        }
        return 1;
    }

    /** Null, a bool, a number or a string. */
    static boolean isSimple(Object value) {
        return !(Values.plain(value) instanceof HeapObject || Values.plain(value) instanceof UserPointer);
    }
}
