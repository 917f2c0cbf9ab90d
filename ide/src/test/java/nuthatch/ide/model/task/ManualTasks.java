package nuthatch.ide.model.task;

import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Tasks that run when a test says so, on the test's own thread. */
public final class ManualTasks implements Tasks {
    private final Queue<Runnable> background = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> delayed = new ConcurrentLinkedQueue<>();
    private final Semaphore arrivals = new Semaphore(0);

    @Override
    public <T> CompletableFuture<T> inBackground(Callable<T> work) {
        var result = new CompletableFuture<T>();
        background.add(() -> {
            try {
                result.complete(work.call());
            } catch (Exception e) {
                result.completeExceptionally(e);
            }
        });
        return result;
    }

    @Override
    public void after(Duration delay, Runnable action) {
        delayed.add(action);
        arrivals.release();
    }

    public int waitingInBackground() {
        return background.size();
    }

    public void runOneInBackground() {
        background.remove().run();
    }

    /** Runs the delayed actions that are waiting now. */
    public void passTime() {
        for (int count = delayed.size(); count > 0; count--) {
            delayed.remove().run();
        }
    }

    /** Runs everything, and what other threads add, until some assertions hold. */
    public void until(ThrowingCallable assertions) {
        while (true) {
            arrivals.drainPermits();
            settle();
            Throwable failure = catchThrowable(assertions);
            try {
                if (failure == null) {
                    return;
                } else if (!arrivals.tryAcquire(30, TimeUnit.SECONDS)) {
                    throw new AssertionError("Never came true", failure);
                }
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** Runs everything, until nothing is left. */
    public void settle() {
        while (!background.isEmpty() || !delayed.isEmpty()) {
            (background.isEmpty() ? delayed : background).remove().run();
        }
    }
}
