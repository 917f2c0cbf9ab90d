package nuthatch.debugger.local;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stepping.Stepper;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/**
 * Decides, at each probe on the way forward, whether the script stops there. It asks the step in progress, the
 * breakpoints on code and the watchpoints.
 */
final class StopChecker {
    /** A stop that is to be made. */
    record PendingStop(FrameView shown, Reason reason, StopDetails details) {}

    final BreakpointTable breakpoints;
    final Stepper stepper;
    final CodeBreakpoints code;
    final Watchpoints data;

    private final DebuggedVm debugged;
    private final RunHistory history;
    private final SessionListener listener;
    private final BooleanSupplier seeking;
    private final Consumer<String> log;

    StopChecker(
            DebuggedVm debugged,
            RunHistory history,
            BreakpointTable breakpoints,
            SessionListener listener,
            BooleanSupplier seeking,
            Consumer<String> log) {
        this.debugged = debugged;
        this.history = history;
        this.breakpoints = breakpoints;
        this.listener = listener;
        this.seeking = seeking;
        this.log = log;
        stepper = new Stepper(debugged.vm().debugging());
        code = new CodeBreakpoints(breakpoints, debugged.sources());
        data = new Watchpoints(debugged.vm());
    }

    void bind() {
        code.bindAnew(debugged.vm().debugging().functions());
        if (!seeking.getAsBoolean()) {
            data.arm(breakpoints.data());
        }
        debugged.vm().debugging().refreshProbes();
    }

    void bind(CompilationUnit unit) {
        code.bind(unit);
        breakpoints.announceChanges(listener);
    }

    /** A seek is over, and the breakpoints act again. */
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
    PendingStop afterInstruction(FrameView.Active frame) {
        StopDetails details = new StopDetails(() -> Moments.of(Phase.AFTER, frame));
        FrameView shown = null;
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            if (hit.watch().existedAt(debugged.vm().ticker().now())
                    && stopsFor(hit.breakpoint(), hit.write().frame(), details)) {
                details.notes.add(hit.write().description());
                shown = hit.write().frame();
            }
        }
        if (shown != null) {
            return new PendingStop(shown, Reason.DATA_BREAKPOINT, details);
        }
        shown = stepper.endsAfter(frame);
        details.returned = stepper.returned();
        return shown == null ? null : new PendingStop(shown, Reason.STEP, details);
    }

    @Nullable
    PendingStop beforeInstruction(FrameView.Active frame) {
        StopDetails details = new StopDetails(() -> Moments.of(Phase.BEFORE, frame));
        Reason reason = stepper.endsBefore(frame) ? stepper.reason() : null;
        for (ActiveBreakpoint breakpoint : code.arriveAt(FrameLookup.functionOf(frame), frame.position())) {
            if (breakpoint.id() == CodeBreakpoints.CURSOR) {
                reason = reason == null ? Reason.STEP : reason;
            } else if (!(breakpoint.spec() instanceof BreakpointSpec.Line)) {
                reason = stopsFor(breakpoint, frame, details) ? Reason.FUNCTION_BREAKPOINT : reason;
            } else if (stopsFor(breakpoint, frame, details) && !stepper.passesOver(frame)) {
                reason = Reason.BREAKPOINT;
            }
        }
        return reason == null ? null : new PendingStop(frame, reason, details);
    }

    /**
     * Lets a breakpoint act, and returns whether to stop. If its condition fails, the script stops, with a note that
     * says why.
     */
    private boolean stopsFor(ActiveBreakpoint breakpoint, FrameView frame, StopDetails details) {
        try {
            if (!breakpoint.shouldStop(
                    frame, () -> history.countHit(breakpoint.id(), details.moment.get()), debugged.evaluator(), log)) {
                return false;
            }
        } catch (RequestRefused failure) {
            details.notes.add(failure.getMessage());
            log.accept(String.valueOf(failure.getMessage()));
        }
        details.hit.add(breakpoint.id());
        return true;
    }
}
