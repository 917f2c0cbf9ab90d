package nuthatch.debugger.session;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The capability to tell which lines have run last, for a target that cannot go back to them. */
public interface LineTrail {
    /**
     * The start of a line, or of a round of a loop.
     *
     * @param depth how many calls were in progress on its thread
     */
    record Visit(LoadedSource source, int line, int depth) {}

    /** The last few thousand, newest first. It needs a pause. */
    CompletableFuture<List<Visit>> trail();
}
