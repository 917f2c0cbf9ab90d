package nuthatch.vm.stdlib;

import static nuthatch.vm.stdlib.Builtin.masked;

import java.util.List;
import java.util.Objects;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.Metamethod;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** The methods of classes and instances. */
final class ClassMethods {
    static final List<Builtin> CLASS = List.of(
            SlotMethods.rawGet("class"),
            SlotMethods.rawSet("class"),
            SlotMethods.rawIn("class"),
            CommonMethods.WEAKREF,
            CommonMethods.TOSTRING,
            masked(
                    "class.instance(): instance",
                    "Makes an instance without calling the constructor.",
                    call -> call.returns(classOf(call).instantiate(call.fiber()))),
            masked(
                    "pure class.getbase(): class|null",
                    "The class that this one extends, or null.",
                    call -> call.returns(
                            Objects.requireNonNullElse(classOf(call).base(), Nil.NULL))),
            masked(
                    "class.newmember(key, value, [is_static]): class",
                    "Adds a member or replaces one, and gives this class.",
                    ClassMethods::newMember),
            FunctionInfo.ofCallMetamethod("class"),
            FunctionInfo.arityOfCallMetamethod("class"),
            FunctionMethods.call("class"),
            FunctionMethods.pcall("class"),
            FunctionMethods.acall("class"),
            FunctionMethods.pacall("class"),
            SlotMethods.UPDATE,
            SlotMethods.MERGE,
            getMetamethod("class"),
            SlotMethods.hasIndex("class"),
            CommonMethods.CLONE,
            CommonMethods.IS_FROZEN,
            masked(
                    "class.lock(): class",
                    "Forbids new fields, as making the first instance does, and gives this class.",
                    ClassMethods::lock));

    static final List<Builtin> INSTANCE = List.of(
            masked(
                    "pure instance.getclass(): class",
                    "The class of this instance.",
                    call -> call.returns(classOf(call))),
            SlotMethods.rawGet("instance"),
            SlotMethods.rawSet("instance"),
            SlotMethods.rawIn("instance"),
            CommonMethods.WEAKREF,
            CommonMethods.TOSTRING,
            FunctionInfo.ofCallMetamethod("instance"),
            FunctionInfo.arityOfCallMetamethod("instance"),
            getMetamethod("instance"),
            SlotMethods.hasIndex("instance"),
            CommonMethods.CLONE,
            CommonMethods.IS_FROZEN,
            SlotMethods.swap("instance"));

    private ClassMethods() {}

    private static Builtin getMetamethod(String type) {
        return masked(
                type + ".getmetamethod(name: string): function|null",
                "The class's metamethod of a name such as \"_add\", or null if it has none.",
                ClassMethods::metamethod);
    }

    /** {@code this}, or its class. */
    private static ScriptClass classOf(NativeCall call) {
        return call.plain(1) instanceof Instance instance ? instance.scriptClass() : (ScriptClass) call.plain(1);
    }

    /** Quirrel counts the arguments from the back, so with more than three it takes one of them for the class. */
    private static int newMember(NativeCall call) {
        boolean isStatic = call.top() == 4 && Values.isTrue(call.pop());
        if (call.type(-3) != Type.CLASS) {
            throw new ScriptError("new member only works with classes")
                    .withHelp("`newmember` takes a key, a value and whether the member is static, and nothing more.");
        }
        Members.newSlot(call.fiber(), call.get(-3), call.get(-2), call.get(-1), isStatic);
        call.setTop(call.top() - 2);
        return 1;
    }

    private static int metamethod(NativeCall call) {
        Metamethod metamethod = Metamethod.named(call.string(2));
        if (metamethod == null) {
            throw new ScriptError("Unknown metamethod");
        }
        return call.returns(Objects.requireNonNullElse(classOf(call).metamethod(metamethod), Nil.NULL));
    }

    private static int lock(NativeCall call) {
        classOf(call).lock(call.fiber());
        return 1;
    }
}
