package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.reverse.InputRecorder;
import nuthatch.debugger.reverse.RecordedStop;
import nuthatch.debugger.reverse.ReplaySeeker;
import nuthatch.debugger.reverse.ReverseCommands;
import nuthatch.debugger.reverse.ScanCommands;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.RequestRefused;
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
import nuthatch.debugger.stepping.PartInspector;
import nuthatch.debugger.stopping.StopChecker;
import nuthatch.vm.runtime.FrameView;

/** One run under the debugger: it joins the parts, and takes the requests. */
final class DebuggedRun implements StopChecker.Owner {
    private final DebuggedVm debugged;
    private final DebuggeeWorld world;
    private final Debuggee.Execution execution;
    private final Mode mode;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final RunHistory history;
    private final StopChecker checker;
    private final ReplaySeeker seeker;
    private final ReverseCommands reverse;
    private final EditCommands edits;
    private final ScanCommands scans;
    private final PauseLoop pauseLoop;
    private final RunEvents events;

    DebuggedRun(
            DebuggedVm debugged,
            DebuggeeWorld world,
            Debuggee.Execution execution,
            Mode mode,
            Mailbox mailbox,
            SessionListener listener,
            BreakpointTable breakpoints,
            RunHistory history,
            CheckedRun checked) {
        this.debugged = debugged;
        this.world = world;
        this.execution = execution;
        this.mode = mode;
        this.mailbox = mailbox;
        this.listener = listener;
        this.history = history;
        checker = new StopChecker(debugged.vm(), debugged.sources(), debugged.evaluator(), breakpoints, this);
        seeker = new ReplaySeeker(debugged.vm(), history, this::followTexts, checker::rearm, listener::seeking);
        reverse = new ReverseCommands(
                debugged, history, seeker, breakpoints, checker.code, checker.data, listener, this::resume);
        edits = new EditCommands(debugged, history, reverse, breakpoints, checker, listener);
        scans = new ScanCommands(debugged, history, reverse, checker.code, checker.data, listener);
        pauseLoop = new PauseLoop(debugged, execution, mailbox, listener, checker, history, reverse, edits, scans);
        events = new RunEvents(debugged, breakpoints, checker, history, seeker, reverse, pauseLoop, edits, checked);
    }

    void attach(MemoryGuard memory, BooleanSupplier protectsFuture) {
        VmHooks hooks =
                new VmHooks(debugged, mode, mailbox, listener, memory, checker, history, seeker, events, pauseLoop);
        debugged.vm().debugging().attach(hooks);
        execution.attached(new HostControl(debugged, hooks, checker.stepper, pauseLoop, history));
        mailbox.setTicker(debugged.vm().ticker());
        world.setWaiting(this::awaitInput);
        if (mode != Mode.RUN && execution.isReversible()) {
            InputRecorder recorder = new InputRecorder(debugged, history, events::atEffect);
            world.setRecorder(recorder, events::beforePrint);
            edits.setRecorder(recorder);
            inspector()
                    .setChanger(change -> recorder.make(
                            () -> change.make(debugged.evaluator()),
                            reverse.here().moment(),
                            protectsFuture.getAsBoolean(),
                            this::discardFuture));
            history.begin();
        }
        if (mode == Mode.STOP_ON_ENTRY) {
            execution
                    .script()
                    .map(SourceId::identity)
                    .ifPresentOrElse(
                            file -> checker.stepper.stopOnEntry(function ->
                                    file.equals(debugged.sources().of(function).path())),
                            () -> checker.stepper.stopAnywhere(Reason.ENTRY));
        }
    }

    /**
     * Call it when the script has ended and its history is to be kept. If a search is in progress, this does not
     * return, but goes back for it.
     */
    Ending finish() {
        boolean replayed = history.isInPast();
        Moment end = events.atEnd();
        reverse.stopAt(ScriptThread.MAIN, RecordedStop.at(end, Reason.HISTORY));
        debugged.clock().leavePresent();
        listener.kept(history.timeline(end));
        return replayed ? Ending.REPLAYED : Ending.FINISHED;
    }

    /** Starts the seek that has been planned since {@link #finish}. It throws a {@code Rewind} instead of returning. */
    void reopen() {
        mailbox.setTicker(debugged.vm().ticker());
        checker.bind();
        reverse.startPlannedSeek();
    }

