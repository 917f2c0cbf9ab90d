package nuthatch.debugger.reverse;

import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the last place to stop before some moment. {@link Travel} replays one stretch of the past after another,
 * the latest first, and the search hears what happens in each.
 */
public interface Search {
    void beginStretch();

    /** Null if the stretch has had nothing. */
    @Nullable
    Landing endStretch();

    /** Whether a write has begun in this stretch, and must be seen to its end. */
    boolean isUnfinished();

    /** Whether it has learned something by which it must see the last stretch again. */
    boolean wantsRepeat();

    /** Where to stop if the whole past has nothing; null for its start. */
    @Nullable
    Landing otherwise(Landing origin);

    boolean wantsProbe(Prototype function, int position);

    /** It hears of this even at the moment from which it has set out. */
    void afterInstruction(FrameView.Active frame);

    void beforeInstruction(FrameView.Active frame);

    default void onLeave(FrameView.Active frame, DebugListener.Departure how) {}

    default void onThrow(Moment moment, ThrowFilter kind) {}

    /** A change of the user's has been made again. */
    void onChange(Moment moment);
}
