package nuthatch.vm.analysis.service;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** What a {@link LanguageService} needs of the editor that it serves, which calls it from just one thread. */
public interface LanguageClient {
    /** Does work on a thread with a Java stack like a VM's, and completes the result on the client's own thread. */
    <T> CompletableFuture<T> inBackground(Callable<T> work);

    /** Takes work that nobody waits for, to report it if it fails. */
    void reportFailureOf(CompletableFuture<?> work);

    /** Hears, on a background thread, how many of the scripts that are new or changed have been indexed. */
    void indexing(int done, int total);

    /** Hears, on a background thread, that the index has changed, so that earlier answers may be out of date. */
    void indexChanged();
}
