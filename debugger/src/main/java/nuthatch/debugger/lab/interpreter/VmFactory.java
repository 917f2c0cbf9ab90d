package nuthatch.debugger.lab.interpreter;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.vm.Quirrel;
import nuthatch.vm.StandardLibrary;
import nuthatch.vm.api.HostOptions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Vm;

/** Opens the VMs of a run, with memory that the program can use and a watch for endless scripts. */
final class VmFactory {
    /** The limit for endless scripts. It amounts to some seconds. */
    private static final long MOST_TICKS = 200_000_000;

    private static final int TICKS_PER_POLL = 100_000;

    /** In a VM with up to this many objects, every use of a string that it has freed is noticed. */
    private static final int RELEASE_EFFORT = 5_000;

    private final CppInterpreter interpreter;
    private int opened;
    private final List<HostVm> open = new ArrayList<>();

    VmFactory(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    HostVm open(int stackSize) {
        Vm given = opened++ == 0 ? interpreter.environment.firstVm() : null;
        Vm vm = given == null ? watched(Quirrel.open()) : given;
        HostVm v = HostVm.embed(
                vm,
                stackSize,
                new HostOptions(
                        StandardCharsets.ISO_8859_1, size -> new Allocation(interpreter, size), RELEASE_EFFORT));
        v.setPrintFunctions(
                (thread, bytes) -> interpreter.print(OutputChannel.OUTPUT, bytes),
                (thread, bytes) -> interpreter.print(OutputChannel.ERRORS, bytes));
        StandardLibrary.setWorld(v, interpreter.environment.world());
        // From the start, so that no cycle is abandoned before the counter could see it.
        vm.collector().startCounting();
        open.removeIf(HostVm::isClosed);
        open.add(v);
        interpreter.observer.opened(v);
        return v;
    }

    boolean areAllClosed() {
        return open.stream().allMatch(HostVm::isClosed);
    }

    private Vm watched(Vm vm) {
        vm.debugging().attach(new DebugListener() {
            @Override
            public void onInterrupt(Fiber fiber) {
                onBusy();
                vm.ticker().interruptAt(vm.ticker().now() + TICKS_PER_POLL);
            }

            @Override
            public void onBusy() {
                interpreter.observer.poll();
                if (vm.ticker().now() > MOST_TICKS) {
                    throw interpreter.stop(
                            new HostFault(
                                    HostFault.Kind.LIMIT,
                                    "The script that this call runs has run for longer than the Lab allows. Is a loop in it endless?"));
                }
            }
        });
        vm.ticker().interruptAt(TICKS_PER_POLL);
        return vm;
    }

    static int framesInProgress(HostVm v) {
        int frames = 0;
        for (Fiber fiber = v.fiber().vm().runningFiber(); fiber != null; fiber = fiber.parent()) {
            frames += fiber.depth();
        }
        return frames;
    }
}
