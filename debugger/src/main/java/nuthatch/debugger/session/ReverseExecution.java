package nuthatch.debugger.session;

import java.util.concurrent.CompletableFuture;

/**
 * The capability to go back in a run. The <em>present</em> is the furthest that the script has come. A <em>seek</em> is
 * a move to another time. It can start from a pause or from a finished run that has been kept, and it ends with a stop.
 *
 * <p>Until the script is back in the present, it prints nothing and does nothing outside the VM.
 */
public interface ReverseExecution {
    default CompletableFuture<Void> back(ReverseStep how) {
        return back(how, Session.CURRENT_THREAD);
    }

    CompletableFuture<Void> back(ReverseStep how, int threadId);

    /** Goes back to the write that gave a {@linkplain DebugVariable#watchable watchable} variable its value or, for a Computed, caused it. */
    CompletableFuture<Void> whoSet(int variableId);

    /** Goes back to the first line of a call in progress, with all as it was then. Going on from there is a replay. */
    CompletableFuture<Void> restartFrame(int frameId);

    /** Goes to the moment of a mark or of some output. */
    CompletableFuture<Void> goTo(Moment moment);

    /** Goes to the first statement at or after a tick. A tick at or past the timeline's end means the present. */
    CompletableFuture<Void> goTo(long tick);

    /**
     * Cancels a seek. One that is still searching for its destination returns to where it began, and any other stops
     * where it is. Does nothing if there is none.
     */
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

    /**
     * Forgets all that happened after the current stop, which becomes the present. What the script has done outside the
     * VM is not undone.
     */
    CompletableFuture<Void> discardFuture();
}
