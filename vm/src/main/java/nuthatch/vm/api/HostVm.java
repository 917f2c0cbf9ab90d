package nuthatch.vm.api;

import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Vm;

/**
 * A VM, or one of its threads, as a host sees it: C's {@code HSQUIRRELVM}. Its methods are those of the interfaces, one
 * for each topic. {@code nuthatch.vm.Quirrel.openHost} opens one. One Java thread at a time may use it.
 *
 * <p>Index 1 is the bottom of the current frame and -1 its top. Inside a native the frame is the native's own.
 */
public final class HostVm
        implements StackFunctions,
                PushFunctions,
                ReadFunctions,
                SlotFunctions,
                ArrayFunctions,
                ClassFunctions,
                ClosureFunctions,
                UserDataFunctions,
                ReferenceFunctions,
                HandleFunctions,
                CompilerFunctions,
                CallFunctions,
                ErrorFunctions,
                ThreadFunctions,
                DebugFunctions,
                VmFunctions,
                AutoCloseable {
    private final Slots slots;

    HostVm(Slots slots) {
        this.slots = slots;
    }

    /** Becomes the host of a VM that has none, with room for this many values. It starts with no print functions. */
    public static HostVm embed(Vm vm, int stackSize, HostOptions options) {
        Compiler.of(vm).setWarns(true);
        return new Embedding(vm, options).adopt(vm.mainFiber(), stackSize).face();
    }

    /** The fiber behind this face, for debuggers and libraries. */
    public Fiber fiber() {
        return slots.fiber;
    }

    /** Whether a fiber that a host has used can still be: its VM is open, and it has not been freed. */
    public static boolean exists(Fiber fiber) {
        return fiber.hostData() instanceof Slots slots && slots.exists();
    }

    public boolean isClosed() {
        return slots.embedding.isClosed();
    }

    @Override
    public Slots slots() {
        return slots.alive();
    }

    @Override
    @CFunction(c = "void sq_close(HSQUIRRELVM v)", about = """
                Frees the VM with all its threads and objects. The release hooks that have not run yet run now.""", done = "Closed the VM and freed all that was in it.")
    public void close() {
        slots().embedding.close();
    }
}
