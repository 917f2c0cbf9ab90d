package nuthatch.debugger.local;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Ticker;
import org.jspecify.annotations.Nullable;

/**
 * Carries requests from any thread to the session's. A stop or a restart also ends whatever is running: once one has
 * been posted, the run is halted the next time that it checks for requests, and the waiting requests are served after
 * that.
 */
final class Mailbox {
    private final Queue<Runnable> requests = new ArrayDeque<>();
    private volatile int endings;
    private int restarts;
    private boolean closed;
    private @Nullable Ticker vmTicker;

    /** Sets the VM to interrupt whenever a request is posted. Null between runs. */
    synchronized void setTicker(@Nullable Ticker ticker) {
        vmTicker = ticker;
    }

    <T> CompletableFuture<T> ask(Supplier<T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        if (!post(() -> answer(question, answer))) {
            answer.completeExceptionally(new RequestRefused("the session is closed"));
        }
        return answer;
    }

    /** For a request whose answer comes only after the script has run on. */
    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is composed at once.
    <T> CompletableFuture<T> askForLater(Supplier<CompletableFuture<T>> request) {
        return ask(request).thenCompose(answer -> answer);
    }

    private static <T> void answer(Supplier<T> question, CompletableFuture<T> answer) {
        try {
            answer.complete(question.get());
        } catch (Halt halt) {
            answer.completeExceptionally(new RequestRefused("the evaluation was stopped"));
        } catch (OutOfMemoryError full) {
            answer.completeExceptionally(new RequestRefused("there is not enough memory for that"));
        } catch (RuntimeException | Error failure) {
            answer.completeExceptionally(failure);
        }
    }

    synchronized void postStop(Runnable afterwards) {
        endings++;
        post(() -> {
            synchronized (this) {
                endings--;
            }
            afterwards.run();
        });
    }

    synchronized void postRestart(Runnable start) {
        restarts++;
        postStop(() -> {
            synchronized (this) {
                restarts--;
            }
            start.run();
        });
    }

    synchronized void close(Runnable last) {
        if (!closed) {
            postStop(last);
        }
        closed = true;
    }

    private synchronized boolean post(Runnable request) {
        if (!closed) {
            requests.add(request);
            notifyAll();
            if (vmTicker != null) {
                vmTicker.interrupt();
            }
        }
        return !closed;
    }

    synchronized boolean isRestarting() {
        return restarts > 0 && !closed;
    }

    void haltIfEnding() {
        if (endings > 0) {
            throw new Halt("stopped");
        }
    }

    /** Between runs: waits for a request and serves it. */
    void serveIdle() {
        take(false).run();
    }

    /** In a run: waits for a request and serves it. */
    void serveNext() {
        take(true).run();
    }

    /** In a run: serves the requests that are waiting. */
    void serveWaiting() {
        while (hasRequests()) {
            serveNext();
        }
    }

    private synchronized boolean hasRequests() {
        return !requests.isEmpty();
    }

    private synchronized Runnable take(boolean inRun) {
        while (requests.isEmpty()) {
            try {
                wait();
            } catch (InterruptedException unasked) {
                // The thread is the session's own, and only a request ends it.
            }
        }
        if (inRun) {
            haltIfEnding();
        }
        return requests.remove();
    }
}
