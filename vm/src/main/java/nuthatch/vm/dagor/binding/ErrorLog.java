package nuthatch.vm.dagor.binding;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.CallStacks;

/** The engine's log of errors. The script goes on after one, but its run has failed. Messages are byte strings. */
public final class ErrorLog {
    private static final String FAILED_KEY = "dagor.errorLogged";

    private ErrorLog() {}

    /** Logs an error, as the engine's {@code logerr} does. Never call it inside an effect. */
    public static void add(Fiber fiber, String message) {
        add(fiber, message, message);
    }

    /** Logs an error with a prefix and the call stack. */
    public static void addWithCallStack(Fiber fiber, String prefix, String message) {
        add(fiber, prefix + message + "\n" + CallStacks.dump(fiber), message);
    }

    private static void add(Fiber fiber, String entry, String summary) {
        Vm vm = fiber.vm();
        LogListeners listeners = LogListeners.existing(vm);
        if (listeners == null || !listeners.intercept(entry)) {
            vm.internals().put(FAILED_KEY, true);
            vm.output().print("LOG ERROR: [E] " + entry + "\n");
        }
        vm.debugging().errorLogged(fiber, summary);
    }

    /** Tells the user of a fault in a data file that the engine passes over, or does not place. The run does not fail. */
    public static void warn(Fiber fiber, String message) {
        fiber.vm().output().warn("warning: " + message + "\n");
    }

    public static boolean hasErrors(Vm vm) {
        return vm.internals().contains(FAILED_KEY);
    }
}
