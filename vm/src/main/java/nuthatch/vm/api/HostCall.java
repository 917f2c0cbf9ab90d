package nuthatch.vm.api;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Interpreter.OnError;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;

/** Runs script code for a host, and leaves the stack as the C library does: the VM's own calls replace their callee. */
final class HostCall {
    private HostCall() {}

    static OnError onError(boolean invokeErrorHandler) {
        return invokeErrorHandler ? OnError.REPORT : OnError.PASS_ON;
    }

    /**
     * Says whether it worked. If the fiber suspends, its current frame is the script's, and only the result is touched.
     *
     * @param kept what the host's frame must end with, below the result
     * @param below how many values lie under those
     * @param work leaves its result on top
     */
    static boolean run(Slots slots, List<Object> kept, int below, boolean pushResult, Runnable work) {
        NativeCall stack = slots.fiber.stack();
        try {
            work.run();
        } catch (ScriptError error) {
            restore(stack, below, kept);
            return slots.fail(error.value());
        }
        Object result = stack.pop();
        if (slots.fiber.state() != Fiber.State.SUSPENDED) {
            restore(stack, below, kept);
        }
        if (pushResult) {
            stack.push(result);
        }
        slots.embedding.settle();
        return true;
    }

    private static void restore(NativeCall stack, int below, List<Object> kept) {
        stack.setTop(below);
        kept.forEach(stack::push);
    }
}
