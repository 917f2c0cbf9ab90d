package nuthatch.debugger.reverse;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.watchpoints.MemberWatchpoint;
import nuthatch.debugger.watchpoints.Watchpoint;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/**
 * Answers "Who set this?" by finding the last write of a variable. No breakpoint stops it.
 *
 * <p>A write by a native function is noticed when that native returns. But the user may ask inside a script function
 * that the native has called back, before it has returned. So the search also compares the value wherever such a
 * callback starts or resumes.
 */
final class WriteSearch implements BackwardSearch {
    private final Watchpoints data;
    private final Watchpoint watch;
    private final RecordedStop origin;

    /** The serial numbers of the prototypes of those callbacks. */
    private final Set<Integer> callbacks = new HashSet<>();

    private @Nullable RecordedStop found;
    private @Nullable Object lastSeen;

    WriteSearch(Watchpoints data, Watchpoint watch, RecordedStop origin, Fiber running) {
        this.data = data;
        this.watch = watch;
        this.origin = origin;
        for (Fiber fiber = running; fiber != null; fiber = fiber.parent()) {
            for (int level = 0; level < fiber.depth(); level++) {
                if (fiber.frame(level).function() instanceof Closure callback
                        && !(fiber.frame(level + 1).function() instanceof Closure)
                        && watch instanceof MemberWatchpoint) {
                    callbacks.add(callback.prototype().serialNumber());
                }
            }
        }
    }

    @Override
    public void beginInterval() {
        found = null;
        data.armOnly(watch);
        lastSeen = watch.value();
    }

    @Override
    public @Nullable RecordedStop endInterval() {
        return found != null && watch.existedAt(found.moment().tick()) ? found : null;
    }

    @Override
    public boolean isUnfinished() {
        return data.isMemberBeingWritten();
    }

    @Override
    public boolean wantsRepeat() {
        return watch.takeRepeatRequest();
    }

    @Override
    public RecordedStop otherwise(RecordedStop from) {
        String note = "Nothing in the recorded past has set " + watch.name() + " before this.";
        return from.as(Reason.HISTORY, note);
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return data.wantsProbe(function, position) || startsCallback(function, position);
    }

    private boolean startsCallback(Prototype function, int position) {
        return callbacks.contains(function.serialNumber())
                && (position == 0 || function.code().instruction(position - 1) instanceof Transfer.Yield);
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            note(RecordedStop.afterWrite(hit.write(), frame, Reason.WRITE, List.of()));
        }
        if (startsCallback(FrameLookup.functionOf(frame), frame.position())
                && !Objects.equals(lastSeen, watch.value())) {
            String write = watch.describe(lastSeen, watch.value()) + ", by a native just before this";
            note(RecordedStop.at(Moments.of(Moment.Phase.AFTER, frame), Reason.WRITE)
                    .as(Reason.WRITE, write));
        }
    }

    /** Notes a write, unless the user is already stopped at it. Asking again there finds the write before. */
    private void note(RecordedStop write) {
        if (!write.moment().equals(origin.moment()) || !origin.description().contains(write.description())) {
            found = write;
        }
        lastSeen = watch.value();
    }

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        data.beforeInstruction(frame);
    }

    @Override
    public void onChange(Moment moment) {
        boolean shownAlready = moment.equals(origin.moment()) && origin.reason() == Reason.WRITE;
        lastSeen = watch.value();
        if (watch.accept() && !shownAlready) {
            found = new RecordedStop(
                    moment,
                    Reason.WRITE,
                    ShownPosition.AS_IT_IS,
                    watch.name() + " was changed in the debugger here",
                    List.of());
        }
    }
}
