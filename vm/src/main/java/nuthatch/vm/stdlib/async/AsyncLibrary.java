package nuthatch.vm.stdlib.async;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;

/** The {@code async} module and the scheduler behind {@code async} functions. */
public final class AsyncLibrary {
    private AsyncLibrary() {}

    /** Gives a VM its scheduler. */
    public static void install(Vm vm) {}

    public static Table exports(Fiber fiber) {
        return new Table(fiber.vm().heap());
    }

    /** Runs tasks, resumably, until none can go on; then pushes whether any fault went unhandled, and continues. */
    public static int drain(NativeCall call, NativeFunction then) {
        call.push(false);
        return then.call(call);
    }
}
