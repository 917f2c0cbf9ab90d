package nuthatch.ide.debugging.session;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import nuthatch.debugger.session.RequestRefused;
import org.jspecify.annotations.Nullable;

/** The result of a request to the session: its value, or the reason for which it was refused. */
public record Answer<T>(@Nullable T value, boolean isRefused, String refusal) {
    /**
     * Turns a refusal into an answer. Any other failure stays a failure. It completes on the same thread as the
     * request.
     */
    public static <T> CompletableFuture<Answer<T>> to(CompletableFuture<T> request) {
        return request.handle((value, failure) -> {
            Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
            if (cause instanceof RequestRefused refusal) {
                return new Answer<>(null, true, String.valueOf(refusal.getMessage()));
            } else if (failure != null) {
                throw new CompletionException(cause);
            }
            return new Answer<>(value, false, "");
        });
    }

    public Optional<T> given() {
        return Optional.ofNullable(value);
    }
}
