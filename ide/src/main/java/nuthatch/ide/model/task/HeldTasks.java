package nuthatch.ide.model.task;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Tasks whose background work waits until something more urgent is done. */
public final class HeldTasks implements Tasks {
    private final Tasks tasks;
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    public HeldTasks(Tasks tasks) {
        this.tasks = tasks;
    }

    public void release() {
        released.complete(true);
    }

    @Override
    public <T> CompletableFuture<T> inBackground(Callable<T> work) {
        return released.thenCompose(ready -> tasks.inBackground(work));
    }

    @Override
    public void after(Duration delay, Runnable action) {
        tasks.after(delay, action);
    }
}
