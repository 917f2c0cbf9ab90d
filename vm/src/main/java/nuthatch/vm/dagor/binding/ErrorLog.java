package nuthatch.vm.dagor.binding;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Vm;

/** The engine's log of errors. The script goes on after one, but its run has failed. */
public final class ErrorLog {
    private static final String FAILED_KEY = "dagor.errorLogged";

    private ErrorLog() {}

    /** Logs a byte string, as the engine's {@code logerr} does. Never call it inside an effect. */
    public static void add(Fiber fiber, String message) {
        fiber.vm().internals().put(FAILED_KEY, true);
        fiber.vm().output().print("LOG ERROR: [E] " + message + "\n");
    }

    public static boolean hasErrors(Vm vm) {
        return vm.internals().contains(FAILED_KEY);
    }
}
