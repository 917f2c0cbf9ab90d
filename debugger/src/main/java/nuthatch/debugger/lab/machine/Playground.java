package nuthatch.debugger.lab.machine;

import java.util.List;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.Memory;
import nuthatch.debugger.lab.typing.Checked;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.Variable;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import org.jspecify.annotations.Nullable;

/** Runs a snippet with what it takes for granted: an open {@code v}, a script function to call, and values to index. */
public final class Playground {
    /** Has run before a snippet starts. */
    public static final String SCRIPT = """
        ::foo <- function foo(a, b, c) {
          ::println($"foo got {a}, {b} and {c}")
          return a
        }""";

    /** Calls a snippet that reads as the body of a native. */
    public static final String CALLER = """
        try {
          let result = ::snippet(1, 2.0, "three")
          ::println($"snippet returned {result}")
        } catch (error) {
          ::println($"caught: {error}")
        }""";

    private static final int STACK_SIZE = 1024;
    private static final int USERDATA_SIZE = 16;

    private final Machine machine;
    private final Routine body;
    private final Checked.Snippet snippet;

    Playground(Machine machine, Routine body, Checked.Snippet snippet) {
        this.machine = machine;
        this.body = body;
        this.snippet = snippet;
    }

    long run() {
        if (snippet.opensItsOwn()) {
            return (Long) machine.call(body, List.of(Address.NULL), null);
        }
        HostVm v = machine.vms.open(STACK_SIZE);
        evaluate(v, "playground.nut", SCRIPT);
        v.popTop();
        if (snippet.isNative()) {
            v.pushRootTable();
            v.newClosureSlot(
                    thread -> (int) runBody(thread, new Callback(body, HostFunction.class, thread, List.of())),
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

    private long runBody(HostVm v, @Nullable Callback callback) {
        for (Checked.AssumedSlot slot : snippet.slots()) {
            pushSample(v, slot.type());
            Variable index = slot.index();
            Memory.store(machine.addressOf(index), index.type(), (long) v.getTop(), index.name());
        }
        return (Long) machine.call(body, List.of(machine.crossing.addressOf(v)), callback);
    }

    private static void pushSample(HostVm v, String type) {
        switch (type) {
            case "userdata" -> v.newUserData(USERDATA_SIZE);
            case "userpointer" -> v.pushUserPointer(null);
            case "thread" -> v.newThread(STACK_SIZE);
            default -> evaluate(v, "sample.nut", "return " + sample(type));
        }
    }

    private static String sample(String type) {
        return switch (type) {
            case "bool" -> "true";
            case "number" -> "42";
            case "string" -> "\"text\"";
            case "array" -> "[1, 2, 3]";
            case "function" -> "::foo";
            case "class" -> "class {}";
            case "instance" -> "(class {})()";
            case "weakref" -> "::foo.weakref()";
            default -> "{}";
        };
    }

    /** Leaves what the script returns. */
    private static void evaluate(HostVm v, String name, String code) {
        v.compile(code, name, false);
        v.pushRootTable();
        if (!v.call(1, true, false)) {
            v.pushNull();
        }
        v.remove(-2);
    }
}
