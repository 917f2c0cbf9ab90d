package nuthatch.debugger.lab.interpreter;

import java.util.List;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.typing.CppVariable;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.TypedProgram;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Runs a snippet with what it takes for granted: an open {@code v}, a script function to call, and values to index. */
final class SnippetRunner {
    /** A script that is run before every snippet. */
    private static final String SCRIPT = """
        ::foo <- function foo(a, b, c) {
          ::println($"foo got {a}, {b} and {c}")
          return a
        }""";

    /** Calls a snippet that reads as the body of a native. */
    private static final String CALLER = """
        try {
          let result = ::snippet(1, 2.0, "three")
          ::println($"snippet returned {result}")
        } catch (error) {
          ::println($"caught: {error}")
        }""";

    private static final int STACK_SIZE = 1024;
    private static final int USERDATA_SIZE = 256;

    private final CppInterpreter interpreter;
    private final Routine body;
    private final TypedProgram.Snippet snippet;

    SnippetRunner(CppInterpreter interpreter, Routine body, TypedProgram.Snippet snippet) {
        this.interpreter = interpreter;
        this.body = body;
        this.snippet = snippet;
    }

    long run() {
        if (snippet.opensItsOwn()) {
            return (Long) interpreter.call(body, List.of(Address.NULL), null);
        }
        HostVm v = interpreter.vms.open(STACK_SIZE);
        evaluate(v, "playground.nut", SCRIPT);
        v.popTop();
        for (CppVariable global : snippet.vms()) {
            HostMemory.store(
                    interpreter.addressOf(global), global.type(), interpreter.marshaller.addressOf(v), global.name());
        }
        if (snippet.isNative()) {
            v.pushRootTable();
            v.newClosureSlot(
                    thread -> (int) runBody(thread, new VmCallback(body, HostFunction.class, thread, List.of())),
                    0,
                    "snippet(...): any",
                    null);
            v.popTop();
            evaluate(v, "caller.nut", CALLER);
            v.popTop();
        } else {
            runBody(v, null);
        }
        return 0;
    }

    private long runBody(HostVm v, @Nullable VmCallback callback) {
        for (TypedProgram.AssumedSlot slot : snippet.slots()) {
            pushBlank(v, slot.type());
            CppVariable index = slot.index();
            HostMemory.store(interpreter.addressOf(index), index.type(), (long) v.getTop(), index.name());
        }
        return (Long) interpreter.call(body, List.of(interpreter.marshaller.addressOf(v)), callback);
    }

    /** Pushes an empty value of a type, for an index that the snippet does not declare. */
    private static void pushBlank(HostVm v, Type type) {
        switch (type) {
            case BOOL -> v.pushBool(false);
            case INTEGER, FLOAT -> v.pushInteger(0);
            case STRING -> v.pushString("");
            case ARRAY -> v.newArray(0);
            case CLOSURE, NATIVE_CLOSURE -> v.newClosure(thread -> 0, 0);
            case USERDATA -> v.newUserData(USERDATA_SIZE);
            case USERPOINTER -> v.pushUserPointer(null);
            case THREAD -> v.newThread(STACK_SIZE);
            case CLASS -> v.newClass(false);
            case INSTANCE -> {
                v.newClass(false);
                v.createInstance(-1);
                v.remove(-2);
            }
            case WEAKREF -> {
                v.pushRootTable();
                v.weakReference(-1);
                v.remove(-2);
            }
            default -> v.newTable();
        }
    }

    /** Runs a script, and leaves its result on the stack. */
    private static void evaluate(HostVm v, String name, String code) {
        v.compile(code, name, false);
        v.pushRootTable();
        if (!v.call(1, true, false)) {
            v.pushNull();
        }
        v.remove(-2);
    }
}
