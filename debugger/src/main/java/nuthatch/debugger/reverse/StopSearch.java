package nuthatch.debugger.reverse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.breakpoints.BreakpointTable;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.stepping.CodeCache;
import nuthatch.debugger.stepping.LineStarts;
import nuthatch.debugger.stepping.PartCache;
import nuthatch.debugger.stepping.PartTracker;
import nuthatch.debugger.stepping.ReplayFrameId;
import nuthatch.debugger.watchpoints.Watchpoint;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a {@link ReverseStep} ends: at the last breakpoint or throw before it, or at the last line or part of the
 * <em>own call</em>, which is the one being stepped.
 */
final class StopSearch implements BackwardSearch {
    /**
     * Why a place counts as a stop: it is a line of the own call, or anything else. A write has its {@link Watchpoint}
     * in place of this.
     */
    private enum Finder {
        OWN_CALL,
        ELSEWHERE
    }

    private final DebuggedVm debugged;
    private final RunHistory history;
    private final Moment origin;
    private final BreakpointTable breakpoints;
    private final CodeBreakpoints code;
    private final Watchpoints data;
    private final CodeCache<BitSet> arrivals = new CodeCache<>(LineStarts::arrivals);
    private final PartTracker parts = new PartTracker(new PartCache());

    /**
     * The latest stop for each finder, oldest first. They are kept apart because one may be ruled out later, as
     * belonging to an earlier call or variable.
     */
    private final Map<Object, RecordedStop> finds = new LinkedHashMap<>();

    private @Nullable ReplayFrameId own;
    private @Nullable CallerSearch caller;
    private boolean anywhere;
    private ReverseStep step = ReverseStep.STEP;

    /**
     * Whether an earlier call has ended at the own call's index of the stack. The own call then began in this interval,
     * and is in no earlier one.
     */
    private boolean replaced;

    StopSearch(
            DebuggedVm debugged,
            RunHistory history,
            Moment origin,
            BreakpointTable breakpoints,
            CodeBreakpoints code,
            Watchpoints data) {
        this.debugged = debugged;
        this.history = history;
        this.origin = origin;
        this.breakpoints = breakpoints;
        this.code = code;
        this.data = data;
    }

    /**
     * Makes this the search for a step back in a frame. {@code begun} says that the frame is in the middle of its
     * instruction, not before it.
     */
    void stepFrom(ReverseStep how, FrameView frame, boolean begun) {
        Vm vm = debugged.vm();
        step = how;
        int first = how == ReverseStep.INSTRUCTION
                ? 0
                : arrivals.of(FrameLookup.functionOf(frame)).nextSetBit(0);
        own = how == ReverseStep.OUT ? null : ReplayFrameId.of(vm, frame);
        if (how == ReverseStep.OUT || first < 0 || frame.position() + (begun ? 1 : 0) <= first) {
            caller = new CallerSearch(vm, frame);
            anywhere = !caller.isKnown() && how != ReverseStep.OUT;
        }
    }

    /** Makes this the search for the last line that has run, in whatever call. */
    void stepAnywhere() {
        anywhere = true;
    }

    @Override
    public void beginInterval() {
        finds.clear();
        data.relocate();
        data.arm(breakpoints.data());
        FrameView frame = own == null ? null : own.find(debugged.vm());
        if (frame != null) {
            debugged.vm().debugging().watch(frame);
        }
        if (caller != null) {
            caller.beginInterval();
        }
        parts.clear();
        noteIfWaiting(frame);
        noteIfWaiting(caller == null ? null : caller.find());
    }

    /** A frame may be in the middle of a part, such as a long call, that began before this interval. */
    private void noteIfWaiting(@Nullable FrameView frame) {
        if (frame != null && !frame.equals(debugged.vm().runningFiber().frame(0))) {
            parts.running(frame);
        }
    }

    @Override
    public @Nullable RecordedStop endInterval() {
        own = replaced ? null : own;
        RecordedStop last = null;
        for (Map.Entry<Object, RecordedStop> find : finds.entrySet()) {
            if (!(find.getKey() instanceof Watchpoint watch)
                    || watch.existedAt(find.getValue().moment().tick())) {
                last = find.getValue();
            }
        }
        return last;
    }

    @Override
    public boolean isUnfinished() {
        return data.isMemberBeingWritten();
    }

