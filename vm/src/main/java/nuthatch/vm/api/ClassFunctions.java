package nuthatch.vm.api;

import java.util.Objects;
import java.util.Optional;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** Makes classes and instances. */
public interface ClassFunctions extends ApiChapter {
    @CFunction(
            c = "SQRESULT sq_newclass(HSQUIRRELVM v, SQBool hasbase)",
            stack = "base?hasbase:class -- class:class",
            fails = CFunction.Fails.BY_TYPE,
            about = "Makes a class and pushes it. With `hasbase`, it pops the class to inherit from, and locks that.",
            done = "Made {class}[ from its base, {base},] and pushed it.")
    default boolean newClass(boolean hasBase) {
        Slots slots = slots();
        if (!hasBase) {
            slots.push(new ScriptClass(slots.heap()));
            return true;
        }
        Optional<ScriptClass> base = slots.ask(() -> slots.expect(-1, ScriptClass.class, "invalid base type"));
        if (base.isEmpty()) {
            return false;
        }
        boolean derived = slots.attempt(() -> slots.set(-1, base.get().derive(slots.fiber)));
        slots.pop(derived ? 0 : 1);
        return derived;
    }

    @CFunction(
            c = "SQRESULT sq_newmember(HSQUIRRELVM v, SQInteger idx, SQBool isstatic)",
            stack = "class@idx:class; key value --",
            onFailure = "key value --",
            onWrongType = "--",
            fails = CFunction.Fails.BY_CONTAINER,
            about =
                    "As `sq_newslot`, for a class only. The key and the value are popped even if the class refuses them.",
            done = "Added {value} to {class} as {key}, and popped both.")
    default boolean newMember(int index, boolean isStatic) {
        Slots slots = slots();
        Object type = slots.at(index);
        if (!(Values.plain(type) instanceof ScriptClass)) {
            return slots.fail("new member only works with classes");
        }
        slots.require(2);
        boolean added = slots.attempt(() -> Members.newSlot(slots.fiber, type, slots.at(-2), slots.at(-1), isStatic));
        slots.pop(2);
        return added;
    }

    @CFunction(
            c = "SQRESULT sq_createinstance(HSQUIRRELVM v, SQInteger idx)",
            stack = "class@idx:class; -- instance:instance",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Pushes a new instance of the class at `idx` without running its constructor. To run that, call the \
                class with `sq_call`.""",
            done = "Made {instance} of {class} and pushed it. The constructor did not run.")
    default boolean createInstance(int index) {
        return slots().pushAnswer(() -> classAt(index).instantiate(slots().fiber));
    }

    @CFunction(
            c = "SQRESULT sq_getbase(HSQUIRRELVM v, SQInteger idx)",
            stack = "class@idx:class; -- base:class|null",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pushes the class that the one at `idx` inherits from, or null.",
            done = "[{?base}Pushed {base}, the base of {class}|Pushed null, since {class} has no base].")
    default boolean getBase(int index) {
        return slots().pushAnswer(
                        () -> Objects.requireNonNullElse(classAt(index).base(), Nil.NULL));
    }

    @CFunction(
            c = "SQRESULT sq_getclass(HSQUIRRELVM v, SQInteger idx)",
            stack = "instance@idx:instance; -- class:class",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pushes the class of the instance at `idx`.",
            done = "Pushed {class}, the class of {instance}.")
    default boolean getClassOf(int index) {
        return slots().pushAnswer(() ->
                slots().typed(index, Type.INSTANCE, Instance.class).scriptClass());
    }

    @CFunction(
            c = "SQBool sq_instanceof(HSQUIRRELVM v)",
            stack = "class:class object -- class object",
            about = """
                Says whether the value on top is an instance of the class below it, and pops neither. If that is no \
                class, it sets the last error and gives -1, which C takes for true.""",
            done = "The value on top, {object}, is[{?return}| not] an instance of {class}.")
    default Optional<Boolean> instanceOf() {
        Slots slots = slots();
        slots.require(2);
        return slots.ask(
                () -> Values.isInstance(slots.at(-1), slots.expect(-2, ScriptClass.class, "invalid param type")));
    }

    @CFunction(
            c = "SQRESULT sq_getmemberhandle(HSQUIRRELVM v, SQInteger idx, [out] HSQMEMBERHANDLE *handle)",
            stack = "class@idx:class; key --",
            about =
                    "Pops a key and looks it up in the class at `idx`, once, for `sq_getbyhandle` and `sq_setbyhandle`.",
            done = "Popped {key} and made a handle for that member of {class}.")
    default Optional<MemberHandle> getMemberHandle(int index) {
        Slots slots = slots();
        return slots.ask(() -> {
            ScriptClass type = classAt(index);
            if (!type.contains(slots.at(-1))) {
                throw new ScriptError("wrong index");
            }
            return new MemberHandle(type, slots.take(1).get(0));
        });
    }

    @CFunction(
            c = "SQRESULT sq_getbyhandle(HSQUIRRELVM v, SQInteger idx, const HSQMEMBERHANDLE *handle)",
            stack = "object@idx:class|instance; -- value",
            about = "Pushes a member of the class or instance at `idx`, found by its handle instead of its name.",
            done = "Pushed {value}, a member of {object}.")
    default boolean getByHandle(int index, MemberHandle handle) {
        return slots().pushAnswer(() -> handle.read(slots().at(index)));
    }

    @CFunction(
            c = "SQRESULT sq_setbyhandle(HSQUIRRELVM v, SQInteger idx, const HSQMEMBERHANDLE *handle)",
            stack = "object@idx:class|instance; value --",
            about = """
                Pops a value into a member of the class or instance at `idx`, found by its handle. Quirrel 4.53 \
                refuses a frozen object, and any change to a locked class.""",
            done = "Popped {value} into a member of {object}.")
    default boolean setByHandle(int index, MemberHandle handle) {
        Slots slots = slots();
        return slots.attempt(() -> {
            handle.write(slots.fiber, slots.at(index), slots.at(-1));
            slots.pop(1);
        });
    }

    private ScriptClass classAt(int index) {
        return slots().typed(index, Type.CLASS, ScriptClass.class);
    }
}
