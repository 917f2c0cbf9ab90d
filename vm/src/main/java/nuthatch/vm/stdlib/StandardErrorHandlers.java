package nuthatch.vm.stdlib;

import nuthatch.vm.runtime.Fiber;

/** The handlers that print compile errors and uncaught errors as {@code sq} does. */
public final class StandardErrorHandlers {
    private StandardErrorHandlers() {}

    public static void install(Fiber fiber) {}
}
