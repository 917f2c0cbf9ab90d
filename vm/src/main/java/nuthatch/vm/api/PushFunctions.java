package nuthatch.vm.api;

import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import org.jspecify.annotations.Nullable;

/** Puts values on the stack. */
public interface PushFunctions extends ApiChapter {
    @CFunction(
            c = "void sq_pushnull(HSQUIRRELVM v)",
            stack = "-- value:null",
            about = "Pushes null.",
            done = "Pushed null.")
    default void pushNull() {
        slots().push(Nil.NULL);
    }

    @CFunction(
            c = "void sq_pushbool(HSQUIRRELVM v, SQBool b)",
            stack = "-- value:bool",
            about = "Pushes true or false.",
            done = "Pushed {value}.")
    default void pushBool(boolean value) {
        slots().push(value);
    }

    @CFunction(
            c = "void sq_pushinteger(HSQUIRRELVM v, SQInteger n)",
            stack = "-- value:int",
            about = "Pushes an integer, which has 64 bits.",
            done = "Pushed {value}.")
    default void pushInteger(long value) {
        slots().push(value);
    }

    @CFunction(
            c = "void sq_pushfloat(HSQUIRRELVM v, SQFloat f)",
            stack = "-- value:float",
            about = "Pushes a float, which has 32 bits.",
            done = "Pushed {value}.")
    default void pushFloat(float value) {
        slots().push(value);
    }

    @CFunction(
            c = "void sq_pushstring(HSQUIRRELVM v, const char *s, [length] SQInteger len)",
            stack = "-- text:string",
            about = """
                Pushes a copy of the first `len` bytes of `s`, or of all up to its NUL if `len` is negative. A null \
                pointer pushes null.""",
            done = "Pushed {text}.")
    default void pushString(@Nullable String text) {
        slots().push(text == null ? Nil.NULL : slots().embedding.encode(text));
    }

    @CFunction(
            c = "void sq_pushuserpointer(HSQUIRRELVM v, SQUserPointer p)",
            stack = "-- value:userpointer",
            about = """
                Pushes a bare address, which costs nothing. It has no delegate and no release hook, and the host must \
                keep what it points to alive.""",
            done = "Pushed {value}. The VM holds only the address.")
    default void pushUserPointer(@Nullable Object pointer) {
        slots().push(new UserPointer(pointer));
    }

    @CFunction(
            c = "void sq_newtable(HSQUIRRELVM v)",
            stack = "-- table:table",
            about = "Makes an empty table and pushes it.",
            done = "Made {table} and pushed it.")
    default void newTable() {
        slots().push(new Table(slots().heap()));
    }

    @CFunction(
            c = "void sq_newtableex(HSQUIRRELVM v, SQInteger capacity)",
            stack = "-- table:table",
            about =
                    "Makes an empty table and pushes it. `capacity` is how many slots to make room for, which also affects their order.",
            done = "Made {table} and pushed it.")
    default void newTable(int capacity) {
        slots().push(new Table(slots().heap(), capacity));
    }

    @CFunction(
            c = "void sq_pushroottable(HSQUIRRELVM v)",
            stack = "-- root:table",
            about = "Pushes the root table, which holds what scripts write as `::name`.",
            done = "Pushed the root table.")
    default void pushRootTable() {
        slots().push(slots().fiber.rootTable());
    }

    @CFunction(
            c = "void sq_pushregistrytable(HSQUIRRELVM v)",
            stack = "-- registry:table",
            about = "Pushes the registry, a table that scripts cannot reach, in which the host can keep values alive.",
            done = "Pushed the registry.")
    default void pushRegistryTable() {
        slots().push(slots().fiber.vm().registry());
    }

    @CFunction(
            c = "void sq_pushconsttable(HSQUIRRELVM v)",
            stack = "-- constants:table",
            about = "Pushes the table of global constants, whose slots every later compilation sees by name.",
            done = "Pushed the const table.")
    default void pushConstTable() {
        slots().push(slots().fiber.vm().constants());
    }
}
