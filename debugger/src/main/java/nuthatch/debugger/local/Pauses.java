package nuthatch.debugger.local;

import java.util.List;
import java.util.Objects;
import nuthatch.debugger.history.History;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.reverse.Journeys;
import nuthatch.debugger.reverse.Landing;
import nuthatch.debugger.reverse.Showing;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.Timeline;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/** Holds a run still. A pause is a loop, inside one of the VM's hooks, that serves requests. */
final class Pauses {
    private final Stage stage;
    private final Debuggee.Execution execution;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final Traps traps;
    private final History history;
    private final Journeys journeys;

    private @Nullable Stop stop;
    private boolean quiet;

    Pauses(
            Stage stage,
            Debuggee.Execution execution,
            Mailbox mailbox,
            SessionListener listener,
            Traps traps,
            History history,
            Journeys journeys) {
        this.stage = stage;
        this.execution = execution;
        this.mailbox = mailbox;
        this.listener = listener;
        this.traps = traps;
        this.history = history;
        this.journeys = journeys;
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

    void land(Landing landing, FrameView.Active frame) {
        Verdict verdict = new Verdict(landing::moment);
        verdict.hit.addAll(landing.breakpoints());
        verdict.notes.add(landing.description());
        pause(frame.fiber(), landing.showing().show(frame), landing.reason(), verdict);
    }

    void pause(Fiber fiber, FrameView frame, Reason reason, Verdict verdict) {
        verdict.showing = Showing.of(frame);
        pause(fiber, stage.inspector().stopAt(frame), reason, verdict);
    }

    /** It does not return if the pause ends with a journey back. */
    void pause(Fiber fiber, StackFrame shown, Reason reason, Verdict verdict) {
        if (quiet && !verdict.inHost && reason != Reason.PAUSE) {
            stage.inspector().release();
            return;
        }
        mailbox.haltIfEnding();
        if (traps.code.clearCursor()) {
            traps.bind();
        }
        Moment moment = verdict.moment.get();
        Stop made = describe(fiber, shown, reason, verdict, moment);
        stop = made;
        journeys.stopAt(
                made.threadId(), new Landing(moment, reason, verdict.showing, made.description(), made.breakpoints()));
        execution.stopped(made);
        listener.stopped(made);
        stage.clock().stoppedDuring(() -> {
            while (isPaused()) {
                mailbox.serveNext();
            }
        });
        stage.inspector().release();
        traps.data.resume();
        listener.continued();
        journeys.setOut();
    }

    private Stop describe(Fiber fiber, StackFrame shown, Reason reason, Verdict verdict, Moment moment) {
        Inspector inspector = stage.inspector();
        if (verdict.returned != null) {
            inspector.present("(returned)", verdict.returned);
        }
        if (!verdict.hit.isEmpty()) {
            history.mark(Timeline.Kind.BREAKPOINT, moment);
        }
        return new Stop(
                reason,
                inspector.idOf(fiber),
                shown,
                verdict.notes.toString(),
                List.copyOf(verdict.hit),
                verdict.thrown == null ? null : inspector.present("(thrown)", verdict.thrown),
                verdict.inHost,
                history.isRecording() ? history.timeline(moment) : null,
                execution.gameFrame());
    }
}
