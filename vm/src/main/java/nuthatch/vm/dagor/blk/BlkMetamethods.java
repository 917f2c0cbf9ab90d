package nuthatch.vm.dagor.blk;

import static nuthatch.vm.dagor.blk.DataBlockModule.CLASS;
import static nuthatch.vm.dagor.blk.DataBlockModule.argument;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.ErrorLog;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.RawTypes;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The metamethods that let a {@code DataBlock} be used like a table. */
final class BlkMetamethods {
    private BlkMetamethods() {}

    static List<Builtin> all() {
        return List.of(
                new Builtin(
                        "instance._get(key: any): any",
                        "`blk.name` is the first sub-block of that name, or else the first parameter.",
                        BlkMetamethods::get),
                new Builtin(
                        "instance._set(key: string, value: any): null",
                        "`blk.name = value` sets the first entry of that name, or adds one. A value of another type"
                                + " than the parameter's is ignored, and null removes the parameters.",
                        call -> store(call, false)),
                new Builtin(
                        "instance._newslot(key: string, value: any): null",
                        "`blk.name <- value` appends an entry, even if the name is taken. Null removes the parameters.",
                        call -> store(call, true)),
                new Builtin(
                        "instance._modulo(other: string): any",
                        "`blk % name` is an array of all the parameters of that name, or else of all such sub-blocks.",
                        BlkMetamethods::allNamed),
                new Builtin(
                        "instance._nexti(prev: any): any",
                        "`foreach` visits the sub-blocks and then the parameters. It throws if a name occurs twice.",
                        BlkMetamethods::next));
    }

    private static int get(NativeCall call) {
        BlkBlock block = argument(call, 1);
        BlkEntry entry = call.type(2) == Type.STRING ? find(block, Sqrat.cString(call, 2)) : null;
        if (entry == null) {
            throw new ScriptError(Nil.NULL);
        }
        return call.returns(valueOf(call, entry));
    }

    private static @Nullable BlkEntry find(BlkBlock block, String name) {
        BlkBlock inner = block.block(name);
        return inner == null ? block.parameters.first(name) : inner;
    }

    private static Object valueOf(NativeCall call, BlkEntry entry) {
        return entry instanceof Parameter parameter
                ? ScriptValues.untyped(call.fiber(), parameter.value())
                : DataBlockModule.instanceOf(call.fiber(), (BlkBlock) entry);
    }

    private static int store(NativeCall call, boolean newSlot) {
        BlkBlock block = argument(call, 1);
        String name = Sqrat.cString(call, 2);
        BlkValue value = ScriptValues.assigned(call, 3);
        if (call.type(3) == Type.NULL) {
            block.parameters.removeAll(name);
        } else if (CLASS.owns(call.plain(3))) {
            BlkBlock source = argument(call, 3).independentOf(block);
            (newSlot ? block.addBlock(name) : block.findOrAddBlock(name)).setContents(source);
        } else if (value == null) {
            String type = call.type(3) == Type.INSTANCE
                    ? "instance type"
                    : String.format(Locale.ROOT, "type %X", RawTypes.tag(call.type(3)));
            ErrorLog.add(call.fiber(), "Invalid " + type + " passed as value of '" + name + "'");
        } else if (appends(value.type(), newSlot)) {
            block.add(name, value);
        } else {
            block.set(name, value);
        }
        return 0;
    }

    /**
     * Whether an assignment adds a parameter instead of setting the first of its name. Usually {@code <-} adds and
     * {@code =} sets, but for four types the engine ignores the operator.
     */
    private static boolean appends(ValueType type, boolean newSlot) {
        return switch (type) {
            case IPOINT2, IPOINT3 -> true;
            case POINT4, COLOR -> false;
            default -> newSlot;
        };
    }

    private static int allNamed(NativeCall call) {
        BlkBlock block = argument(call, 1);
        String name = Sqrat.cString(call, 2);
        BlkEntries<?> entries = block.parameters.first(name) == null ? block.blocks : block.parameters;
        Array values = new Array(call.heap());
        entries.named(name).forEach(entry -> values.add(valueOf(call, entry)));
        return call.returns(values);
    }

    private static int next(NativeCall call) {
        BlkBlock block = argument(call, 1);
        BlkEntry next = null;
        if (call.type(2) == Type.NULL) {
            requireUniqueNames(block);
            next = block.blocks.size() > 0 ? block.blocks.at(0) : block.parameters.at(0);
        } else if (call.type(2) == Type.STRING) {
            String name = Sqrat.cString(call, 2);
            next = after(block.blocks, name);
            if (next == null) {
                next = block.block(name) == null ? after(block.parameters, name) : block.parameters.at(0);
            }
        }
        return call.returns(next == null ? Nil.NULL : next.name());
    }

    /**
     * For {@code foreach}: the next entry that has another name. It searches afresh, since the loop's body may have
     * added entries.
     */
    private static <T extends BlkEntry> @Nullable T after(BlkEntries<T> entries, String name) {
        int position = entries.positionOf(entries.first(name));
        T entry = entries.at(position);
        while (entry != null && entry.name().equals(name)) {
            entry = entries.at(++position);
        }
        return entry;
    }

    private static void requireUniqueNames(BlkBlock block) {
        Set<String> names = new HashSet<>();
        Stream.concat(block.blocks.all().stream(), block.parameters.all().stream())
                .forEach(entry -> {
                    if (!names.add(entry.name())) {
                        throw new ScriptError(
                                "Can't use foreach with datablock, it contains non-unique name '" + entry.name() + "'");
                    }
                });
    }
}
