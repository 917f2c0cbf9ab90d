package nuthatch.vm.analysis.exports;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape.Extent;
import nuthatch.vm.analysis.exports.Shape.Plain;
import nuthatch.vm.analysis.exports.Shape.Property;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.compiler.Purity;
import nuthatch.vm.dagor.binding.RejectsExtraArguments;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** Describes the values that a host has put in a VM. */
public final class HostShapes {
    /** As in a module, a class in it, and a method of that. */
    private static final int LEVELS = 2;

    private HostShapes() {}

    /** What a native module exports. */
    public static Shape ofModule(Object exports) {
        return Values.plain(exports) instanceof Dictionary ? ofTable(exports) : of(exports, 0);
    }

    /** Whether a slot is one by which Sqrat makes properties work, and that nobody would want to be offered. */
    public static boolean isPlumbing(String key) {
        return key.equals(SqratMembers.GETTERS) || key.equals(SqratMembers.SETTERS);
    }

    /** All the slots of a table or class; any other value has none. */
    static Slots ofTable(Object value) {
        return slotsOf(Values.plain(value), LEVELS, Extent.COMPLETE);
    }

    private static Slots slotsOf(Object value, int levels, Extent extent) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        BiConsumer<String, Shape> add = (key, shape) -> slots.put(key, new Slot(shape, null, null));
        forEachSlot(value, (key, member) -> {
            Type field = value instanceof ScriptClass type ? type.nativeFieldType(key) : null;
            add.accept(key, field != null ? new Property(field, "") : of(member, isPlumbing(key) ? 0 : levels - 1));
        });
        if (value instanceof ScriptClass type) {
            forEachSlot(type.get(SqratMembers.GETTERS), (key, getter) -> {
                if (getter instanceof NativeClosure function && !slots.containsKey(key)) {
                    add.accept(key, propertyOf(function));
                }
            });
        }
        return new Slots(value instanceof Dictionary dictionary ? dictionary.type() : Type.TABLE, slots, extent);
    }

    private static void forEachSlot(@Nullable Object value, BiConsumer<String, Object> action) {
        if (value instanceof Dictionary dictionary) {
            for (Object key : dictionary.keysInInsertionOrder().toList()) {
                if (key instanceof String name) {
                    action.accept(name, Values.plain(Objects.requireNonNull(dictionary.get(name))));
                }
            }
        }
    }

    private static Shape of(Object value, int levels) {
        if (value instanceof NativeClosure function) {
            return signatureOf(function);
        } else if (value instanceof Closure function) {
            return signatureOf(function);
        }
        return value instanceof Dictionary && levels > 0
                ? slotsOf(value, levels, Extent.OPEN)
                : new Plain(Values.typeOf(value));
    }

    private static Property propertyOf(NativeClosure getter) {
        Declaration declaration = getter.signature().description();
        Type type = Stream.of(Type.values())
                .filter(each -> declaration != null && declaration.result().equals(TypeMask.of(each)))
                .findFirst()
                .orElse(null);
        return new Property(type, requireNonNullElse(getter.documentation(), ""));
    }

    private static Signature signatureOf(NativeClosure function) {
        NativeSignature signature = function.signature();
        Declaration declaration = signature.description();
        List<String> names = declaration == null
                ? List.of()
                : declaration.parameters().stream()
                        .map(Declaration.Parameter::name)
                        .toList();
        int required = Math.max(0, Math.abs(signature.count()) - 1);
        boolean counts = function.body() instanceof RejectsExtraArguments;
        return new Signature(
                Type.NATIVE_CLOSURE,
                declaration == null ? signature.name() : declaration.name(),
                names,
                required,
                signature.count() > 0 ? required : counts ? names.size() : Integer.MAX_VALUE,
                Purity.of(function.isPure()),
                declaration,
                function.documentation());
    }

    private static Signature signatureOf(Closure function) {
        FunctionHeader header = function.prototype().header();
        List<String> names =
                header.parameters().stream().map(FunctionHeader.Parameter::name).toList();
        return new Signature(
                Type.CLOSURE,
                header.name(),
                names,
                names.size() - function.defaults().size(),
                header.rest() == null ? names.size() : Integer.MAX_VALUE,
                Purity.of(function.isPure()),
                null,
                header.documentation());
    }
}
