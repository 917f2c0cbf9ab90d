package nuthatch.debugger.session;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * The capability to ask about the whole recorded past of a run. A <em>scan</em> replays it up to the present, and then
 * returns to the pause or the end at which it was asked for. The listener hears that the script has gone on and has
 * stopped again, so the ids of frames and variables expire. A scan changes nothing else.
 *
 * <p>It reports its progress and is {@linkplain ReverseExecution#cancelSeek cancelled} as a seek is. Its answer comes once
 * the run is back.
 */
public interface HistoryScans {
    /**
     * Scans for the writes of a {@linkplain DebugVariable#watchable watchable} variable. The answer is empty if the scan
     * is cancelled. Otherwise this is <em>the list</em> for the methods below, until the next one or the next run.
     */
    CompletableFuture<Optional<WriteList>> writes(int variableId, WriteList.Range range);

    /** The same for the variable of the list, wherever the run is now. */
    CompletableFuture<Optional<WriteList>> writesAgain(WriteList.Range range);

    /** Goes to just after a write of the list. */
    CompletableFuture<Void> goToWrite(long number);

    CompletableFuture<WriteList.Place> placeAmongWrites();

    /**
     * Scans for what some log points on lines or functions would have written, had they been set from the start. That
     * comes as output on the debugger's channel, each line with its moment.
     */
    CompletableFuture<Void> logPast(Set<Integer> breakpointIds);
}
