package nuthatch.debugger.reverse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.edit.RestartPoint;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.Member;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.watchpoints.Watchpoint;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.NativeSlot;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * Turns each request to go to another time into a plan for the {@link ReplaySeeker}, and ends the pause so that the
 * plan is carried out.
 */
public final class ReverseCommands {
    private final DebuggedVm debugged;
    private final RunHistory history;
    private final ReplaySeeker seeker;
    private final BreakpointTable breakpoints;
    private final CodeBreakpoints code;
    private final Watchpoints data;
    private final SessionListener listener;
    private final Runnable resume;

    /** Where earlier stops just after a call or a write were shown, so that going back to one shows the same line. */
    private final Map<Moment, ShownPosition> shownAt = new HashMap<>();

    private @Nullable RecordedStop here;
    private int stoppedThread;
    private @Nullable Moment firstUncaught;

    public ReverseCommands(
            DebuggedVm debugged,
            RunHistory history,
            ReplaySeeker seeker,
            BreakpointTable breakpoints,
            CodeBreakpoints code,
            Watchpoints data,
            SessionListener listener,
            Runnable resume) {
        this.debugged = debugged;
        this.history = history;
        this.seeker = seeker;
        this.breakpoints = breakpoints;
        this.code = code;
        this.data = data;
        this.listener = listener;
        this.resume = resume;
    }

    public void stopAt(int threadId, RecordedStop stop) {
        here = stop;
        if (stop.shownPosition().isAfterInstruction()) {
            shownAt.putIfAbsent(stop.moment(), stop.shownPosition());
        }
        stoppedThread = threadId;
    }

    public RecordedStop here() {
        return Objects.requireNonNull(here);
    }

    public void noteUncaught(Moment moment) {
        firstUncaught = firstUncaught == null ? moment : firstUncaught;
    }

    public void back(ReverseStep how, int threadId) {
        requirePast();
        if (how == ReverseStep.CONTINUE && nothingStops()) {
            goTo(history.start());
            return;
        }
        StopSearch search = new StopSearch(debugged, history, here().moment(), breakpoints, code, data);
        if (how != ReverseStep.CONTINUE) {
            int thread = threadId == Session.CURRENT_THREAD ? stoppedThread : threadId;
            FrameView frame = debugged.inspector().innermost(thread);
            if (frame == null) {
                search.stepAnywhere();
            } else {
                search.stepFrom(how, frame, thread != stoppedThread || isInsideInstruction());
            }
        }
        seeker.planSearch(here(), search);
        resume.run();
    }

    private boolean isInsideInstruction() {
        return here().moment().phase() == Moment.Phase.EVENT
                || here().shownPosition().isAfterInstruction();
    }

    private boolean nothingStops() {
        return breakpoints.isEmpty()
                && !breakpoints.stopsAt(ThrowFilter.CAUGHT)
                && !breakpoints.stopsAt(ThrowFilter.LOGERR)
                && (firstUncaught == null || firstUncaught.equals(here().moment()));
    }

    public void whoSet(int variableId) {
        requirePast();
        Inspector inspector = debugged.inspector();
        String name = inspector.nameOf(variableId);
        Lvalue place = inspector.placeToWatch(variableId);
        NativeSlot.Cause cause =
                place instanceof Member member && member.owner() instanceof NativeSlot slot ? slot.cause() : null;
        if (cause == null) {
            searchWrite(name, place);
        } else if (cause.moment() instanceof Moment moment) {
            seekTo(new RecordedStop(
                    moment, Stop.Reason.WRITE, ShownPosition.AS_IT_IS, describe(name, cause), List.of()));
        } else {
            // The user has set the source in the debugger, so there is no moment to go to. An ordinary search finds it.
            searchWrite("the source of " + name, new Member(cause.slot(), NativeSlot.KEY));
        }
    }

    private static String describe(String name, NativeSlot.Cause cause) {
        String change = Values.equal(cause.before(), cause.after())
                ? "Changed in place"
                : ValueFormatter.of(cause.before()) + " → " + ValueFormatter.of(cause.after());
        return change + "; " + name + " is computed from this";
    }

    private void searchWrite(String name, Lvalue place) {
        Watchpoint watch = Watchpoint.of(debugged.vm(), name, place);
        seeker.planSearch(
                here(), new WriteSearch(data, watch, here(), debugged.vm().runningFiber()));
        resume.run();
    }

    public void restartFrame(int frameId) {
        requirePast();
        FrameView frame = debugged.inspector().view(frameId);
        if (!(frame.function() instanceof Closure)) {
            throw new RequestRefused("only a script's call can be restarted");
        } else if (frame.start() == null) {
            throw new RequestRefused("that call has not begun");
        }
        seekTo(RecordedStop.at(RestartPoint.Call.of(frame).moment(), Stop.Reason.RESTART));
    }

    /** Plans a seek, and leaves it to the caller to end the pause. The history must reach that far. */
    public void planRestart(RestartPoint point) {
        if (point instanceof RestartPoint.Call call) {
            seeker.planSeek(here(), RecordedStop.at(call.moment(), Stop.Reason.RESTART));
        } else {
            seeker.planSearch(here(), new StatementSearch(((RestartPoint.Statement) point).latest()), point.tick());
        }
    }

    /** The same for the way to an earlier pause's place. */
    public void planReturnTo(RecordedStop stop) {
        seeker.planSeek(here(), stop);
    }

    public void goTo(Moment moment) {
        requirePast();
        ShownPosition shownPosition = shownAt.getOrDefault(moment, ShownPosition.AS_IT_IS);
        seekTo(new RecordedStop(moment, Stop.Reason.HISTORY, shownPosition, "", List.of()));
    }

    void scan(Scan scan) {
        requirePast();
        seeker.planScan(here(), scan);
        resume.run();
    }

    void seekTo(RecordedStop there) {
        if (there.moment().tick() < history.start()) {
            throw new RequestRefused("that moment is older than the history reaches");
        } else if (!history.holds(there.moment())) {
            throw new RequestRefused("that moment belongs to a future that has been discarded");
        }
        seeker.planSeek(here(), there);
        resume.run();
    }

    public void goTo(long tick) {
        requirePast();
        seeker.planTick(here(), tick);
        resume.run();
    }

    private void requirePast() {
        if (history.isEmpty()) {
            throw new RequestRefused("nothing has been recorded before this point");
        }
    }

    public void discardFuture() {
        if (history.isInPast()) {
            history.discardFuture(here().moment().phase());
            // After an edit, the same moment can recur in other code.
            shownAt.keySet()
                    .removeIf(moment -> history.isToCome(moment, here().moment().phase()));
            debugged.vm().heap().giveUp(debugged.vm().heap().unborn());
            listener.futureDiscarded(history.timeline(here().moment()));
        }
    }

    public boolean isSeekPlanned() {
        return seeker.isUnderWay();
    }

    public long historyBytes() {
        return history.bytes();
    }

    /**
     * Call it as a pause ends. If the planned seek must restore a checkpoint, this throws a {@code Rewind} instead of
     * returning.
     */
    public void startPlannedSeek() {
        if (seeker.isUnderWay()) {
            data.beforeSeek();
            debugged.clock().leavePresent();
            seeker.start();
        } else if (!history.isInPast()) {
            debugged.clock().rejoinPresent();
        }
    }
}
