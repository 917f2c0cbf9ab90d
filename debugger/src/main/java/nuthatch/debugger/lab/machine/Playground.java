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
final class Playground {
    /** Has run before a snippet starts. */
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
        for (Variable global : snippet.vms()) {
            Address place = machine.addressOf(global);
            if (Memory.load(place, global.type(), global.name()).equals(Address.NULL)) {
                Memory.store(place, global.type(), machine.crossing.addressOf(v), global.name());
            }
        }
        if (!snippet.subjects().isEmpty()) {
            Samples samples = new Samples(machine, v);
            pushAssumedSlots(v, samples);
            snippet.subjects().forEach(machine.observedBy(new Trials(machine, v, samples))::run);
        } else if (snippet.isNative()) {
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
        if (!snippet.slots().isEmpty()) {
            pushAssumedSlots(v, new Samples(machine, v));
        }
        return (Long) machine.call(body, List.of(machine.crossing.addressOf(v)), callback);
    }

    private void pushAssumedSlots(HostVm v, Samples samples) {
        for (Checked.AssumedSlot slot : snippet.slots()) {
            samples.push(slot.type());
            Variable index = slot.index();
            Memory.store(machine.addressOf(index), index.type(), (long) v.getTop(), index.name());
        }
    }

    /** Leaves what the script returns. */
    static void evaluate(HostVm v, String name, String code) {
        v.compile(code, name, false);
        v.pushRootTable();
        if (!v.call(1, true, false)) {
            v.pushNull();
        }
        v.remove(-2);
    }
}
