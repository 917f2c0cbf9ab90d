package nuthatch.vm.api;

import java.util.Optional;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** Reads the value at an index. None of these pops it. */
public interface ReadFunctions extends ApiChapter {
    /** A string with its length in bytes. */
    record SizedString(String text, long size) {}

    @CFunction(
            c = "SQObjectType sq_gettype(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx;",
            about = "Gives the type of the value at `idx`, as one of the `OT_` constants.",
            done = "Index {idx} holds {value}, so the type is {return}.")
    default Type getType(int index) {
        return Values.typeOf(slots().at(index));
    }

    @CFunction(
            c = "SQRESULT sq_getbool(HSQUIRRELVM v, SQInteger idx, [out] SQBool *b)",
            stack = "value@idx:bool;",
            fails = CFunction.Fails.BY_TYPE,
            about = "Reads a bool. Any other type fails, without setting the last error; `sq_tobool` takes them all.",
            done = "Read {value} at index {idx}.",
            failed = "Index {idx} holds {value}, not a bool, so nothing was read.")
    default Optional<Boolean> getBool(int index) {
        return slots().plain(index) instanceof Boolean value ? Optional.of(value) : Optional.empty();
    }

    @CFunction(
            c = "void sq_tobool(HSQUIRRELVM v, SQInteger idx, [out] SQBool *b)",
            stack = "value@idx;",
            about = "Says whether an `if` would take the value for true: all are, but for null, false and zero.",
            done = "As a condition, the value at index {idx} is {b}.")
    default boolean toBool(int index) {
        return Values.isTrue(slots().at(index));
    }

    @CFunction(
            c = "SQRESULT sq_getinteger(HSQUIRRELVM v, SQInteger idx, [out] SQInteger *i)",
            stack = "value@idx:number|bool;",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Reads an integer. A float is cut to a whole number and a bool gives 0 or 1. Any other type fails, \
                leaving `*i` and the last error as they were.""",
            done = "Read {value} at index {idx}[ as {i}].",
            failed = "Index {idx} holds {value}, not a number, so nothing was read.")
    default Optional<Long> getInteger(int index) {
        Object value = slots().plain(index);
        if (value instanceof Boolean truth) {
            return Optional.of(truth ? 1L : 0L);
        }
        return value instanceof Number number ? Optional.of(number.longValue()) : Optional.empty();
    }

    @CFunction(
            c = "SQRESULT sq_getfloat(HSQUIRRELVM v, SQInteger idx, [out] SQFloat *f)",
            stack = "value@idx:number;",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Reads a float, or an integer as a float. Any other type fails, leaving `*f` and the last error as \
                they were.""",
            done = "Read {value} at index {idx}[ as {f}].",
            failed = "Index {idx} holds {value}, not a number, so nothing was read.")
    default Optional<Float> getFloat(int index) {
        return slots().plain(index) instanceof Number number ? Optional.of(number.floatValue()) : Optional.empty();
    }

    @CFunction(
            c = "SQRESULT sq_getstring(HSQUIRRELVM v, SQInteger idx, [out] const char **text)",
            stack = "value@idx:string;",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Reads a string; other types fail and are not converted. The pointer leads into the VM's own copy, so \
                use it before the string is popped.""",
            done = "Read {value} at index {idx}.")
    default Optional<String> getString(int index) {
        return getStringAndSize(index).map(SizedString::text);
    }

    @CFunction(
            c = "SQRESULT sq_getstringandsize(HSQUIRRELVM v, SQInteger idx, [out] const char **text,"
                    + " [out] SQInteger *size)",
            stack = "value@idx:string;",
            fails = CFunction.Fails.BY_TYPE,
            about = "Reads a string with its length in bytes, which matters if it can hold a NUL.",
            done = "Read {value} at index {idx}; its size is {size}.")
    default Optional<SizedString> getStringAndSize(int index) {
        Slots slots = slots();
        return slots.ask(() -> slots.typed(index, Type.STRING, String.class))
                .map(bytes -> new SizedString(slots.embedding.decode(bytes), bytes.length()));
    }

    @CFunction(
            c = "SQRESULT sq_getuserpointer(HSQUIRRELVM v, SQInteger idx, [out] SQUserPointer *p)",
            stack = "value@idx:userpointer;",
            fails = CFunction.Fails.BY_TYPE,
            about = "Reads the address in a userpointer. A userdata fails; that takes `sq_getuserdata`.",
            done = "Read {value} at index {idx}.")
    default Optional<UserPointer> getUserPointer(int index) {
        return slots().ask(() -> slots().typed(index, Type.USERPOINTER, UserPointer.class));
    }

    @CFunction(
            c = "SQInteger sq_getsize(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx:string|array|table|userdata|class|instance;",
            about = """
                Gives the length of a string or an array, the number of slots in a table, or the bytes of host memory \
                in a userdata, a class or an instance. Any other type gives -1 and sets the last error.""",
            done = "The size of {value} is {return}.")
    default long getSize(int index) {
        Slots slots = slots();
        long size = slots.face().getStackObject(index).size();
        if (size < 0) {
            slots.fail(Slots.unexpectedType(slots.plain(index)).value());
        }
        return size;
    }

    @CFunction(
            c = "SQHash sq_gethash(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx;",
            about = """
                Gives a hash of the value: the same for values that are the same key of a table. The number itself \
                differs from one build of the library to the next.""",
            done = "The hash of {value} is {return}.")
    default long getHash(int index) {
        Object value = slots().plain(index);
        // Those of null and of a host's own objects would differ from run to run.
        return value instanceof Nil || value instanceof UserPointer ? 0 : Integer.toUnsignedLong(value.hashCode());
    }

    @CFunction(
            c = "SQRESULT sq_tostring(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx; -- text:string",
            about = "Pushes the value at `idx` as a string, through its `_tostring` if it has one. The value stays.",
            done = "Pushed the value at index {idx} as a string: {text}.")
    default boolean pushAsString(int index) {
        return slots().pushAnswer(() -> Operators.toString(slots().fiber, slots().at(index)));
    }

    @CFunction(
            c = "SQRESULT sq_typeof(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx; -- name",
            about = "Pushes what a script's `typeof` gives for the value at `idx`.",
            done = "Pushed {name}, the type of {value}.")
    default boolean typeOf(int index) {
        return slots().pushAnswer(() -> Operators.typeOf(slots().fiber, slots().at(index)));
    }
}
