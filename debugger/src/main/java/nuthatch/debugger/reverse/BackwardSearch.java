package nuthatch.debugger.reverse;

import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the last place to stop before some moment. The {@link ReplaySeeker} replays one interval of the past
 * after another, the latest first, and tells the search what happens in each.
 */
public interface BackwardSearch {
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

    boolean wantsProbe(Prototype function, int position);

    /**
     * A frame has finished an instruction. This is also called at the very moment from which the search has started.
     */
    void afterInstruction(FrameView.Active frame);

    void beforeInstruction(FrameView.Active frame);

    default void onLeave(FrameView.Active frame, DebugListener.Departure how) {}

    default void onThrow(Moment moment, ThrowFilter kind) {}

    /** The replay has repeated a change that the user made in the debugger. */
    void onChange(Moment moment);
}
