package nuthatch.debugger.reverse;

import org.jspecify.annotations.Nullable;

/**
 * Looks for the last place to stop before some moment. The {@link ReplaySeeker} replays one interval of the past
 * after another, the latest first, and tells the search what happens in each.
 */
public interface BackwardSearch extends ReplayObserver {
    void beginInterval();

    /** The last place to stop in the interval that has just been replayed, or null if it had none. */
    @Nullable
    RecordedStop endInterval();

    /**
     * Whether a watched write has begun in this interval and not ended. The replay then goes on past the interval's
     * end.
     */
    boolean isUnfinished();

    /** Whether to replay the last interval again, because the search has only now learned what to look for in it. */
    boolean wantsRepeat();

    /** Where to stop if nothing is found in the whole past. Null means at the start of the past. */
    @Nullable
    RecordedStop otherwise(RecordedStop origin);
}
