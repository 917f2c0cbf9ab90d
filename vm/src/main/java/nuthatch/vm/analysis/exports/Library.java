package nuthatch.vm.analysis.exports;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.FunctionHeader;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Type;

/**
 * What a host offers its scripts, copied out of its VM so that any thread may read it.
 *
 * @param bindings the names that every script has
 * @param modules the native modules
 * @param root the root table
 * @param typeMethods those of each type that has any
 */
public record Library(Slots bindings, Map<String, Shape> modules, Slots root, Map<Type, Slots> typeMethods) {
    /** As in a module, a class in it, and a method of that. */
    private static final int LEVELS = 2;

    /**
     * Describes the values of a VM.
     *
     * @param bindings a table, or null
     * @param modules the exports of each native module
     */
    public static Library of(Vm vm, Object bindings, Map<String, Object> modules) {
        Map<String, Shape> exports = new HashMap<>();
        modules.forEach((name, value) ->
                exports.put(name, value instanceof Dictionary ? slotsOf(value, LEVELS, true) : shapeOf(value, 0)));
        Map<Type, Slots> methods = new HashMap<>();
        for (Type type : EnumSet.complementOf(EnumSet.of(Type.USERPOINTER))) {
            methods.put(type, slotsOf(vm.typeClass(type), 1, true));
        }
        return new Library(
                slotsOf(bindings, LEVELS, true),
                Map.copyOf(exports),
                slotsOf(vm.mainFiber().rootTable(), 1, true),
                Map.copyOf(methods));
    }

    /** The same, without the native modules that a project has switched off. */
    public Library selectedBy(Config config) {
        Map<String, Shape> enabled = new HashMap<>(modules);
        enabled.keySet().removeIf(module -> !config.enables(module));
        return new Library(bindings, enabled, root, typeMethods);
    }

    public boolean hasTypeMethod(Type type, String name) {
        Slots methods = typeMethods.get(type);
        return methods != null && !methods.lacks(name);
    }

    private static Slots slotsOf(Object value, int levels, boolean complete) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        if (!(Values.plain(value) instanceof Dictionary dictionary)) {
            return new Slots(Type.TABLE, slots, complete);
        }
        for (int at = dictionary.next(0); at >= 0; at = dictionary.next(at + 1)) {
            if (dictionary.keyAt(at) instanceof String key) {
                slots.put(key, new Slot(shapeOf(Values.plain(dictionary.valueAt(at)), levels - 1), null, null));
            }
        }
        return new Slots(dictionary.type(), slots, complete);
    }

    private static Shape shapeOf(Object value, int levels) {
        if (value instanceof NativeClosure function) {
            NativeSignature signature = function.signature();
            Declaration declaration = signature.description();
            int required = Math.max(0, Math.abs(signature.count()) - 1);
            return new Signature(
                    Type.NATIVE_CLOSURE,
                    declaration == null ? signature.name() : declaration.name(),
                    declaration == null
                            ? List.of()
                            : declaration.parameters().stream()
                                    .map(Declaration.Parameter::name)
                                    .toList(),
                    required,
                    signature.count() > 0 ? required : Integer.MAX_VALUE,
                    declaration,
                    function.documentation());
        } else if (value instanceof Closure function) {
            FunctionHeader header = function.prototype().header();
            List<String> names = header.parameters().stream()
                    .map(FunctionHeader.Parameter::name)
                    .toList();
            return new Signature(
                    Type.CLOSURE,
                    header.name(),
                    names,
                    names.size() - function.defaults().size(),
                    header.rest() == null ? names.size() : Integer.MAX_VALUE,
                    null,
                    header.documentation());
        }
        return value instanceof Dictionary && levels > 0
                ? slotsOf(value, levels, false)
                : new Shape.Plain(Values.typeOf(value));
    }
}
