package nuthatch.debugger.session;

import java.util.List;
import nuthatch.debugger.history.Moment;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** Answers "Who set this?". No breakpoint stops it. */
final class WriteSearch implements Search {
    private final DataBreakpoints data;
    private final DataWatch watch;
    private final Landing origin;
    private @Nullable Landing found;

    WriteSearch(DataBreakpoints data, DataWatch watch, Landing origin) {
        this.data = data;
        this.watch = watch;
        this.origin = origin;
    }

    @Override
    public void beginStretch() {
        found = null;
        data.armOnly(watch);
    }

    @Override
    public @Nullable Landing endStretch() {
        return found != null && watch.existedAt(found.moment().tick()) ? found : null;
    }

    @Override
    public boolean wantsRepeat() {
        return watch.takeNews();
    }

    @Override
    public Landing otherwise(Landing from) {
        String note = "Nothing in the recorded past has set " + watch.name + " before this.";
        return from.as(Reason.HISTORY, note);
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return data.wantsProbe(function, position);
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {
        for (DataBreakpoints.Hit hit : data.afterInstruction(frame)) {
            found = hit.landing(frame, Reason.WRITE, List.of());
        }
    }

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        data.beforeInstruction(frame);
    }

    @Override
    public void onChange(Moment moment) {
        boolean shownAlready = moment.equals(origin.moment()) && origin.reason() == Reason.WRITE;
        if (watch.accept() && !shownAlready) {
            found = new Landing(
                    moment,
                    Reason.WRITE,
                    Landing.AS_IT_IS,
                    watch.name + " was changed in the debugger here",
                    List.of());
        }
    }
}
