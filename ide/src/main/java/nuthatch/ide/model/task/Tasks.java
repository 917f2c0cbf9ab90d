package nuthatch.ide.model.task;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Threads and time, as models see them. Models live on one thread, and every result comes back on it. */
public interface Tasks {
    /** Does work that may wait for a disk or take long. The future completes on the models' thread. */
    <T> CompletableFuture<T> inBackground(Callable<T> work);

    /**
     * Runs an action on the models' thread once a delay has passed. Any thread may call this. Actions without a delay
     * run in the order in which they were given.
     */
    void after(Duration delay, Runnable action);

    /** Ends a chain of futures that nobody waits for, so that a fault in it is reported as any other would be. */
    static void forget(CompletableFuture<?> future) {
        future.exceptionally(fault -> {
            report(fault);
            return null;
        });
    }

    /** Runs an action, and reports a fault in it as any other would be, without passing it on. */
    static void isolate(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException fault) {
            report(fault);
        }
    }

    private static void report(Throwable fault) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }
}
