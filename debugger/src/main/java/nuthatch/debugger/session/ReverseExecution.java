package nuthatch.debugger.session;

import java.util.concurrent.CompletableFuture;

/**
 * The capability to go back in a run. The <em>present</em> is the furthest that the script has come. Each request to go
 * to another time starts a <em>seek</em>, which needs a pause or a kept run and ends with a stop. Nothing is printed or
 * done again on the way, or on the way forward from there until the script is back in the present.
 */
public interface ReverseExecution {
    default CompletableFuture<Void> back(ReverseStep how) {
        return back(how, Session.CURRENT_THREAD);
    }

    CompletableFuture<Void> back(ReverseStep how, int threadId);

    /** Goes back to the write that gave a {@linkplain DebugVariable#watchable watchable} variable its value or, for a Computed, caused it. */
    CompletableFuture<Void> whoSet(int variableId);

    /** Goes to the moment of a mark or of some output. */
    CompletableFuture<Void> goTo(Moment moment);

    /** Goes to the first statement from a tick of the timeline on; from its end on, to the present. */
    CompletableFuture<Void> goTo(long tick);

    /** Ends a search where it began, and any other seek where it has come to. Does nothing if there is none. */
    CompletableFuture<Void> cancelSeek();

    /**
     * From now on, a run that finishes can still be gone back into, until the next run or {@link Session#stop}. In all
     * else it is over.
     */
    CompletableFuture<Void> keepFinishedRuns();

    /**
     * From now on, an evaluation or assignment that would change the past fails with {@link PastIsProtected}, so that
     * the user can be asked first. Otherwise it starts a new future.
     */
    CompletableFuture<Void> protectFuture();

    /** Makes the stop the present. What the script has done outside the VM since is not undone. */
    CompletableFuture<Void> discardFuture();
}
