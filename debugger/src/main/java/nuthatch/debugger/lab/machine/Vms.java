package nuthatch.debugger.lab.machine;

import java.nio.charset.StandardCharsets;
import nuthatch.debugger.lab.event.Channel;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.vm.Quirrel;
import nuthatch.vm.StandardLibrary;
import nuthatch.vm.api.HostOptions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Vm;

/** Opens the VMs of a run, with memory that the program can use and a watch for endless scripts. */
final class Vms {
    /** Some seconds of a script's time. */
    private static final long MOST_TICKS = 200_000_000;

    private static final int TICKS_PER_PULSE = 100_000;

    /** Release hooks are never late in a VM with up to this many objects. */
    private static final int RELEASE_EFFORT = 5_000;

    private final Machine machine;
    private int opened;

    Vms(Machine machine) {
        this.machine = machine;
    }

    HostVm open(int stackSize) {
        Vm given = opened++ == 0 ? machine.surroundings.firstVm() : null;
        Vm vm = given == null ? watched(Quirrel.open()) : given;
        HostVm v = HostVm.embed(
                vm,
                stackSize,
                new HostOptions(StandardCharsets.ISO_8859_1, size -> new Allocation(machine, size), RELEASE_EFFORT));
        v.setPrintFunctions(
                (thread, bytes) -> machine.print(Channel.OUTPUT, bytes),
                (thread, bytes) -> machine.print(Channel.ERRORS, bytes));
        StandardLibrary.setWorld(v, machine.surroundings.world());
        machine.observer.opened(v);
        return v;
    }

    private Vm watched(Vm vm) {
        vm.debugging().attach(new DebugListener() {
            @Override
            public void onInterrupt(Fiber fiber) {
                onBusy();
                vm.ticker().interruptAt(vm.ticker().now() + TICKS_PER_PULSE);
            }

            @Override
            public void onBusy() {
                machine.observer.pulse();
                if (vm.ticker().now() > MOST_TICKS) {
                    throw machine.stop(
                            new Fault(
                                    Fault.Kind.LIMIT,
                                    "The script that this call runs has run for longer than the Lab allows. Is a loop in it endless?"));
                }
            }
        });
        vm.ticker().interruptAt(TICKS_PER_PULSE);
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
