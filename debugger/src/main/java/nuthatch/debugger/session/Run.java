package nuthatch.debugger.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nuthatch.debugger.history.History;
import nuthatch.debugger.history.Moment;
import nuthatch.debugger.history.Moment.Phase;
import nuthatch.debugger.history.Timeline;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.inspect.Evaluator;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.inspect.Refusal;
import nuthatch.debugger.inspect.SourceFile;
import nuthatch.debugger.inspect.StackFrame;
import nuthatch.debugger.session.SessionListener.Channel;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Debugger;
import nuthatch.vm.runtime.Debugging;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Unit;
import org.jspecify.annotations.Nullable;

/** The VM's debugger for one run. A pause is a loop, inside one of its hooks, that serves requests. */
final class Run implements Debugger, Debuggee.Control {
    private final Stage stage;
    private final Debuggee.Execution execution;
    private final Mode mode;
    private final Mailbox mailbox;
    private final SessionListener listener;
    private final Breakpoints breakpoints;
    private final MemoryGuard memory;
    private final Debugging debugging;
    private final Evaluator evaluator;
    private final Stepper stepper;
    private final CodeBreakpoints code;
    private final DataBreakpoints data;
    private final History history;
    private final Travel travel;
    private final Journeys journeys;
    private final boolean records;
    private final BooleanSupplier protectsFuture;

    /** A replay compiles a source again. */
    private final Set<SourceFile> announced = new HashSet<>();

    /** What has been thrown for good, and needs no second stop when it is reported as an async fault. */
    private final Set<Object> uncaught = new HashSet<>();

    private @Nullable Stop stop;
    private boolean quiet;

    /** The last throw, print or effect. */
    private Moment event;

    Run(
            Stage stage,
            Debuggee.Execution execution,
            Mode mode,
            Mailbox mailbox,
            SessionListener listener,
            Breakpoints breakpoints,
            MemoryGuard memory,
            History history,
            BooleanSupplier protectsFuture) {
        this.stage = stage;
        this.execution = execution;
        this.mode = mode;
        this.mailbox = mailbox;
        this.listener = listener;
        this.breakpoints = breakpoints;
        this.memory = memory;
        debugging = stage.vm().debugging();
        evaluator = stage.evaluator();
        stepper = new Stepper(debugging);
        code = new CodeBreakpoints(breakpoints, stage.sources());
        data = new DataBreakpoints(stage.vm());
        this.history = history;
        this.protectsFuture = protectsFuture;
        records = mode != Mode.RUN && execution.isReversible();
        event = history.nextEvent();
        travel = new Travel(stage.vm(), history, this::arrive, listener::travelling);
        journeys = new Journeys(stage, history, travel, breakpoints, code, data, listener, this::resume);
    }

    void attach() {
        debugging.attach(this);
        execution.attached(this);
        mailbox.setBell(stage.vm().ticker());
        stage.outside().setWaiting(this::awaitInput);
        if (records) {
            Recorder recorder = new Recorder(stage, history, this::onEvent);
            outside().setRecorder(recorder);
            inspector()
                    .setChanger(change -> recorder.make(
                            change, journeys.here().moment(), protectsFuture.getAsBoolean(), journeys::discardFuture));
            history.begin();
        }
        if (mode == Mode.STOP_ON_ENTRY) {
            stepper.stopAnywhere(Reason.ENTRY);
        }
    }

    // Requests

    boolean isPaused() {
        return stop != null;
    }

    Inspector inspector() {
        return stage.inspector();
    }

    Outside outside() {
        return stage.outside();
    }

    Journeys journeys() {
        if (!records) {
            throw new Refusal("this run keeps no history");
        }
        return journeys;
    }

    void requestPause() {
        if (mode == Mode.RUN) {
            throw new Refusal("the script is running without debugging");
        } else if (travel.isUnderWay()) {
            travel.cancel();
        } else if (!isPaused()) {
            stepper.stopAnywhere(Reason.PAUSE);
        }
    }

    void resume() {
        stepper.cancel();
        stop = null;
        execution.resumed(null);
    }

    void step(Step step, int threadId) {
        Stop from = Objects.requireNonNull(stop);
        int thread = threadId == Session.CURRENT_THREAD ? from.threadId() : threadId;
        FrameView frame = inspector().innermost(thread);
        if (from.inHost() && thread == from.threadId()) {
            stepper.beginInHost(step, Calls.nearestScript(stage.vm().runningFiber(), 0));
        } else if (frame == null) {
            stepper.stopAnywhere(Reason.STEP);
        } else {
            stepper.begin(step, frame);
        }
        stop = null;
        execution.resumed(step);
    }

