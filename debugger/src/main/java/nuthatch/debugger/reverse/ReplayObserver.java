package nuthatch.debugger.reverse;

import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;

/** Watches a replay for the {@link ReplaySeeker}. No breakpoint acts meanwhile. */
public interface ReplayObserver {
    boolean wantsProbe(Prototype function, int position);

    /** A frame has finished an instruction. This is also called at the very moment at which the replay ends. */
    void afterInstruction(FrameView.Active frame);

    void beforeInstruction(FrameView.Active frame);

    default void onLeave(FrameView.Active frame, DebugListener.Departure how) {}

    default void onThrow(Moment moment, ThrowFilter kind) {}

    /** The replay is about to repeat a change that the user made in the debugger. */
    default void beforeChange() {}

    /** The replay has repeated that change. */
    void onChange(Moment moment);
}
