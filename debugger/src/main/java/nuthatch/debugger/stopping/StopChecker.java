package nuthatch.debugger.stopping;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.breakpoints.BreakpointSet;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.SnippetEvaluator;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Moment.Phase;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.stepping.PartCache;
import nuthatch.debugger.stepping.Stepper;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Decides, at each probe on the way forward, whether the script stops there. It asks the step in progress, the
 * breakpoints on code and the watchpoints.
 */
public final class StopChecker {
    /** What it needs from the session that it serves. */
    public interface Owner {
        /** Counts a hit at the frame's present instruction, and gives its number; or 0 if it is not counted. */
        long countHit(int breakpoint, Phase phase, FrameView.Active frame);

        void logged(int breakpoint, LogMessage message, List<String> values);

        void conditionFailed(String why);

        void statusChanged(BreakpointStatus status);

        /** Whether a seek in the history has the watchpoints to itself. */
        default boolean isSeeking() {
            return false;
        }
    }

    /** What the breakpoints at one side of an instruction have to say. */
    private final class Arrival {
        final List<Integer> hit = new ArrayList<>();
        final List<String> notes = new ArrayList<>();
        final Phase phase;
        final FrameView.Active frame;

        Arrival(Phase phase, FrameView.Active frame) {
            this.phase = phase;
            this.frame = frame;
        }

        /** Lets a breakpoint act. If its condition fails, the script stops, with a note that says why. */
        boolean stopsFor(ActiveBreakpoint breakpoint, FrameView scope) {
            int id = breakpoint.id();
            try {
                if (!breakpoint.shouldStop(
                        scope,
                        () -> owner.countHit(id, phase, frame),
                        evaluator,
                        (message, values) -> owner.logged(id, message, values))) {
                    return false;
                }
            } catch (RequestRefused failure) {
                notes.add(String.valueOf(failure.getMessage()));
                owner.conditionFailed(String.valueOf(failure.getMessage()));
            }
            hit.add(id);
            return true;
        }
    }

    public final PartCache parts = new PartCache();
    public final Stepper stepper;
    public final CodeBreakpoints code;
    public final Watchpoints data;

    private final Vm vm;
    private final SnippetEvaluator evaluator;
    private final BreakpointSet breakpoints;
    private final Owner owner;

    public StopChecker(Vm vm, Sources sources, SnippetEvaluator evaluator, BreakpointSet breakpoints, Owner owner) {
        this.vm = vm;
        this.evaluator = evaluator;
        this.breakpoints = breakpoints;
        this.owner = owner;
        stepper = new Stepper(vm.debugging(), parts);
        code = new CodeBreakpoints(breakpoints, sources, parts);
        data = new Watchpoints(vm);
    }

    /** Binds all the breakpoints anew. */
    public void bind() {
        code.bindAnew(vm.debugging().functions());
        if (!owner.isSeeking()) {
            data.arm(breakpoints.data());
        }
        vm.debugging().refreshProbes();
    }

    public void bind(CompilationUnit unit) {
        code.bind(unit);
        announceChanges();
    }

    public void announceChanges() {
        breakpoints.takeChanges().forEach(owner::statusChanged);
    }

    /** A seek is over, and the breakpoints act again. */
    public void rearm(@Nullable Reason atNextStatement) {
        data.relocate();
        bind();
        announceChanges();
        if (atNextStatement != null) {
            stepper.stopAnywhere(atNextStatement);
        }
    }

    public void dropStaleWatches() {
        if (data.isStale()) {
            bind();
            announceChanges();
        }
    }

    public boolean wantsProbe(Prototype function, int position) {
        return stepper.wantsProbe(function, position)
                || code.wantsProbe(function, position)
                || data.wantsProbe(function, position);
    }

    public @Nullable PendingStop afterInstruction(FrameView.Active frame) {
        Arrival arrival = new Arrival(Phase.AFTER, frame);
        FrameView shown = null;
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            if (hit.watch().existedAt(vm.ticker().now())
                    && arrival.stopsFor(hit.breakpoint(), hit.write().frame())) {
                arrival.notes.add(hit.write().description());
                shown = hit.write().frame();
            }
        }
        if (shown != null) {
            return new PendingStop(shown, Reason.DATA_BREAKPOINT, arrival.hit, arrival.notes, null);
        }
        shown = stepper.endsAfter(frame);
        return shown == null ? null : new PendingStop(shown, Reason.STEP, List.of(), List.of(), stepper.returned());
    }

    public @Nullable PendingStop beforeInstruction(FrameView.Active frame) {
        Arrival arrival = new Arrival(Phase.BEFORE, frame);
        Reason reason = stepper.endsBefore(frame) ? stepper.reason() : null;
        for (ActiveBreakpoint breakpoint : code.arriveAt(FrameLookup.functionOf(frame), frame.position())) {
            if (breakpoint.id() == CodeBreakpoints.CURSOR) {
                reason = reason == null ? Reason.STEP : reason;
            } else if (!(breakpoint.spec() instanceof BreakpointSpec.Line line)) {
                reason = arrival.stopsFor(breakpoint, frame) ? Reason.FUNCTION_BREAKPOINT : reason;
            } else if (arrival.stopsFor(breakpoint, frame) && (line.hasColumn() || !stepper.passesOver(frame))) {
                reason = Reason.BREAKPOINT;
            }
        }
        return reason == null ? null : new PendingStop(frame, reason, arrival.hit, arrival.notes, null);
    }
}
