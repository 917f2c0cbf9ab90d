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

    /** Null if the interval has had nothing. */
    @Nullable
    RecordedStop endInterval();

    /** Whether a write has begun in this interval, and must be seen to its end. */
    boolean isUnfinished();

    /** Whether it has learned something by which it must see the last interval again. */
    boolean wantsRepeat();

    /** Where to stop if the whole past has nothing; null for its start. */
    @Nullable
    RecordedStop otherwise(RecordedStop origin);

    boolean wantsProbe(Prototype function, int position);

    /** It hears of this even at the moment from which it has started. */
    void afterInstruction(FrameView.Active frame);

    void beforeInstruction(FrameView.Active frame);

    default void onLeave(FrameView.Active frame, DebugListener.Departure how) {}

    default void onThrow(Moment moment, ThrowFilter kind) {}

    /** A change of the user's has been made again. */
    void onChange(Moment moment);
}
