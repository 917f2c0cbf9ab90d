package nuthatch.ide.debugging.session;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.PastIsProtected;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ReverseExecution;
import nuthatch.debugger.session.Session;
import nuthatch.ide.model.task.Tasks;

/** Puts requests to a session, and brings the answers back to the window's thread. */
final class Requests {
    private final Session session;
    private final Executor window;
    private BooleanSupplier acceptsNewFuture = () -> true;

    Requests(Session session, Tasks tasks) {
        this.session = session;
        window = action -> tasks.after(Duration.ZERO, action);
    }

    <T> CompletableFuture<Answer<T>> ask(Function<Session, CompletableFuture<T>> request) {
        return Answer.to(request.apply(session)).whenCompleteAsync((answer, fault) -> {}, window);
    }

    void tell(Function<Session, CompletableFuture<Void>> request) {
        Tasks.forget(Answer.to(request.apply(session)));
    }

    void askBeforeNewFuture(BooleanSupplier question) {
        acceptsNewFuture = question;
        tell(asked -> asked.with(Capability.HISTORY, ReverseExecution::protectFuture));
    }

    /**
     * Makes a request that may change values. If it would change the past, the user is asked first whether to discard
     * the future.
     */
    <T> CompletableFuture<Answer<T>> change(Function<Session, CompletableFuture<T>> change) {
        return ask(asked ->
                change.apply(asked).exceptionallyComposeAsync(failure -> withConsent(failure, change), window));
    }

    private <T> CompletableFuture<T> withConsent(Throwable failure, Function<Session, CompletableFuture<T>> change) {
        if (!(failure instanceof PastIsProtected || failure.getCause() instanceof PastIsProtected)) {
            return failedFuture(failure);
        }
        return acceptsNewFuture.getAsBoolean()
                ? session.with(Capability.HISTORY, ReverseExecution::discardFuture)
                        .thenCompose(discarded -> change.apply(session))
                : failedFuture(new RequestRefused("the past is left as it was"));
    }
}