    void runTo(Path file, int line) {
        code.setCursor(file, line);
        bindBreakpoints();
        resume();
    }

    Watchable watchable(int id, int variableId) {
        return data.offer(id, inspector().nameOf(variableId), inspector().placeOf(variableId));
    }

    void bindBreakpoints() {
        if (mode != Mode.RUN) {
            code.bindAnew(debugging.functions());
            if (!travel.isUnderWay()) {
                data.arm(breakpoints.data());
            }
            debugging.refreshProbes();
        }
    }

    // What a host can ask

    @Override
    public void pause(Reason reason) {
        Fiber fiber = stage.vm().runningFiber();
        // In a hook the innermost frame is a script's, and the host has none but the one at the bottom.
        int level = fiber.frame(0).function() instanceof Closure ? fiber.depth() : 0;
        stepper.cancel();
        Verdict verdict = new Verdict(() -> event);
        verdict.inHost = true;
        pause(fiber, fiber.frame(level), reason, verdict);
    }

    @Override
    public boolean isPauseWanted() {
        return stepper.reason() == Reason.PAUSE;
    }

    @Override
    public void poll() {
        onInterrupt(stage.vm().runningFiber());
    }

    @Override
    public boolean isEvaluating() {
        return evaluator.isBusy();
    }

    @Override
    public void setQuiet(boolean quiet) {
        this.quiet = quiet;
    }

    // The VM's hooks

    @Override
    public void onCompiled(Unit unit) {
        SourceFile source = stage.sources().of(unit.topLevel());
        if (source.path() != null) {
            evaluator.offerDefaultBindings(unit.bindings());
            if (announced.add(source) || !history.isInPast()) {
                listener.loaded(source);
            }
        }
        if (mode != Mode.RUN && !evaluator.isPeeking()) {
            code.bind(unit);
            breakpoints.announceChanges(listener);
        }
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        return travel.wantsProbe(function, position)
                || (!travel.isUnderWay()
                        && (stepper.wantsProbe(function, position)
                                || code.wantsProbe(function, position)
                                || data.wantsProbe(function, position)));
    }

    /** A probe is two moments: the end of the frame's last instruction, and the start of its next. Either may stop. */
    @Override
    public void onProbe(Fiber fiber) {
        if (evaluator.isBusy()) {
            return;
        }
        FrameView.Active frame = fiber.frame(0);
        if (!landsAt(Phase.AFTER, frame)) {
            if (travel.isUnderWay()) {
                tellSearch(search -> search.afterInstruction(frame));
            } else {
                afterInstruction(frame);
            }
        }
        if (landsAt(Phase.BEFORE, frame)) {
            code.arriveAt(Calls.functionOf(frame), frame.position());
        } else if (travel.isUnderWay()) {
            tellSearch(search -> search.beforeInstruction(frame));
        } else {
            beforeInstruction(frame);
        }
        if (!travel.isUnderWay()) {
            data.beforeInstruction(frame);
            dropStaleWatches();
        }
    }

    private void tellSearch(Consumer<Search> news) {
        Search search = travel.looking();
        if (search != null) {
            news.accept(search);
        }
    }

    /** Whether the data breakpoints, or a search in their place, are following the script. */
    private boolean followsData() {
        return !travel.isUnderWay() || travel.looking() != null;
    }

    private boolean landsAt(Phase phase, FrameView.Active frame) {
        Landing landing = travel.isExpecting() ? visit(Moment.of(phase, frame)) : null;
        if (landing != null) {
            land(landing, frame);
        }
        return landing != null;
    }

    private @Nullable Landing visit(Moment moment) {
        Landing landing = travel.visit(moment, () -> {
            tellSearch(search -> search.onChange(moment));
            if (!travel.isUnderWay()) {
                data.accept();
            }
        });
        if (!history.isInPast()) {
            outside().rejoinPresent();
        }
        return landing;
    }

    private void land(Landing landing, FrameView.Active frame) {
        Verdict verdict = new Verdict(landing::moment);
        verdict.hit.addAll(landing.breakpoints());
        verdict.notes.add(landing.description());
        pause(frame.fiber(), landing.show(frame), landing.reason(), verdict);
    }

