package nuthatch.debugger.reverse;

import java.util.List;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.watchpoints.DataWatch;
import nuthatch.vm.runtime.FrameView;

/** A stop, in a form that outlasts rewinds. */
public record Landing(
        Moment moment, Stop.Reason reason, Showing showing, String description, List<Integer> breakpoints) {
    public static Landing at(Moment moment, Stop.Reason reason) {
        return new Landing(moment, reason, Showing.AS_IT_IS, "", List.of());
    }

    /** The stop just after a write that a watchpoint has seen. */
    static Landing afterWrite(
            DataWatch.Write write, FrameView.Active innermost, Stop.Reason reason, List<Integer> breakpoints) {
        return new Landing(
                Moments.of(Moment.Phase.AFTER, innermost),
                reason,
                Showing.of(write.frame()),
                write.description(),
                breakpoints);
    }

    Landing as(Stop.Reason why, String note) {
        return new Landing(moment, why, showing, note, List.of());
    }
}
