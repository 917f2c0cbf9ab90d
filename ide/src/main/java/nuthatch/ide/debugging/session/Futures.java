package nuthatch.ide.debugging.session;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Combines the session's answers on its own thread, so that a pane gets all that it shows at once. */
public final class Futures {
    private Futures() {}

    /** Asks about each item, and gives the answers end to end. */
    public static <T, R> CompletableFuture<List<R>> flatMap(
            List<T> items, Function<T, CompletableFuture<List<R>>> question) {
        List<CompletableFuture<List<R>>> parts = items.stream().map(question).toList();
        return CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new))
                .thenApply(done ->
                        parts.stream().flatMap(part -> part.join().stream()).toList());
    }

    public static <R> CompletableFuture<List<R>> concat(List<CompletableFuture<List<R>>> parts) {
        return flatMap(parts, Function.identity());
    }
}