    /** A journey is over, and the breakpoints act again. */
    private void arrive(@Nullable Reason atNextStatement) {
        data.relocate();
        bindBreakpoints();
        breakpoints.announceChanges(listener);
        if (atNextStatement != null) {
            stepper.stopAnywhere(atNextStatement);
        }
    }

    /** The script is about to print, or to have an effect. */
    private void onEvent(Moment moment) {
        event = moment;
        Landing landing = visit(moment);
        FrameView.Active frame =
                landing == null ? null : Calls.nearestScript(stage.vm().runningFiber(), 0);
        if (landing != null && frame != null) {
            land(landing, frame);
        } else if (landing != null) {
            stepper.stopAnywhere(landing.reason());
        }
    }

    private void afterInstruction(FrameView.Active frame) {
        Verdict verdict = new Verdict(() -> Moment.of(Phase.AFTER, frame));
        FrameView shown = null;
        for (DataBreakpoints.Hit hit : data.afterInstruction(frame)) {
            if (hit.watch().existedAt(stage.vm().ticker().now())
                    && verdict.consider(hit.wire(), hit.write().frame())) {
                verdict.notes.add(hit.write().description());
                shown = hit.write().frame();
            }
        }
        if (shown != null) {
            pause(frame.fiber(), shown, Reason.DATA_BREAKPOINT, verdict);
            return;
        }
        shown = stepper.endsAfter(frame);
        if (shown != null) {
            verdict.returned = stepper.returned();
            pause(frame.fiber(), shown, Reason.STEP, verdict);
        }
    }

    private void beforeInstruction(FrameView.Active frame) {
        Verdict verdict = new Verdict(() -> Moment.of(Phase.BEFORE, frame));
        Reason reason = stepper.endsBefore(frame) ? stepper.reason() : null;
        for (Tripwire wire : code.arriveAt(Calls.functionOf(frame), frame.position())) {
            if (wire.id == CodeBreakpoints.CURSOR) {
                reason = reason == null ? Reason.STEP : reason;
            } else if (!(wire.breakpoint instanceof Breakpoint.Line)) {
                reason = verdict.consider(wire, frame) ? Reason.FUNCTION_BREAKPOINT : reason;
            } else if (verdict.consider(wire, frame) && !stepper.passesOver(frame)) {
                reason = Reason.BREAKPOINT;
            }
        }
        if (reason != null) {
            pause(frame.fiber(), frame, reason, verdict);
        }
    }

