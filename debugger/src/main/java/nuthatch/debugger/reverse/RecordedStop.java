package nuthatch.debugger.reverse;

import java.util.List;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.watchpoints.Watchpoint;
import nuthatch.vm.runtime.FrameView;

/**
 * Where and why a run has stopped or is to stop. It refers to no object of the VM, so it stays valid when a
 * checkpoint is restored.
 */
public record RecordedStop(
        Moment moment, Stop.Reason reason, ShownPosition shownPosition, String description, List<Integer> breakpoints) {
    public static RecordedStop at(Moment moment, Stop.Reason reason) {
        return new RecordedStop(moment, reason, ShownPosition.AS_IT_IS, "", List.of());
    }

    /** The stop just after a write that a watchpoint has seen. */
    static RecordedStop afterWrite(
            Watchpoint.Write write, FrameView.Active innermost, Stop.Reason reason, List<Integer> breakpoints) {
        return new RecordedStop(
                Moments.of(Moment.Phase.AFTER, innermost),
                reason,
                ShownPosition.of(write.frame()),
                write.description(),
                breakpoints);
    }

    RecordedStop as(Stop.Reason why, String note) {
        return new RecordedStop(moment, why, shownPosition, note, List.of());
    }
}
