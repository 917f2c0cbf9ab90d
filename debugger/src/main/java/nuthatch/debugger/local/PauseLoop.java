package nuthatch.debugger.local;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.reverse.RecordedStop;
import nuthatch.debugger.reverse.ReverseCommands;
import nuthatch.debugger.reverse.ScanCommands;
import nuthatch.debugger.reverse.ShownPosition;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.Timeline;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/** Holds a run still. A pause is a loop, inside one of the VM's hooks, that serves requests. */
final class PauseLoop {
    private final DebuggedVm debugged;
    private final Debuggee.Execution execution;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final StopChecker checker;
    private final RunHistory history;
    private final ReverseCommands reverse;
    private final EditCommands edits;
    private final ScanCommands scans;

    private @Nullable Stop stop;
    private boolean quiet;

    PauseLoop(
            DebuggedVm debugged,
            Debuggee.Execution execution,
            Mailbox mailbox,
            SessionListener listener,
            StopChecker checker,
            RunHistory history,
            ReverseCommands reverse,
            EditCommands edits,
            ScanCommands scans) {
        this.scans = scans;
        this.edits = edits;
        this.debugged = debugged;
        this.execution = execution;
        this.mailbox = mailbox;
        this.listener = listener;
        this.checker = checker;
        this.history = history;
        this.reverse = reverse;
    }

    boolean isPaused() {
        return stop != null;
    }

    Stop current() {
        return Objects.requireNonNull(stop);
    }

    void setQuiet(boolean quiet) {
        this.quiet = quiet;
    }

    /** Lets the run go on, once the request in hand has been served. */
    void end(@Nullable Step step) {
        stop = null;
        execution.resumed(step);
    }

    void pauseAt(RecordedStop destination, FrameView.Active frame) {
        StopDetails details = new StopDetails(destination::moment);
        details.hit.addAll(destination.breakpoints());
        details.notes.add(destination.description());
        details.returned = scans.returnedAt(destination.moment());
        pause(frame.fiber(), destination.shownPosition().show(frame), destination.reason(), details);
    }

    void pause(Fiber fiber, FrameView frame, Reason reason, StopDetails details) {
        int position = FrameLookup.live(frame).position();
        Supplier<StackFrame> show = () -> {
            FrameView shown = stillHolds(frame, position) ? frame : FrameLookup.live(frame);
            details.shownPosition = ShownPosition.of(shown);
            return debugged.inspector().stopAt(shown);
        };
        pause(fiber, show, reason, details);
    }

    /** An edit may move a frame, and a view of the instruction that it has just finished then shows another. */
    private static boolean stillHolds(FrameView view, int position) {
        return !(view instanceof FrameView.After after)
                || (after.frame().position() == position
                        && after.position()
                                < FrameLookup.functionOf(after)
                                        .code()
                                        .instructions()
                                        .size());
    }

    /**
     * Pauses, and serves requests until the run is to go on. If the user goes back in time, this throws a
     * {@code Rewind} instead of returning. After an edit, the listener hears of the same pause again.
     */
    void pause(Fiber fiber, Supplier<StackFrame> show, Reason reason, StopDetails details) {
        if (quiet && !details.inHost && reason != Reason.PAUSE) {
            debugged.inspector().release();
            return;
        }
        mailbox.haltIfEnding();
        if (checker.code.clearCursor()) {
            checker.bind();
        }
        Moment moment = details.moment.get();
        while (isToBeShown(fiber, moment, reason)) {
            moment = afterEdit(moment);
            announceAndServe(fiber, describe(fiber, show.get(), reason, details, moment), moment, details);
            if (!edits.isUnderWay() || reverse.isSeekPlanned()) {
                break;
            }
        }
        if (details.returned != null) {
            scans.keepReturned(details.returned);
        }
        reverse.startPlannedSeek();
    }

    private boolean isToBeShown(Fiber fiber, Moment moment, Reason reason) {
        if (edits.isUnderWay()) {
            reverse.stopAt(ScriptThread.MAIN, RecordedStop.at(moment, reason));
            return edits.beforeStop(fiber) == EditCommands.Next.STOP;
        }
        return reason != Reason.RESTART || edits.goOnToFirstLine(fiber) == EditCommands.Next.STOP;
    }

    /** An edit may have moved the innermost frame to another position. */
    private Moment afterEdit(Moment moment) {
        return edits.isUnderWay() && moment.phase() != Moment.Phase.EVENT
                ? Moments.of(moment.phase(), debugged.vm().runningFiber().frame(0))
                : moment;
    }

    private void announceAndServe(Fiber fiber, Stop made, Moment moment, StopDetails details) {
        stop = made;
        reverse.stopAt(
                made.threadId(),
                new RecordedStop(moment, made.reason(), details.shownPosition, made.description(), made.breakpoints()));
        edits.announceTexts();
        execution.stopped(made);
        listener.stopped(made);
        edits.afterStop();
        scans.afterStop();
        debugged.clock().stoppedDuring(() -> fiber.vm().debugging().whilePaused(this::serve));
        debugged.inspector().release();
        checker.data.resume();
        listener.continued();
    }

    private void serve() {
        while (isPaused()) {
            mailbox.serveNext();
        }
    }

    private Stop describe(Fiber fiber, StackFrame shown, Reason reason, StopDetails details, Moment moment) {
        Inspector inspector = debugged.inspector();
        if (details.returned != null) {
            inspector.present("(returned)", details.returned);
        }
        if (!details.hit.isEmpty()) {
            history.mark(Timeline.Kind.BREAKPOINT, moment);
        }
        return new Stop(
                reason,
                inspector.idOf(fiber),
                shown,
                details.notes.toString(),
                List.copyOf(details.hit),
                details.thrown == null ? null : inspector.present("(thrown)", details.thrown),
                details.inHost,
                history.isRecording() ? history.timeline(moment) : null,
                execution.gameFrame());
    }
}
