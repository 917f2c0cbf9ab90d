package nuthatch.ide.lsp;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.Quirrel;

/** The one thread that takes the messages, and those that work for it. */
final class ServerThreads implements Tasks, AutoCloseable {
    /** Enough for a quick question to pass the index and a slow one. The rest wait, where they can still be cancelled. */
    private static final int WORKERS = 4;

    private final ScheduledThreadPoolExecutor main = new ScheduledThreadPoolExecutor(
            1, work -> Quirrel.newThread("lsp", work), new ThreadPoolExecutor.DiscardPolicy());
    private final ExecutorService workers =
            Executors.newFixedThreadPool(WORKERS, work -> Quirrel.newThread("lsp-worker", work));

    @Override
    public <T> CompletableFuture<T> inBackground(Callable<T> work) {
        var result = new CompletableFuture<T>();
        workers.execute(() -> {
            try {
                T value = work.call();
                main.execute(() -> result.complete(value));
            } catch (Throwable fault) { // Even if memory has run out, the client must get an answer.
                main.execute(() -> result.completeExceptionally(fault));
            }
        });
        return result;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The action reports its own fault.
    public void after(Duration delay, Runnable action) {
        main.schedule(() -> Tasks.isolate(action), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    @Override
    public void close() {
        main.shutdownNow();
        workers.shutdownNow();
    }
}
