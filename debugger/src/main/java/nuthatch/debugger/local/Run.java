package nuthatch.debugger.local;

import java.util.function.BooleanSupplier;
import nuthatch.debugger.breakpoints.Breakpoints;
import nuthatch.debugger.history.History;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.reverse.Journeys;
import nuthatch.debugger.reverse.Landing;
import nuthatch.debugger.reverse.Recorder;
import nuthatch.debugger.reverse.Travel;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Refusal;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.runtime.FrameView;

/** One run under the debugger: it joins the parts, and takes the requests. */
final class Run {
    private final Stage stage;
    private final Outside outside;
    private final Debuggee.Execution execution;
    private final Mode mode;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final History history;
    private final Traps traps;
    private final Travel travel;
    private final Journeys journeys;
    private final Pauses pauses;
    private final RunEvents moments;

    Run(
            Stage stage,
            Outside outside,
            Debuggee.Execution execution,
            Mode mode,
            Mailbox mailbox,
            SessionListener listener,
            Breakpoints breakpoints,
            History history) {
        this.stage = stage;
        this.outside = outside;
        this.execution = execution;
        this.mode = mode;
        this.mailbox = mailbox;
        this.listener = listener;
        this.history = history;
        traps = new Traps(stage, history, breakpoints, listener, this::isTravelling, this::log);
        travel = new Travel(stage.vm(), history, traps::rearm, listener::seeking);
        journeys = new Journeys(stage, history, travel, breakpoints, traps.code, traps.data, listener, this::resume);
        pauses = new Pauses(stage, execution, mailbox, listener, traps, history, journeys);
        moments = new RunEvents(stage, traps, history, travel, journeys, pauses);
    }

    void attach(MemoryGuard memory, BooleanSupplier protectsFuture) {
        Hooks hooks = new Hooks(stage, mode, mailbox, listener, memory, traps, history, travel, moments, pauses);
        stage.vm().debugging().attach(hooks);
        execution.attached(new HostControl(stage, hooks, traps.stepper, pauses, history));
        mailbox.setBell(stage.vm().ticker());
        outside.setWaiting(this::awaitInput);
        if (mode != Mode.RUN && execution.isReversible()) {
            Recorder recorder = new Recorder(stage, history, moments::atEffect);
            outside.setRecorder(recorder);
            inspector()
                    .setChanger(change -> recorder.make(
                            change, journeys.here().moment(), protectsFuture.getAsBoolean(), journeys::discardFuture));
            history.begin();
        }
        if (mode == Mode.STOP_ON_ENTRY) {
            traps.stepper.stopAnywhere(Reason.ENTRY);
        }
    }

    /** The script has come to its end, and its history is to be kept. A search that this ends goes back from here. */
    Ending finish() {
        boolean replayed = history.isInPast();
        Moment end = moments.atEnd();
        journeys.stopAt(ScriptThread.MAIN, Landing.at(end, Reason.HISTORY));
        stage.clock().leavePresent();
        listener.kept(history.timeline(end));
        return replayed ? Ending.REPLAYED : Ending.FINISHED;
    }

    /** Sets out on the journey that has been planned since {@link #finish}, and does not return. */
    void reopen() {
        mailbox.setBell(stage.vm().ticker());
        traps.bind();
        journeys.setOut();
    }

    boolean isPaused() {
        return pauses.isPaused();
    }

    boolean isTravelling() {
        return travel.isUnderWay();
    }

    Inspector inspector() {
        return stage.inspector();
    }

    Outside outside() {
        return outside;
    }

    Journeys journeys() {
        if (!history.isRecording()) {
            throw new Refusal("this run keeps no history");
        }
        return journeys;
    }

    void requestPause() {
        if (mode == Mode.RUN) {
            throw new Refusal("the script is running without debugging");
        } else if (isTravelling()) {
            travel.cancel();
        } else if (!isPaused()) {
            traps.stepper.stopAnywhere(Reason.PAUSE);
        }
    }

    void resume() {
        traps.stepper.cancel();
        pauses.end(null);
    }

    void step(Step step, int threadId) {
        Stop from = pauses.current();
        int thread = threadId == Session.CURRENT_THREAD ? from.threadId() : threadId;
        FrameView frame = inspector().innermost(thread);
        if (from.inHost() && thread == from.threadId()) {
            traps.stepper.beginInHost(step, Calls.nearestScript(stage.vm().runningFiber(), 0));
        } else if (frame == null) {
            traps.stepper.stopAnywhere(Reason.STEP);
        } else {
            traps.stepper.begin(step, frame);
        }
        pauses.end(step);
    }

    void nextGameFrame() {
        if (execution.gameFrame().isEmpty()) {
            throw new Refusal("this run has no frames");
        }
        traps.stepper.awaitGameFrame();
        pauses.end(null);
    }

    void runTo(SourceId source, int line) {
        traps.code.setCursor(source, line);
        bindBreakpoints();
        resume();
    }

    Watchable watchable(int id, int variableId) {
        return traps.data.offer(id, inspector().nameOf(variableId), inspector().placeToWatch(variableId));
    }

    void bindBreakpoints() {
        if (mode != Mode.RUN) {
            traps.bind();
        }
    }

    /** A script that is waiting for input reaches no statement, so it pauses where it is. */
    private void awaitInput() {
        FrameView.Active frame = Calls.nearestScript(stage.vm().runningFiber(), 0);
        if (frame != null && traps.stepper.reason() == Reason.PAUSE) {
            pauses.pause(frame.fiber(), frame, Reason.PAUSE, new Verdict(history::lastEvent));
        } else {
            mailbox.serveNext();
        }
    }

    private void log(String line) {
        if (!history.isInPast()) {
            listener.output(Channel.DEBUGGER, line + "\n");
        }
    }
}
