package nuthatch.debugger.session;

import java.util.List;
import nuthatch.debugger.history.Moment;
import nuthatch.vm.runtime.FrameView;

/**
 * A stop, in a form that outlasts rewinds.
 *
 * @param shownAt the instruction that the frame is shown as having just run, or {@link #AS_IT_IS}
 */
record Landing(Moment moment, Stop.Reason reason, int shownAt, String description, List<Integer> breakpoints) {
    static final int AS_IT_IS = -1;

    static Landing at(Moment moment, Stop.Reason reason) {
        return new Landing(moment, reason, AS_IT_IS, "", List.of());
    }

    static int positionOf(FrameView shown) {
        return shown instanceof FrameView.After after ? after.position() : AS_IT_IS;
    }

    Landing as(Stop.Reason why, String note) {
        return new Landing(moment, why, shownAt, note, List.of());
    }

    FrameView show(FrameView.Active frame) {
        return shownAt == AS_IT_IS ? frame : new FrameView.After(frame, shownAt);
    }
}
