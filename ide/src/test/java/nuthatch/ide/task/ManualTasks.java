package nuthatch.ide.task;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Tasks that run when a test says so, on the test's own thread. */
public final class ManualTasks implements Tasks {
    private final Queue<Runnable> background = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> delayed = new ConcurrentLinkedQueue<>();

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

    /** Runs everything, until nothing is left. */
    public void settle() {
        while (!background.isEmpty() || !delayed.isEmpty()) {
            (background.isEmpty() ? delayed : background).remove().run();
        }
    }
}