    boolean isPaused() {
        return pauseLoop.isPaused();
    }

    @Override
    public boolean isSeeking() {
        return seeker.isUnderWay();
    }

    Inspector inspector() {
        return debugged.inspector();
    }

    DebuggeeWorld world() {
        return world;
    }

    ReverseCommands reverse() {
        if (!history.isRecording()) {
            throw new RequestRefused("this run keeps no history");
        }
        return reverse;
    }

    ScanCommands scans() {
        return scans;
    }

    EditCommands edits() {
        return edits;
    }

    void discardFuture() {
        reverse().discardFuture();
        edits.announceTexts();
    }

    private void followTexts() {
        edits.followTexts();
    }

    CompletableFuture<CodeEditing.Outcome> applyEdits(Map<Path, EditorBuffer> buffers, boolean repeatsEffects) {
        CompletableFuture<CodeEditing.Outcome> answer = edits.begin(buffers, repeatsEffects);
        if (edits.isUnderWay()) {
            resume();
        }
        return answer;
    }

    void requestPause() {
        if (mode == Mode.RUN) {
            throw new RequestRefused("the script is running without debugging");
        } else if (isSeeking()) {
            seeker.cancel();
        } else if (!isPaused()) {
            checker.stepper.stopAnywhere(Reason.PAUSE);
        }
    }

    void resume() {
        checker.stepper.cancel();
        pauseLoop.end(null);
    }

    void step(Step step, int threadId) {
        step(step, threadId, frame -> checker.stepper.begin(step, frame));
    }

    void stepByPart(Step step, int threadId) {
        step(step, threadId, frame -> checker.stepper.beginByPart(step, frame));
    }

    void stepIntoCall(int callId, int threadId) {
        step(Step.OVER, threadId, frame -> checker.stepper.beginIntoCall(callId, frame));
    }

    PartInspector parts() {
        return new PartInspector(debugged, checker.parts, pauseLoop.current());
    }

    private void step(Step step, int threadId, Consumer<FrameView> beginInScript) {
        Stop from = pauseLoop.current();
        int thread = threadId == Session.CURRENT_THREAD ? from.threadId() : threadId;
        FrameView frame = inspector().innermost(thread);
        if (from.inHost() && thread == from.threadId()) {
            checker.stepper.beginInHost(
                    step, FrameLookup.nearestScript(debugged.vm().runningFiber(), 0));
        } else if (frame == null) {
            checker.stepper.stopAnywhere(Reason.STEP);
        } else {
            beginInScript.accept(frame);
        }
        pauseLoop.end(step);
    }

    void nextGameFrame() {
        if (execution.gameFrame().isEmpty()) {
            throw new RequestRefused("this run has no frames");
        }
        checker.stepper.awaitGameFrame();
        pauseLoop.end(null);
    }

    void runTo(SourceId source, int line) {
        checker.code.setCursor(source, line);
        bindBreakpoints();
        resume();
    }

    Watchable watchable(int id, int variableId) {
        return checker.data.offer(
                id, inspector().nameOf(variableId), inspector().placeToWatch(variableId));
    }

    void bindBreakpoints() {
        if (mode != Mode.RUN) {
            edits.mapBreakpointsFromThePresent();
            checker.bind();
        }
    }

    /** A script that is waiting for input reaches no statement, so it pauses where it is. */
    private void awaitInput() {
        FrameView.Active frame = FrameLookup.nearestScript(debugged.vm().runningFiber(), 0);
        if (frame != null && checker.stepper.reason() == Reason.PAUSE) {
            pauseLoop.pause(frame.fiber(), frame, Reason.PAUSE, new StopDetails(history::lastEvent));
        } else {
            mailbox.serveNext();
        }
    }

    @Override
    public long countHit(int breakpoint, Moment.Phase phase, FrameView.Active frame) {
        return history.countHit(breakpoint, Moments.of(phase, frame));
    }

    @Override
    public void statusChanged(BreakpointStatus status) {
        listener.breakpointChanged(status);
    }

    @Override
    public void logged(int breakpoint, LogMessage message, List<String> values) {
        log(message.with(values));
    }

    @Override
    public void conditionFailed(String why) {
        log(why);
    }

    private void log(String line) {
        if (!history.isInPast()) {
            listener.output(Channel.DEBUGGER, line + "\n");
        }
    }
}
