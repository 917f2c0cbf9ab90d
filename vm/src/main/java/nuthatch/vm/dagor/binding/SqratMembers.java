package nuthatch.vm.dagor.binding;

import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * The members of a {@link SqratClass} while one VM's class is being made. It starts with those that Sqrat gives every
 * class, which refuse construction and cloning; a method of the same name replaces one.
 */
public final class SqratMembers {
    /** Where {@code _get} and {@code _set} find the accessors of properties. Scripts read these tables too. */
    public static final String GETTERS = "__getTable";

    public static final String SETTERS = "__setTable";

    private final Heap heap;
    private final ScriptClass type;
    private final Table getters;
    private final Table setters;

    SqratMembers(Fiber fiber, String name, @Nullable ScriptClass base) {
        heap = fiber.vm().heap();
        type = (base == null ? new ScriptClass(heap) : base.derive(fiber)).named(name);
        method(refusal("constructor", "Construction", name));
        setters = accessors(SETTERS);
        getters = accessors(GETTERS);
        type.define("_get", everywhere("_get(key): any", SqratMembers::get).closure(heap, getters), false);
        type.define("_set", everywhere("_set(key, value)", SqratMembers::set).closure(heap, setters), false);
        method(Sqrat.raw(
                "instance.weakref(): weakref",
                0,
                "",
                "Gives a reference that does not keep this alive.",
                call -> call.returns(call.vm().collector().weakReference(call.get(-1)))));
        method(everywhere("_typeof(): string", call -> call.returns(name)));
        method(refusal("_cloned", "Cloning", name));
        method(everywhere(
                "_tostring(): string",
                call -> call.returns(
                        call.plain(1) instanceof HeapObject self
                                ? name + " (" + ValueText.address(self) + ")"
                                : name)));
    }

    ScriptClass type() {
        return type;
    }

    /** Adds a method, a metamethod or the constructor. */
    public SqratMembers method(Builtin method) {
        Builtin bound = method.key().equals("constructor") ? nameless(method) : method;
        type.define(method.key(), bound.closure(heap), false);
        return this;
    }

    /** Sqrat gives a constructor no name, which shows in the errors about its arguments. */
    private static Builtin nameless(Builtin function) {
        NativeSignature named = function.signature();
        NativeSignature signature =
                new NativeSignature("", named.count(), named.types(), named.pure(), null, null, named.description());
        return new Builtin(function.declaration(), signature, function.documentation(), function.body());
    }

    public SqratMembers methods(List<Builtin> methods) {
        methods.forEach(this::method);
        return this;
    }

    /** Adds a {@linkplain ScriptClass#defineNativeField native field}: a number that lies in the instance itself. */
    public SqratMembers field(String name, Type numberType) {
        type.defineNativeField(name.intern(), numberType);
        return this;
    }

    /** Adds a static member. */
    public SqratMembers constant(String name, Object value) {
        type.define(name.intern(), value, true);
        return this;
    }

    /** Adds a property that can only be read. Its getter has its name and no parameter. */
    public SqratMembers property(Builtin getter) {
        getters.put(getter.key(), getter.closure(heap));
        return this;
    }

    /** Adds a property. Its setter has one parameter. */
    public SqratMembers property(Builtin getter, Builtin setter) {
        setters.put(getter.key(), setter.closure(heap));
        return property(getter);
    }

    private Table accessors(String key) {
        Table table = type.get(key) instanceof Table inherited ? inherited.copy() : new Table(heap);
        type.define(key, table, true);
        return table;
    }

    private static Builtin everywhere(String declaration, NativeFunction body) {
        return Sqrat.raw(declaration, 0, "", "A metamethod that every class of the engine has.", body);
    }

    private static Builtin refusal(String method, String what, String name) {
        return Sqrat.raw(method + "(...)", 0, "", "Throws: scripts cannot do this.", call -> {
            throw new ScriptError(what + " of " + name + " is not allowed");
        });
    }

    private static int get(NativeCall call) {
        pushAccessor(call);
        return call.callThen(1, got -> 1);
    }

    private static int set(NativeCall call) {
        pushAccessor(call);
        call.pushCopy(3);
        return call.callThen(2, done -> 0);
    }

    /** Pushes the accessor of the key, and {@code this}. A thrown null says that there is no such slot. */
    private static void pushAccessor(NativeCall call) {
        Object accessor = call.table(-1).get(call.get(2));
        if (accessor == null) {
            throw new ScriptError(Nil.NULL);
        }
        call.push(accessor);
        call.pushCopy(1);
    }
}
