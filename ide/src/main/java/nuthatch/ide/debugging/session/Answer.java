package nuthatch.ide.debugging.session;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import nuthatch.debugger.session.RequestRefused;
import org.jspecify.annotations.Nullable;

/** What the session has made of a request that the user should hear about either way. */
public record Answer<T>(@Nullable T value, boolean isRefused, String refusal) {
    /** Completes on whichever thread the request does. Any failure but a refusal is a fault, and stays one. */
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
