package nuthatch.debugger.measure;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Runs work so that HotSpot does not inline it into the caller, which it never does through a method handle that is not a
 * constant. Taking a sample would otherwise be compiled into every line of a script, and that takes seconds.
 */
final class OutOfLineCall {
    private final MethodHandle run;

    OutOfLineCall() {
        try {
            run = MethodHandles.publicLookup().findVirtual(Runnable.class, "run", MethodType.methodType(void.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Runnable cannot be run", impossible);
        }
    }

    void run(Runnable work) {
        try {
            run.invokeExact(work);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }
}