    @Override
    public boolean wantsRepeat() {
        boolean otherCaller = caller != null && caller.takeRepeatRequest();
        return data.takeRepeatRequest() || otherCaller;
    }

    @Override
    public @Nullable RecordedStop otherwise(RecordedStop origin) {
        return null;
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        boolean stepped = anywhere || (own != null && own.runs(function)) || (caller != null && caller.runs(function));
        return (stepped && (step == ReverseStep.PART || endsStep(function, position)))
                || (caller != null && caller.wantsProbe(function, position))
                || code.wantsProbe(function, position)
                || data.wantsProbe(function, position);
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {
        FrameView shown = step == ReverseStep.PART && isStepped(frame) ? parts.finishedPart(frame) : null;
        if (shown != null && !Moments.of(Moment.Phase.AFTER, frame).equals(origin)) {
            noteStep(frame, Moments.of(Moment.Phase.AFTER, frame), ShownPosition.of(shown));
        }
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            RecordedStop stop = RecordedStop.afterWrite(
                    hit.write(),
                    frame,
                    Reason.DATA_BREAKPOINT,
                    List.of(hit.breakpoint().id()));
            if (!stop.moment().equals(origin)
                    && wouldStop(hit.breakpoint(), hit.write().frame(), stop.moment())) {
                note(hit.watch(), stop);
            }
        }
    }

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        Prototype function = FrameLookup.functionOf(frame);
        Moment moment = Moments.of(Moment.Phase.BEFORE, frame);
        if (caller != null) {
            caller.beforeInstruction(frame);
        }
        if (isStepped(frame)) {
            parts.running(frame);
            if (endsStep(function, frame.position())) {
                noteStep(frame, moment, ShownPosition.AS_IT_IS);
            }
        }
        List<Integer> hit = new ArrayList<>();
        Reason reason = Reason.FUNCTION_BREAKPOINT;
        for (ActiveBreakpoint breakpoint : code.arriveAt(function, frame.position())) {
            if (wouldStop(breakpoint, frame, moment)) {
                hit.add(breakpoint.id());
                reason = breakpoint.spec() instanceof BreakpointSpec.Line ? Reason.BREAKPOINT : reason;
            }
        }
        if (!hit.isEmpty()) {
            note(Finder.ELSEWHERE, new RecordedStop(moment, reason, ShownPosition.AS_IT_IS, "", hit));
        }
        data.beforeInstruction(frame);
    }

    @Override
    public void onLeave(FrameView.Active frame, DebugListener.Departure how) {
        if (caller != null) {
            caller.onLeave(frame, how);
        }
        if (own != null && how != DebugListener.Departure.YIELD && own.is(frame)) {
            finds.remove(Finder.OWN_CALL);
            replaced = true;
        }
    }

    @Override
    public void onThrow(Moment moment, ThrowFilter kind) {
        if (breakpoints.stopsAt(kind)) {
            note(Finder.ELSEWHERE, RecordedStop.at(moment, Reason.HISTORY));
        }
    }

    @Override
    public void onChange(Moment moment) {
        data.accept();
    }

    private boolean wouldStop(ActiveBreakpoint breakpoint, FrameView frame, Moment moment) {
        return breakpoint.wouldStop(frame, history.numberOfHit(breakpoint.id(), moment), debugged.evaluator());
    }

    private boolean isStepped(FrameView frame) {
        return isOwn(frame) || countsElsewhere(frame);
    }

    private boolean isOwn(FrameView frame) {
        return own != null && own.is(frame);
    }

    private boolean countsElsewhere(FrameView frame) {
        return anywhere || (caller != null && caller.is(frame));
    }

    private void noteStep(FrameView.Active frame, Moment moment, ShownPosition shown) {
        RecordedStop stop = new RecordedStop(moment, Reason.STEP, shown, "", List.of());
        if (countsElsewhere(frame)) {
            note(Finder.ELSEWHERE, stop);
        }
        if (isOwn(frame)) {
            debugged.vm().debugging().watch(frame);
            note(Finder.OWN_CALL, stop);
        }
    }

    private void note(Object finder, RecordedStop stop) {
        finds.remove(finder);
        finds.put(finder, stop);
    }

    private boolean endsStep(Prototype function, int position) {
        return switch (step) {
            case INSTRUCTION -> true;
            case PART -> function.code().info(position).startsStatement();
            default -> arrivals.of(function).get(position);
        };
    }
}
