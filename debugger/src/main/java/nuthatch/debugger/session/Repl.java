package nuthatch.debugger.session;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** The capability to {@linkplain Session#evaluate evaluate} while no script runs, in a VM that is kept for that. */
public interface Repl {
    /** Forgets all that has been typed into the REPL, whose modules and files count from this folder from now on. */
    CompletableFuture<Void> resetRepl(Path workingFolder);
}
