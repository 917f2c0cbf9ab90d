package nuthatch.debugger.local;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nuthatch.debugger.breakpoints.Breakpoints;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.breakpoints.Tripwire;
import nuthatch.debugger.history.History;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.debugger.session.Refusal;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stepping.Stepper;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** All that can stop a script at an instruction on its way forward: the step, and the breakpoints of every kind. */
final class Traps {
    /** A stop that is to be made. */
    record Sprung(FrameView shown, Reason reason, Verdict verdict) {}

    final Breakpoints breakpoints;
    final Stepper stepper;
    final CodeBreakpoints code;
    final Watchpoints data;

    private final Stage stage;
    private final History history;
    private final SessionListener listener;
    private final BooleanSupplier travelling;
    private final Consumer<String> log;

    Traps(
            Stage stage,
            History history,
            Breakpoints breakpoints,
            SessionListener listener,
            BooleanSupplier travelling,
            Consumer<String> log) {
        this.stage = stage;
        this.history = history;
        this.breakpoints = breakpoints;
        this.listener = listener;
        this.travelling = travelling;
        this.log = log;
        stepper = new Stepper(stage.vm().debugging());
        code = new CodeBreakpoints(breakpoints, stage.sources());
        data = new Watchpoints(stage.vm());
    }

    void bind() {
        code.bindAnew(stage.vm().debugging().functions());
        if (!travelling.getAsBoolean()) {
            data.arm(breakpoints.data());
        }
        stage.vm().debugging().refreshProbes();
    }

    void bind(CompilationUnit unit) {
        code.bind(unit);
        breakpoints.announceChanges(listener);
    }

    /** A journey is over, and the breakpoints act again. */
    void rearm(@Nullable Reason atNextStatement) {
        data.relocate();
        bind();
        breakpoints.announceChanges(listener);
        if (atNextStatement != null) {
            stepper.stopAnywhere(atNextStatement);
        }
    }

    void dropStaleWatches() {
        if (data.isStale()) {
            bind();
            breakpoints.announceChanges(listener);
        }
    }

    boolean wantsProbe(Prototype function, int position) {
        return stepper.wantsProbe(function, position)
                || code.wantsProbe(function, position)
                || data.wantsProbe(function, position);
    }

    @Nullable
    Sprung afterInstruction(FrameView.Active frame) {
        Verdict verdict = new Verdict(() -> Moments.of(Phase.AFTER, frame));
        FrameView shown = null;
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            if (hit.watch().existedAt(stage.vm().ticker().now())
                    && trips(hit.wire(), hit.write().frame(), verdict)) {
                verdict.notes.add(hit.write().description());
                shown = hit.write().frame();
            }
        }
        if (shown != null) {
            return new Sprung(shown, Reason.DATA_BREAKPOINT, verdict);
        }
        shown = stepper.endsAfter(frame);
        verdict.returned = stepper.returned();
        return shown == null ? null : new Sprung(shown, Reason.STEP, verdict);
    }

    @Nullable
    Sprung beforeInstruction(FrameView.Active frame) {
        Verdict verdict = new Verdict(() -> Moments.of(Phase.BEFORE, frame));
        Reason reason = stepper.endsBefore(frame) ? stepper.reason() : null;
        for (Tripwire wire : code.arriveAt(Calls.functionOf(frame), frame.position())) {
            if (wire.id() == CodeBreakpoints.CURSOR) {
                reason = reason == null ? Reason.STEP : reason;
            } else if (!(wire.request() instanceof Breakpoint.Line)) {
                reason = trips(wire, frame, verdict) ? Reason.FUNCTION_BREAKPOINT : reason;
            } else if (trips(wire, frame, verdict) && !stepper.passesOver(frame)) {
                reason = Reason.BREAKPOINT;
            }
        }
        return reason == null ? null : new Sprung(frame, reason, verdict);
    }

    /** Lets a breakpoint act, and says whether it stops. One that cannot tell does, and says why. */
    private boolean trips(Tripwire wire, FrameView frame, Verdict verdict) {
        try {
            if (!wire.trip(frame, () -> history.countHit(wire.id(), verdict.moment.get()), stage.evaluator(), log)) {
                return false;
            }
        } catch (Refusal failure) {
            verdict.notes.add(failure.getMessage());
            log.accept(String.valueOf(failure.getMessage()));
        }
        verdict.hit.add(wire.id());
        return true;
    }
}
