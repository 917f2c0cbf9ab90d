package nuthatch.debugger.session;

import java.util.concurrent.CompletableFuture;

/** The capability to feed a running script's standard input. */
public interface ScriptInput {
    /** Adds to the input. A line needs its line end. */
    CompletableFuture<Void> input(String text);

    /** The script reads the end of its input after what it has been given. */
    CompletableFuture<Void> endInput();
}