    @Override
    public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
        if (mode == Mode.RUN || evaluator.isBusy()) {
            return;
        }
        event = history.nextEvent();
        boolean lands = visit(event) != null;
        data.onThrow();
        stepper.onThrow();
        if (!caught) {
            uncaught.add(error.value());
            journeys.noteUncaught(event);
        }
        FrameView.Active frame = Calls.nearestScript(fiber, 0);
        if (frame != null && stopsAtThrow(lands, caught)) {
            Verdict verdict = verdictOn(error.value());
            if (error.help() != null) {
                verdict.notes.add(error.help());
            }
            pause(frame.fiber(), frame, caught ? Reason.CAUGHT_THROW : Reason.UNCAUGHT_THROW, verdict);
        }
    }

    @Override
    public void onUnhandledFault(Object value, Array trace) {
        if (mode == Mode.RUN || evaluator.isBusy()) {
            return;
        }
        event = history.nextEvent();
        boolean lands = visit(event) != null;
        if (lands || (!uncaught.contains(value) && stopsAtThrow(false, false))) {
            StackFrame frame = inspector().stopAt(trace);
            if (frame != null) {
                pause(stage.vm().mainFiber(), frame, Reason.UNCAUGHT_THROW, verdictOn(value));
            }
        }
    }

    private boolean stopsAtThrow(boolean lands, boolean caught) {
        if (!lands) {
            history.mark(Timeline.Kind.THROW, event);
        }
        tellSearch(search -> search.onThrow(event, caught));
        return lands
                || (!travel.isUnderWay() && breakpoints.stopsAt(caught ? ThrowFilter.CAUGHT : ThrowFilter.UNCAUGHT));
    }

    private Verdict verdictOn(Object thrown) {
        Verdict verdict = new Verdict(() -> event);
        verdict.thrown = thrown;
        verdict.notes.add(Display.inMessage(thrown));
        return verdict;
    }

    @Override
    public void onLeave(Fiber fiber, Departure how, @Nullable Object result) {
        if (!evaluator.isPeeking() && followsData()) {
            data.onLeave(fiber, how == Departure.YIELD);
        }
        if (evaluator.isBusy()) {
            return;
        } else if (travel.isUnderWay()) {
            tellSearch(search -> search.onLeave(fiber.frame(0), how));
        } else {
            stepper.onLeave(fiber, how, result);
            dropStaleWatches();
        }
    }

    @Override
    public void onCatch(Fiber fiber) {
        if (!evaluator.isBusy()) {
            stepper.onCatch(fiber);
        }
    }

    @Override
    public void onWrite(HeapObject object, @Nullable Object key) {
        if (!evaluator.isBusy() && !isPaused() && followsData()) {
            data.onWrite(object, key);
        }
    }

    @Override
    public void onBirth(HeapObject object) {
        if (!evaluator.isBusy() && followsData()) {
            data.onBirth(object);
        }
    }

    @Override
    public void onInterrupt(Fiber fiber) {
        checkLimits();
        if (!evaluator.isBusy()) {
            mailbox.serveWaiting();
            if (records) {
                travel.onInterrupt();
            }
        }
    }

    @Override
    public void onBusy() {
        checkLimits();
        if (!evaluator.isBusy()) {
            travel.onBusy();
        }
    }

    private void checkLimits() {
        mailbox.haltIfEnding();
        if (evaluator.isBusy()) {
            evaluator.tick();
        } else if (!travel.isUnderWay()) {
            memory.check(history::forget);
        }
    }

    private void dropStaleWatches() {
        if (data.isStale()) {
            bindBreakpoints();
            breakpoints.announceChanges(listener);
        }
    }

    /** A script that is waiting for input reaches no statement, so it pauses where it is. */
    private void awaitInput() {
        FrameView.Active frame = Calls.nearestScript(stage.vm().runningFiber(), 0);
        if (frame != null && stepper.reason() == Reason.PAUSE) {
            pause(frame.fiber(), frame, Reason.PAUSE, new Verdict(() -> event));
        } else {
            mailbox.serveNext();
        }
    }

    private void pause(Fiber fiber, FrameView frame, Reason reason, Verdict verdict) {
        verdict.shownAt = Landing.positionOf(frame);
        pause(fiber, inspector().stopAt(frame), reason, verdict);
    }

    private void pause(Fiber fiber, StackFrame shown, Reason reason, Verdict verdict) {
        if (quiet && !verdict.inHost && reason != Reason.PAUSE) {
            inspector().release();
            return;
        }
        mailbox.haltIfEnding();
        if (code.clearCursor()) {
            bindBreakpoints();
        }
        if (verdict.returned != null) {
            inspector().present("(returned)", verdict.returned);
        }
        Moment moment = verdict.moment.get();
        if (!verdict.hit.isEmpty()) {
            history.mark(Timeline.Kind.BREAKPOINT, moment);
        }
        stop = new Stop(
                reason,
                inspector().idOf(fiber),
                shown,
                verdict.notes.toString(),
                List.copyOf(verdict.hit),
                verdict.thrown == null ? null : inspector().present("(thrown)", verdict.thrown),
                verdict.inHost,
                records ? history.timeline(moment) : null);
        journeys.stopAt(stop, new Landing(moment, reason, verdict.shownAt, stop.description(), stop.breakpoints()));
        execution.stopped(stop);
        listener.stopped(stop);
        outside().withClockStopped(() -> {
            while (isPaused()) {
                mailbox.serveNext();
            }
        });
        inspector().release();
        data.resume();
        listener.continued();
        journeys.setOut();
    }

    /** What there is to say about a stop. */
    private final class Verdict {
        final List<Integer> hit = new ArrayList<>();
        final StringJoiner notes = new StringJoiner("\n");
        final Supplier<Moment> moment;
        int shownAt = Landing.AS_IT_IS;
        boolean inHost;

        @Nullable
        Object thrown;

        @Nullable
        Object returned;

        Verdict(Supplier<Moment> moment) {
            this.moment = moment;
        }

        /** Lets a breakpoint act, and says whether it stops. One that cannot tell does, and says why. */
        boolean consider(Tripwire wire, FrameView frame) {
            try {
                if (!wire.trip(frame, moment, evaluator, this::log)) {
                    return false;
                }
            } catch (Refusal failure) {
                notes.add(failure.getMessage());
                log(String.valueOf(failure.getMessage()));
            }
            hit.add(wire.id);
            return true;
        }

        private void log(String line) {
            if (!history.isInPast()) {
                listener.output(Channel.DEBUGGER, line + "\n");
            }
        }
    }
}
