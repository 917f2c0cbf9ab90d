package nuthatch.vm.dagor.blk;

import static nuthatch.vm.dagor.blk.DataBlockModule.CLASS;
import static nuthatch.vm.dagor.blk.DataBlockModule.argument;
import static nuthatch.vm.dagor.blk.DataBlockModule.returnBlock;

import java.util.List;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import org.jspecify.annotations.Nullable;

/** The methods of {@code DataBlock} that concern its sub-blocks, or the block as a whole. */
final class TreeMethods {
    private static final String EMPTY_KEY = "dagor.blk.empty";
    private static final int BINDING_VERSION = 2;

    private TreeMethods() {}

    static List<Builtin> all() {
        return List.of(
                Sqrat.function(
                        "instance.blockCount(): int",
                        "How many sub-blocks it has.",
                        call -> call.returnsInteger(CLASS.self(call).blocks.size())),
                Sqrat.function(
                        "instance.blockExists(name: string): bool",
                        "Whether it has a sub-block of this name.",
                        call -> call.returns(named(call) != null)),
                Sqrat.function(
                        "instance.getBlock(index: int): instance|null",
                        "The sub-block at an index, which is a DataBlock, or null if there is none.",
                        call -> returnBlock(call, CLASS.self(call).blocks.at((int) call.integer(2)))),
                Sqrat.function(
                        "instance.getBlockByName(name: string): instance|null",
                        "The first sub-block of this name, which is a DataBlock, or null if there is none.",
                        call -> returnBlock(call, named(call))),
                Sqrat.function(
                        "instance.getBlockByNameEx(name: string): instance",
                        "The first sub-block of this name, or else an empty DataBlock that all callers share.",
                        call -> {
                            BlkBlock found = named(call);
                            return returnBlock(call, found == null ? sharedEmpty(call.vm()) : found);
                        }),
                Sqrat.function(
                        "instance.addBlock(name: string): instance",
                        "The first sub-block of this name, which is a DataBlock. It is appended if there is none.",
                        call -> returnBlock(call, CLASS.self(call).findOrAddBlock(Sqrat.cString(call, 2)))),
                Sqrat.function(
                        "instance.addNewBlock(name: string): instance",
                        "Appends an empty sub-block, even if the name is taken, and gives that DataBlock.",
                        call -> returnBlock(call, CLASS.self(call).addBlock(Sqrat.cString(call, 2)))),
                Sqrat.function(
                        "instance.removeBlock(name: string): bool",
                        "Removes all sub-blocks of this name, and says whether there was any.",
                        call -> call.returns(CLASS.self(call).blocks.removeAll(Sqrat.cString(call, 2)))),
                Sqrat.function(
                        "instance.removeBlockById(index: int): bool",
                        "Removes the sub-block at an index, and says whether there was one.",
                        call -> {
                            BlkEntries<BlkBlock> blocks = CLASS.self(call).blocks;
                            return call.returns(blocks.remove(blocks.at((int) call.integer(2))));
                        }),
                Sqrat.function(
                        "instance.getBlockName(): string|null",
                        "Its name. A root block has none, unless it was given one.",
                        call -> {
                            String name = CLASS.self(call).nameOrNull();
                            return call.returns(name == null ? Nil.NULL : name);
                        }),
                Sqrat.function(
                        "instance.changeBlockName(name: string): null",
                        "Renames it. The name must not be empty.",
                        TreeMethods::rename),
                Sqrat.function(
                        "instance.setFrom(source: instance): null",
                        "Replaces its parameters and sub-blocks by a deep copy of another DataBlock's.",
                        call -> {
                            argument(call, 1).setContents(argument(call, 2));
                            return 0;
                        }),
                Sqrat.function("instance.clearData(): null", "Removes all parameters and sub-blocks.", call -> {
                    CLASS.self(call).clear();
                    return 0;
                }),
                Sqrat.function("instance.reset(): null", "Removes the contents and the name of a root block.", call -> {
                    CLASS.self(call).reset();
                    return 0;
                }),
                new Builtin(
                        "instance.isEmpty(): bool",
                        "Whether it has neither parameters nor sub-blocks.",
                        call -> call.returns(argument(call, 1).isEmpty())),
                new Builtin(
                        "instance.isEqual(other: any): bool",
                        "Whether the other is a DataBlock with the same names, types and values in the same order.",
                        call -> {
                            BlkBlock block = argument(call, 1);
                            BlkBlock other = CLASS.dataOf(call.plain(2));
                            return call.returns(other != null && block.hasSameContents(other));
                        }),
                new Builtin(
                        "instance.len(): int",
                        "Gives no count in the engine, and using its result throws. Add `paramCount()` and"
                                + " `blockCount()` instead.",
                        call -> call.returns(argument(call, 1).isEmpty() ? Nil.NULL : call.get(1))),
                new Builtin(
                        "instance.__getVersion(): int",
                        "The version of this class's interface.",
                        call -> call.returnsInteger(BINDING_VERSION)));
    }

    private static @Nullable BlkBlock named(NativeCall call) {
        return argument(call, 1).block(Sqrat.cString(call, 2));
    }

    private static BlkBlock sharedEmpty(Vm vm) {
        if (vm.internals().getRaw(EMPTY_KEY) instanceof BlkBlock known) {
            return known;
        }
        BlkBlock empty = new BlkBlock(vm);
        vm.internals().put(EMPTY_KEY, empty);
        return empty;
    }

    private static int rename(NativeCall call) {
        BlkBlock block = CLASS.self(call);
        String name = Sqrat.cString(call, 2);
        if (name.isEmpty()) {
            throw new ScriptError("a block cannot be renamed to an empty name");
        }
        block.rename(name);
        return 0;
    }
}
