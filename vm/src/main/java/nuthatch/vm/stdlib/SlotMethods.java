package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Iteration;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** The methods that tables, classes and instances share. Each is declared for the type that it is asked for. */
final class SlotMethods {
    private static final TypeMask SOURCES = TypeMask.of(Type.TABLE, Type.CLASS, Type.INSTANCE);
    private static final String NO_SUCH_INDEX = "the index doesn't exist";
    private static final NativeFunction HAS_SLOT = call -> call.returns(find(call, 2) != null);

    static final Builtin UPDATE = masked(
            "(table|class).__update(source: table|class|instance, ...: table|class|instance): table|class",
            "Copies the slots of the sources into this object, later ones over earlier ones, and gives it.",
            SlotMethods::update);
    static final Builtin MERGE = masked(
            "pure (table|class).__merge(source: table|class|instance, ...: table|class|instance): table|class",
            "A new object with the slots of this one and of the sources, later ones over earlier ones.",
            SlotMethods::merge);

    private SlotMethods() {}

    static Builtin rawGet(String type) {
        return masked(
                "pure " + type + ".rawget(key): any",
                "The value of a slot, which must exist. No metamethod is asked.",
                call -> call.returns(get(call, 2)));
    }

    static Builtin rawSet(String type) {
        return masked(
                type + ".rawset(key, value): " + type,
                "Sets a slot without asking a metamethod, and gives this " + type + ".",
                SlotMethods::set);
    }

    static Builtin rawIn(String type) {
        return masked(
                "pure " + type + ".rawin(key): bool", "Whether the slot exists. No metamethod is asked.", HAS_SLOT);
    }

    static Builtin hasIndex(String type) {
        return masked(
                "pure " + type + ".hasindex(key: any): bool",
                "Whether the slot exists. No metamethod is asked.",
                HAS_SLOT);
    }

    static Builtin swap(String type) {
        return masked(
                type + ".swap(first: any, second: any): " + type,
                "Exchanges the values of two slots, and gives this " + type + ".",
                SlotMethods::exchange);
    }

    /** Adds the slots of the object at an index to a table or class, as {@code foreach} and {@code <-} would. */
    static void copySlots(NativeCall call, int index, Object target) {
        Object source = call.get(index);
        if (!SOURCES.allows(call.type(index))) {
            throw ScriptError.parameterType("", index, call.type(index), SOURCES);
        }
        for (Iteration.Step step = next(call, source, Nil.NULL);
                step != null;
                step = next(call, source, step.cursor())) {
            Members.newSlot(call.fiber(), target, step.key(), step.value(), false);
        }
    }

    /** A step over an object's slots. To Quirrel's natives, a {@code _nexti} that fails is the end of them. */
    static Iteration.@Nullable Step next(NativeCall call, Object source, Object cursor) {
        call.vm().ticker().heartbeat();
        try {
            return Iteration.next(call.fiber(), source, cursor);
        } catch (ScriptError failure) {
            return null;
        }
    }

    private static @Nullable Object find(NativeCall call, int key) {
        return Members.find(call.fiber(), call.get(1), call.get(key), MemberLookup.RAW);
    }

    private static Object get(NativeCall call, int key) {
        Object value = find(call, key);
        if (value == null) {
            throw new ScriptError(NO_SUCH_INDEX);
        }
        return value;
    }

    private static int set(NativeCall call) {
        if (!store(call, CommonMethods.mutableSelf(call), call.get(2), call.get(3))) {
            throw ScriptError.missingIndex(call.get(2));
        }
        return CommonMethods.returnSelf(call);
    }

    /** False if the object is an instance without such a field. */
    private static boolean store(NativeCall call, Object object, Object key, Object value) {
        if (object instanceof Instance instance) {
            return instance.set(key, value);
        } else if (object instanceof Table table) {
            table.put(key, value);
        } else {
            Members.define(call.fiber(), (ScriptClass) object, key, value, false);
        }
        return true;
    }

    private static int exchange(NativeCall call) {
        Object self = CommonMethods.mutableSelf(call);
        call.push(get(call, 2));
        store(call, self, call.get(2), get(call, 3));
        store(call, self, call.get(3), call.get(-1));
        return CommonMethods.returnSelf(call);
    }

    private static int update(NativeCall call) {
        Object self = CommonMethods.mutableSelf(call);
        for (int index = 2; index <= call.top(); index++) {
            copySlots(call, index, self);
        }
        return CommonMethods.returnSelf(call);
    }

    private static int merge(NativeCall call) {
        Object merged = call.type(1) == Type.TABLE
                ? new Table(call.heap(), call.table(1).size())
                : new ScriptClass(call.heap());
        call.push(merged);
        for (int index = 1; index < call.top(); index++) {
            copySlots(call, index, merged);
        }
        return 1;
    }
}
