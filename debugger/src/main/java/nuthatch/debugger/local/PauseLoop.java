package nuthatch.debugger.local;

import java.util.List;
import java.util.Objects;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.reverse.RecordedStop;
import nuthatch.debugger.reverse.ReverseCommands;
import nuthatch.debugger.reverse.ShownPosition;
import nuthatch.debugger.session.Moment;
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

    private @Nullable Stop stop;
    private boolean quiet;

    PauseLoop(
            DebuggedVm debugged,
            Debuggee.Execution execution,
            Mailbox mailbox,
            SessionListener listener,
            StopChecker checker,
            RunHistory history,
            ReverseCommands reverse) {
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
        pause(frame.fiber(), destination.shownPosition().show(frame), destination.reason(), details);
    }

    void pause(Fiber fiber, FrameView frame, Reason reason, StopDetails details) {
        details.shownPosition = ShownPosition.of(frame);
        pause(fiber, debugged.inspector().stopAt(frame), reason, details);
    }

    /**
     * Pauses, and serves requests until the run is to go on. If the user goes back in time, this throws a
     * {@code Rewind} instead of returning.
     */
    void pause(Fiber fiber, StackFrame shown, Reason reason, StopDetails details) {
        if (quiet && !details.inHost && reason != Reason.PAUSE) {
            debugged.inspector().release();
            return;
        }
        mailbox.haltIfEnding();
        if (checker.code.clearCursor()) {
            checker.bind();
        }
        Moment moment = details.moment.get();
        Stop made = describe(fiber, shown, reason, details, moment);
        stop = made;
        reverse.stopAt(
                made.threadId(),
                new RecordedStop(moment, reason, details.shownPosition, made.description(), made.breakpoints()));
        execution.stopped(made);
        listener.stopped(made);
        debugged.clock().stoppedDuring(() -> fiber.vm().debugging().whilePaused(this::serve));
        debugged.inspector().release();
        checker.data.resume();
        listener.continued();
        reverse.startPlannedSeek();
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
