package nuthatch.debugger.reverse;

import nuthatch.debugger.history.Moments;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** Finds the last time that one frame has begun a statement at or before an instruction. */
final class StatementSearch implements BackwardSearch {
    private final Moment latest;
    private @Nullable RecordedStop found;

    /** The moment names the frame and the instruction. */
    StatementSearch(Moment latest) {
        this.latest = latest;
    }

    @Override
    public void beginInterval() {
        found = null;
    }

    @Override
    public @Nullable RecordedStop endInterval() {
        return found;
    }

    @Override
    public boolean isUnfinished() {
        return false;
    }

    @Override
    public boolean wantsRepeat() {
        return false;
    }

    @Override
    public RecordedStop otherwise(RecordedStop origin) {
        return origin;
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return function.serialNumber() == latest.function()
                && position <= latest.place()
                && function.code().info(position).startsStatement();
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {}

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        if (frame.fiber().serialNumber() == latest.thread()
                && frame.index() == latest.depth()
                && wantsProbe(FrameLookup.functionOf(frame), frame.position())) {
            found = RecordedStop.at(Moments.of(Moment.Phase.BEFORE, frame), Stop.Reason.RESTART);
        }
    }

    @Override
    public void onChange(Moment moment) {}
}
