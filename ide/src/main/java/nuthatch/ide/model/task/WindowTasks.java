package nuthatch.ide.model.task;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import nuthatch.vm.Quirrel;

/** Tasks for models that live on the JavaFX thread. */
public final class WindowTasks implements Tasks {
    /** Their stacks hold the deepest script that can be parsed. */
    private final Executor workers =
            Executors.newCachedThreadPool(work -> Quirrel.newThread("nuthatch-background", work));

    @Override
    public <T> CompletableFuture<T> inBackground(Callable<T> work) {
        var result = new CompletableFuture<T>();
        workers.execute(() -> {
            try {
                T value = work.call();
                Platform.runLater(() -> result.complete(value));
            } catch (Throwable failure) {
                Platform.runLater(() -> result.completeExceptionally(failure));
            }
        });
        return result;
    }

    @Override
    public void after(Duration delay, Runnable action) {
        if (delay.isZero()) {
            Platform.runLater(action);
        } else {
            CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(action);
        }
    }
}
