package nuthatch.vm.stdlib;

import java.util.List;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Type;

/** The functions that every script has without importing them. */
public final class BaseLibrary {
    /** What {@code getobjflags} gives for a frozen reference. */
    private static final long IMMUTABLE_FLAG = 1;

    private static final String ASSERTION_FAILED = "assertion failed";

    private static final List<Builtin> FUNCTIONS = List.of(
            new Builtin(
                    "getroottable(): table",
                    "The table of global variables, which ::name refers to.",
                    call -> call.returns(call.fiber().rootTable())),
            new Builtin(
                    "getconsttable(): table",
                    "The table of global constants and enums.",
                    call -> call.returns(call.vm().constants())),
            new Builtin(
                    "assert(condition, [message: function|string])",
                    "Throws the message if the condition is false. A function given as the message is only called then.",
                    BaseLibrary::assertion),
            new Builtin("print(...)", "Prints its arguments with spaces between them.", new Printer(false, "")),
            new Builtin(
                    "println(...)",
                    "Prints its arguments with spaces between them, and ends the line.",
                    new Printer(false, "\n")),
            new Builtin(
                    "error(...)",
                    "Prints its arguments to the error stream. It does not throw.",
                    new Printer(true, "")),
            new Builtin(
                    "errorln(...)",
                    "Prints its arguments to the error stream, and ends the line. It does not throw.",
                    new Printer(true, "\n")),
            new Builtin(
                    "compilestring(source: string, [name: string, bindings: table|null]): function",
                    "Compiles code into a function. The code can use the slots of the bindings as constants; the base library is added to them.",
                    BaseLibrary::compileString),
            new Builtin(
                    "newthread(func: function): thread",
                    "Makes a coroutine that runs the function when its call method is used.",
                    ThreadMethods::newThread),
            new Builtin(
                    "suspend(...): any",
                    "Pauses the current thread and hands a value to whoever ran it. Evaluates to the value that wakes it.",
                    NativeCall::suspend),
            new Builtin(
                    "array(size: int, [default_value]): array",
                    "Makes an array of the size, filled with the value or with null.",
                    ArrayMethods::construct),
            new Builtin(
                    "pure type(obj): string",
                    "The name of a value's type. Unlike typeof, it ignores _typeof.",
                    call -> call.returns(call.type(2).scriptName())),
            new Builtin("callee(): function", "The function that is running.", BaseLibrary::callee),
            new Builtin(
                    "freeze(obj): any",
                    "A reference through which the object and all inside it cannot be changed. Other references to it still can.",
                    call -> call.returns(Operators.freeze(call.get(2)))),
            new Builtin(
                    "deduplicate_object(obj: table|array|null): table|array|null",
                    "Freezes the tables and arrays inside the object, and makes small equal ones share memory. The result is always null.",
                    Deduplication::run),
            new Builtin(
                    "getobjflags(obj): int",
                    "SQOBJ_FLAG_IMMUTABLE if the reference is frozen, otherwise 0.",
                    call -> call.returnsInteger(call.isFrozen(2) ? IMMUTABLE_FLAG : 0)));

    private record Printer(boolean toErrors, String ending) implements NativeFunction {
        @Override
        public int call(NativeCall call) {
            for (int index = 2; index <= call.top(); index++) {
                write(call, index > 2 ? " " : "");
                String text = Operators.tryToString(call.fiber(), call.get(index));
                write(call, text == null ? "< _tostring() call error >" : ByteStrings.beforeNul(text));
            }
            write(call, ending);
            return 0;
        }

        private void write(NativeCall call, String text) {
            if (text.isEmpty()) {
                return;
            } else if (toErrors) {
                call.vm().output().error(text);
            } else {
                call.vm().output().print(text);
            }
        }
    }

    private BaseLibrary() {}

    public static List<Builtin> functions(LanguageVersion version) {
        return VersionedBuiltins.select(version, "", FUNCTIONS);
    }

    /** Gives a new VM its type methods, its global constants and the base library in its root table. */
    public static void install(Vm vm) {
        TypeMethods.install(vm);
        addTo(vm, vm.mainFiber().rootTable());
        vm.constants().put("SQOBJ_FLAG_IMMUTABLE", IMMUTABLE_FLAG);
    }

    private static void addTo(Vm vm, Table table) {
        for (Builtin function : functions(vm.version())) {
            table.put(function.key(), function.closure(vm.heap()));
        }
    }

    private static int assertion(NativeCall call) {
        if (call.isTrue(2)) {
            return 0;
        } else if (call.top() < 3) {
            throw new ScriptError(ASSERTION_FAILED);
        }
        call.setTop(3);
        if (call.type(3) == Type.STRING) {
            return failAssertion(call);
        }
        call.push(call.fiber().rootTable());
        return call.callThen(1, false, BaseLibrary::failAssertion, (failed, error) -> {
            throw error.replacedBy(ASSERTION_FAILED);
        });
    }

    private static int failAssertion(NativeCall call) {
        String message = Operators.tryToString(call.fiber(), call.get(-1));
        throw new ScriptError(message == null ? ASSERTION_FAILED : ByteStrings.beforeNul(message));
    }

    private static int compileString(NativeCall call) {
        String name = call.top() > 2 ? ByteStrings.beforeNul(call.string(3)) : "unnamedbuffer";
        if (call.top() < 4) {
            call.setTop(3);
            call.push(new Table(call.heap()));
        }
        if (call.get(4) instanceof Table bindings) {
            addTo(call.vm(), bindings);
        }
        Source source = new Source(name, call.string(2));
        return call.returns(Compiler.of(call.vm()).compile(call.fiber(), source, Bindings.of(call.get(4)), false));
    }

    private static int callee(NativeCall call) {
        if (call.fiber().depth() < 2) {
            throw new ScriptError("no closure in the calls stack");
        }
        return call.returns(call.fiber().frame(1).function());
    }
}
