package nuthatch.debugger.lab.interpreter;

import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Halt;

/** Hears what a host program does, on the thread that runs it. Any method may block, or throw a {@link Halt}. */
public interface InterpreterObserver {
    default void opened(HostVm v) {}

    /** A statement or a condition is about to run. One that begins with a call of the API is reported as that call. */
    default void statement(HostPosition place) {}

    /** The arguments are ready. */
    default void beforeCall(PendingCall call) {}

    default void afterCall(PendingCall call) {}

    /** The VM has called a function of the program. */
    default void entered(VmCallback callback) {}

    /**
     * That function has its result, and is about to go back to the VM.
     *
     * @param result 0 if it has none
     */
    default void returning(VmCallback callback, HostPosition place, long result) {}

    default void printed(OutputChannel channel, String bytes) {}

    /** The memory of a userdata or an instance has been freed. */
    default void freed(MemoryBlock block) {}

    /**
     * The program is ending, and has lost a block that it allocated at a place.
     *
     * @param freer what should have freed it, between backquotes
     */
    default void leaked(HostPosition place, int size, String freer) {}

    /** The program has run to its end. A snippet's VM is still open. */
    default void finished(HostPosition place) {}

    /** The run cannot go on. Its frames are still there. */
    default void faulted(HostFault fault, HostPosition place) {}

    /**
     * Called many times a second while anything runs, so that the observer can end the run. It is not called while a
     * script runs in a VM that a debugger has supplied.
     */
    default void poll() {}
}
