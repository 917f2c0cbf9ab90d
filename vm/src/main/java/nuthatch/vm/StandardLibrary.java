package nuthatch.vm;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import nuthatch.vm.api.ApiMisuse;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.PrintFunction;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.BaseLibrary;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.CallStacks;
import nuthatch.vm.stdlib.StandardErrorHandlers;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import nuthatch.vm.stdlib.modules.StandardModule;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The {@code sqstd_*} functions: what a host can add to a VM that {@link Quirrel#openHost} has opened. */
public final class StandardLibrary {
    private static final UserPointer WORLD = new UserPointer(World.class);

    private StandardLibrary() {}

    /** Gives the modules that are registered from now on another world than the real one. */
    public static void setWorld(HostVm v, World world) {
        v.fiber().vm().internals().put(WORLD, new UserPointer(world));
    }

    /**
     * Stores all that a standard module exports in the table on top.
     *
     * @param module as a script would import it, such as {@code io}
     */
    public static boolean register(HostVm v, String module) {
        World world = v.fiber().vm().internals().get(WORLD) instanceof UserPointer pointer
                        && pointer.target() instanceof World chosen
                ? chosen
                : World.real(Path.of("").toAbsolutePath(), System.in);
        LanguageVersion version = v.fiber().vm().version();
        if (version.lacks(module)) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.NOT_ALLOWED, "Quirrel " + version.number() + " has no module '" + module + "'.");
        }
        for (StandardModule standard : StandardModule.values()) {
            if (standard.scriptName().equals(module)) {
                return store(v, () -> standard.exports(v.fiber(), world));
            }
        }
        if (module.equals("async")) {
            return store(v, () -> AsyncLibrary.exports(v.fiber()));
        }
        throw new IllegalArgumentException("there is no standard module '" + module + "'");
    }

    private static boolean store(HostVm v, Supplier<Table> library) {
        if (v.getType(-1) != Type.TABLE) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.WRONG_TYPE,
                    "A library is registered in the table on top, and the type there is "
                            + v.getType(-1).scriptName() + ".");
        }
        Table target = v.fiber().stack().table(-1);
        Table exports = library.get();
        exports.keysInInsertionOrder().forEach(key -> target.put(key, Objects.requireNonNull(exports.getRaw(key))));
        return true;
    }

    @CFunction(
            c = "SQRESULT sq_registerbaselib(HSQUIRRELVM v)",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = """
                Stores `println`, `type` and the other base functions in the table on top. The root table has them \
                from the start; in a table of bindings, they let a script write `println` without `::`.""",
            done = "Stored the base functions in {table}.")
    public static boolean registerBase(HostVm v) {
        Vm vm = v.fiber().vm();
        return store(v, () -> Builtin.table(vm.heap(), BaseLibrary.functions(vm.version())));
    }

    @CFunction(
            c = "SQRESULT sqstd_register_mathlib(HSQUIRRELVM v)",
            header = "sqstdmath.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores the functions and constants of the `math` module in the table on top.",
            done = "Stored the math module in {table}.")
    public static boolean registerMath(HostVm v) {
        return register(v, "math");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_stringlib(HSQUIRRELVM v)",
            header = "sqstdstring.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores `format`, `regexp` and the rest of the `string` module in the table on top.",
            done = "Stored the string module in {table}.")
    public static boolean registerString(HostVm v) {
        return register(v, "string");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_debuglib(HSQUIRRELVM v)",
            header = "sqstddebug.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores the functions of the `debug` module in the table on top.",
            done = "Stored the debug module in {table}.")
    public static boolean registerDebug(HostVm v) {
        return register(v, "debug");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_deeplib(HSQUIRRELVM v)",
            header = "sqstddeep.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores `copy` and the rest of the `deep` module in the table on top. Only in Quirrel 4.53.",
            done = "Stored the deep module in {table}.")
    public static boolean registerDeep(HostVm v) {
        return register(v, "deep");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_bloblib(HSQUIRRELVM v)",
            header = "sqstdblob.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores `blob` and the rest of the `iostream` module in the table on top.",
            done = "Stored the iostream module in {table}.")
    public static boolean registerBlob(HostVm v) {
        return register(v, "iostream");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_iolib(HSQUIRRELVM v)",
            header = "sqstdio.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about =
                    "Stores `file` and the standard streams of the `io` module in the table on top. In the Lab, no file can be opened.",
            done = "Stored the io module in {table}.")
    public static boolean registerIo(HostVm v) {
        return register(v, "io");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_systemlib(HSQUIRRELVM v)",
            header = "sqstdsystem.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about =
                    "Stores the functions of the `system` module in the table on top. In the Lab, they reach no files or processes.",
            done = "Stored the system module in {table}.")
    public static boolean registerSystem(HostVm v) {
        return register(v, "system");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_datetimelib(HSQUIRRELVM v)",
            header = "sqstddatetime.h",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores `clock`, `time` and `date` in the table on top.",
            done = "Stored the datetime module in {table}.")
    public static boolean registerDateTime(HostVm v) {
        return register(v, "datetime");
    }

    @CFunction(
            c = "SQRESULT sq_registertypeslib(HSQUIRRELVM v)",
            stack = "table:table -- table",
            fails = CFunction.Fails.NEVER,
            about = "Stores the classes of the built-in types, such as `Integer`, in the table on top.",
            done = "Stored the types module in {table}.")
    public static boolean registerTypes(HostVm v) {
        return register(v, "types");
    }

    @CFunction(
            c = "SQRESULT sqstd_register_command_line_args(HSQUIRRELVM v, int argc, char **argv)",
            header = "sqstdsystem.h",
            fails = CFunction.Fails.NEVER,
            about = "Stores the program's arguments as the array `__argv` in the root table, whatever is on top.",
            done = "Stored the program's arguments as `__argv` in the root table.")
    public static boolean registerArguments(HostVm v, int count, IntFunction<String> arguments) {
        v.pushRootTable();
        v.pushString("__argv");
        v.newArray(0);
        for (int index = 0; index < count; index++) {
            v.pushString(arguments.apply(index));
            v.arrayAppend(-2);
        }
        v.newSlot(-3, false);
        v.popTop();
        return true;
    }

    /** The message has been formatted already. */
    @CFunction(
            c = "SQRESULT sqstd_throwerrorf(HSQUIRRELVM v, const char *format, ...)",
            header = "sqstdaux.h",
            kind = CFunction.Kind.THROW,
            about = "As `sq_throwerror`, with a message that is formatted as by `printf`.",
            done = "The last error is now {error}. It is thrown if the native returns SQ_ERROR.")
    public static int throwFormatted(HostVm v, String message) {
        return v.throwError(message);
    }

    /** The text has been formatted already. */
    @CFunction(
            c = "void sqstd_pushstringf(HSQUIRRELVM v, const char *format, ...)",
            header = "sqstdstring.h",
            stack = "-- text:string",
            about = "Pushes a string that is formatted as by `printf`.",
            done = "Pushed {text}.")
    public static void pushFormatted(HostVm v, String text) {
        v.pushString(text);
    }

    @CFunction(
            c = "const char *sq_objtypestr(SQObjectType type)",
            about =
                    "Gives the name of a type, for a message. Both kinds of closure are \"function\", and a userpointer is \"userdata\".",
            done = "The name of {type} is {return}.")
    public static String nameOf(Type type) {
        return type == Type.USERPOINTER ? Type.USERDATA.scriptName() : type.scriptName();
    }

    @CFunction(
            c = "void sqstd_seterrorhandlers(HSQUIRRELVM v)",
            header = "sqstdaux.h",
            about = """
                Installs a compiler error handler and an error handler that print all they know through the error \
                function. It is the quickest way to stop losing errors.""",
            done = "Installed the handlers that print compile errors and uncaught errors.")
    public static void setErrorHandlers(HostVm v) {
        v.setCompilerErrorHandler(StandardLibrary::printMessage);
        StandardErrorHandlers.installForRunTime(v.fiber());
    }

    private static void printMessage(
            HostVm v,
            Diagnostic.Severity severity,
            String description,
            String source,
            long line,
            long column,
            @Nullable String context) {
        PrintFunction error = v.getErrorFunction();
        if (error != null) {
            error.print(
                    v, StandardErrorHandlers.layOut(description, source, line, column, context == null ? "" : context));
        }
    }

    @CFunction(
            c = "void sqstd_printcallstack(HSQUIRRELVM v)",
            header = "sqstdaux.h",
            about = "Prints the calls in progress and their variables through the error function.",
            done = "Printed the call stack.")
    public static void printCallStack(HostVm v) {
        if (v.getErrorFunction() != null) {
            v.fiber().vm().output().error(CallStacks.dump(v.fiber()));
        }
    }

    @CFunction(
            c = "SQRESULT sqstd_formatcallstackstring(HSQUIRRELVM v)",
            header = "sqstdaux.h",
            stack = "-- text:string",
            fails = CFunction.Fails.NEVER,
            about = "Pushes what `sqstd_printcallstack` would print.",
            done = "Pushed the call stack as a string.")
    public static boolean pushCallStack(HostVm v) {
        // The dump is a byte string, which pushString would encode again.
        String dump = CallStacks.dump(v.fiber());
        v.pushNull();
        v.fiber().stack().set(-1, dump);
        return true;
    }
}
