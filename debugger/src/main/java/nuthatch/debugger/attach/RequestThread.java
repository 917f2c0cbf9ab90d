package nuthatch.debugger.attach;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import nuthatch.debugger.session.RequestRefused;

/** The thread on which an attached session carries out requests and handles events, in order. */
public final class RequestThread {
    private final ExecutorService executor = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "attached session");
        daemon.setDaemon(true);
        return daemon;
    });

    public <T> CompletableFuture<T> call(Supplier<T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        try {
            executor.execute(() -> {
                try {
                    answer.complete(request.get());
                } catch (RuntimeException failure) {
                    answer.completeExceptionally(failure);
                }
            });
        } catch (RejectedExecutionException closed) {
            answer.completeExceptionally(new RequestRefused("the session is closed"));
        }
        return answer;
    }

    CompletableFuture<Void> run(Runnable request) {
        return call(() -> {
                    request.run();
                    return true;
                })
                .thenRun(() -> {});
    }

    public void later(Runnable work) {
        var unused = run(work);
    }

    /** What has been asked for is still done, and later requests are refused. */
    public void shutdown() {
        executor.shutdown();
    }
}
