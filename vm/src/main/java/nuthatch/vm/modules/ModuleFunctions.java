package nuthatch.vm.modules;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.ErrorContinuation;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The functions through which scripts use the module system. */
final class ModuleFunctions {
    private static final TypeMask MUTABLE =
            TypeMask.of(Type.TABLE, Type.ARRAY, Type.USERDATA, Type.CLASS, Type.INSTANCE);

    private static final Builtin PERSIST = new Builtin(
            "persist(key: string, initializer: function): any",
            "Gives the module's state of this name, which outlives a reload. The first time, the initializer makes it.",
            ModuleFunctions::persist);

    private static final Builtin KEEPREF = new Builtin(
            "keepref(object): any", "Keeps an object alive as long as the module, and gives it back.", call -> {
                call.array(3).add(call.get(2));
                return call.returns(call.get(2));
            });

    private final Modules modules;

    ModuleFunctions(Modules modules) {
        this.modules = modules;
    }

    /**
     * Adds {@code persist} and {@code keepref}. Each module gets its own, which hold its state as their free variable.
     */
    static void addOwn(Heap heap, Table bindings) {
        bindings.put(PERSIST.key(), PERSIST.closure(heap, new Table(heap)));
        bindings.put(KEEPREF.key(), KEEPREF.closure(heap, new Array(heap)));
    }

    List<Builtin> requires() {
        return List.of(
                new Builtin(
                        "require(name: string): any",
                        "Gives what a module exports. A script is run the first time only.",
                        call -> require(call, true)),
                new Builtin(
                        "require_optional(name: string): any",
                        "As require, but gives null if there is no such module.",
                        call -> require(call, false)));
    }

    /** The module named {@code modules}. */
    List<Builtin> exports() {
        return List.of(
                new Builtin(
                        "get_native_module_names(): array",
                        "Lists the modules that are built in rather than loaded from scripts.",
                        call -> call.returns(modules.nativeNames())),
                new Builtin(
                        "reset_static_memos()",
                        "Makes every static expression of every module evaluate again when next reached.",
                        this::resetMemos),
                new Builtin(
                        "on_module_unload(handler: function)",
                        "Has a function called when modules are unloaded. It may take one argument: whether the"
                                + " program is closing.",
                        this::onUnload));
    }

    private int require(NativeCall call, boolean mustExist) {
        String name = ByteStrings.beforeNul(call.string(2));
        Object exports = modules.isHiddenByFile(name) && modules.prohibitionOf(name) == null
                ? null
                : modules.requireNative(call.fiber(), name);
        if (exports != null) {
            return call.returns(exports);
        }
        ErrorContinuation rethrow = (failed, error) -> {
            throw error;
        };
        return new Loading(modules, call.top(), loaded -> 1, rethrow).start(call, name, mustExist);
    }

    private static int persist(NativeCall call) {
        Object known = call.table(4).get(call.get(2));
        if (known != null) {
            return call.returns(known);
        }
        call.pushCopy(3);
        call.pushCopy(1);
        return call.callThen(1, true, ModuleFunctions::storePersisted, (failed, error) -> {
            throw error.replacedBy("Failed to call initializer");
        });
    }

    private static int storePersisted(NativeCall call) {
        if (!MUTABLE.allows(call.type(-1))) {
            throw new ScriptError("Persist '" + call.string(2) + "' is not mutable, probably an error");
        }
        call.table(4).put(call.get(2), call.get(-1));
        return 1;
    }

    private int resetMemos(NativeCall call) {
        for (int index = 0; index < modules.started.size(); index++) {
            ((Closure) modules.started.get(index)).prototype().withNested().forEach(Prototype::resetMemos);
        }
        return 0;
    }

    private int onUnload(NativeCall call) {
        int count = ((Callable) call.plain(2)).parameterCount();
        if (count != 1 && count != 2) {
            throw new ScriptError(
                    "Function accepts 'this' + optional argument, but provided function requires " + count + " args");
        }
        for (int index = 0; index < modules.unloadHandlers.size(); index++) {
            if (Values.equal(modules.unloadHandlers.get(index), call.get(2))) {
                return 0;
            }
        }
        modules.unloadHandlers.add(call.get(2));
        return 0;
    }
}
