package nuthatch.vm.dagor.blk;

import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** The module {@code DataBlock}, which is the class of that name. */
public final class DataBlockModule {
    static final String NAME = "DataBlock";
    static final SqratClass<BlkBlock> CLASS = new SqratClass<>(NAME, BlkBlock.class, DataBlockModule::define);

    private DataBlockModule() {}

    /** Returns the class, after adding the methods that need the host. Scripts get the class only from here. */
    public static Object exports(Fiber fiber, Host host) {
        ScriptClass type = CLASS.in(fiber);
        new TextMethods(host)
                .all()
                .forEach(method ->
                        type.define(method.key(), method.closure(fiber.vm().heap()), false));
        return type;
    }

    /** The data of an argument that must be a {@code DataBlock}. At index 1, it is {@code this}. */
    public static BlkBlock argument(NativeCall call, int index) {
        return CLASS.argument(call, index);
    }

    /** Returns a sub-block, or null. */
    static int returnBlock(NativeCall call, @Nullable BlkBlock block) {
        return call.returns(block == null ? Nil.NULL : instanceOf(call.fiber(), block));
    }

    static Object instanceOf(Fiber fiber, BlkBlock block) {
        return block.instance(data -> CLASS.create(fiber, data));
    }

    private static void define(SqratMembers members) {
        members.method(Sqrat.raw(
                        "instance.constructor([original: instance])",
                        -1,
                        "xx",
                        "Makes an empty block, or a deep copy of another DataBlock.",
                        DataBlockModule::construct))
                .method(Sqrat.raw(
                        "instance._cloned(original: instance)", 0, "", "Makes `clone` give a deep copy.", call -> {
                            CLASS.instance(call).setHostData(argument(call, -1).copy());
                            return 0;
                        }))
                .methods(ParameterMethods.all())
                .methods(TreeMethods.all())
                .methods(BlkMetamethods.all());
    }

    private static int construct(NativeCall call) {
        BlkBlock original = call.top() > 1 ? CLASS.dataOf(call.plain(2)) : null;
        if (call.top() > 1 && original == null) {
            throw new ScriptError("Copy constructor requires DataBlock as argument");
        }
        CLASS.instance(call).setHostData(original == null ? new BlkBlock(call.vm()) : original.copy());
        return 0;
    }
}
