package nuthatch.debugger.reverse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import nuthatch.debugger.breakpoints.Breakpoints;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.breakpoints.Tripwire;
import nuthatch.debugger.history.History;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Stage;
import nuthatch.debugger.session.Back;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.stepping.LastingCall;
import nuthatch.debugger.stepping.Lines;
import nuthatch.debugger.watchpoints.DataWatch;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** Finds where a way {@link Back} ends: at the last breakpoint, throw, or line of the call that is being stepped. */
final class StopSearch implements Search {
    /** What has found a place, unless a {@link DataWatch} has. */
    private enum Finder {
        OWN_CALL,
        ELSEWHERE
    }

    private final Stage stage;
    private final History history;
    private final Moment origin;
    private final Breakpoints breakpoints;
    private final CodeBreakpoints code;
    private final Watchpoints data;
    private final Map<Prototype, BitSet> arrivals = new WeakHashMap<>();

    /** The last find of each finder, oldest first. One can turn out to be of an earlier call or variable. */
    private final Map<Object, Landing> finds = new LinkedHashMap<>();

    private @Nullable LastingCall own;
    private @Nullable Caller caller;
    private boolean anywhere;
    private boolean byInstruction;

    /** Whether a call has left the place of the own one, so that earlier stretches have nothing of that. */
    private boolean replaced;

    StopSearch(
            Stage stage,
            History history,
            Moment origin,
            Breakpoints breakpoints,
            CodeBreakpoints code,
            Watchpoints data) {
        this.stage = stage;
        this.history = history;
        this.origin = origin;
        this.breakpoints = breakpoints;
        this.code = code;
        this.data = data;
    }

    /** Makes it a step from a frame, which may be about to run its instruction or be in the middle of it. */
    void stepFrom(Back how, FrameView frame, boolean begun) {
        Vm vm = stage.vm();
        byInstruction = how == Back.INSTRUCTION;
        int first = byInstruction ? 0 : arrivalsOf(Calls.functionOf(frame)).nextSetBit(0);
        own = how == Back.OUT ? null : LastingCall.of(vm, frame);
        if (how == Back.OUT || first < 0 || frame.position() + (begun ? 1 : 0) <= first) {
            caller = new Caller(vm, frame);
            anywhere = !caller.isKnown() && how != Back.OUT;
        }
    }

    /** Makes it a step to the last line that has run, in whatever call. */
    void stepAnywhere() {
        anywhere = true;
    }

    @Override
    public void beginStretch() {
        finds.clear();
        data.relocate();
        data.arm(breakpoints.data());
        FrameView frame = own == null ? null : own.find(stage.vm());
        if (frame != null) {
            stage.vm().debugging().watch(frame);
        }
        if (caller != null) {
            caller.beginStretch();
        }
    }

    @Override
    public @Nullable Landing endStretch() {
        own = replaced ? null : own;
        Landing last = null;
        for (Map.Entry<Object, Landing> find : finds.entrySet()) {
            if (!(find.getKey() instanceof DataWatch watch)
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
        boolean otherCaller = caller != null && caller.takeNews();
        return data.takeNews() || otherCaller;
    }

    @Override
    public @Nullable Landing otherwise(Landing origin) {
        return null;
    }

    @Override
    public boolean wantsProbe(Prototype function, int position) {
        boolean stepped = anywhere || (own != null && own.runs(function)) || (caller != null && caller.runs(function));
        return (stepped && endsStep(function, position))
                || (caller != null && caller.wantsProbe(function, position))
                || code.wantsProbe(function, position)
                || data.wantsProbe(function, position);
    }

    @Override
    public void afterInstruction(FrameView.Active frame) {
        for (Watchpoints.Hit hit : data.afterInstruction(frame)) {
            Landing landing = Landing.afterWrite(
                    hit.write(),
                    frame,
                    Reason.DATA_BREAKPOINT,
                    List.of(hit.wire().id()));
            if (!landing.moment().equals(origin)
                    && wouldStop(hit.wire(), hit.write().frame(), landing.moment())) {
                note(hit.watch(), landing);
            }
        }
    }

    @Override
    public void beforeInstruction(FrameView.Active frame) {
        Prototype function = Calls.functionOf(frame);
        Moment moment = Moments.of(Moment.Phase.BEFORE, frame);
        if (caller != null) {
            caller.beforeInstruction(frame);
        }
        if ((anywhere || (caller != null && caller.is(frame))) && endsStep(function, frame.position())) {
            note(Finder.ELSEWHERE, Landing.at(moment, Reason.STEP));
        }
        if (own != null && own.is(frame) && endsStep(function, frame.position())) {
            stage.vm().debugging().watch(frame);
            note(Finder.OWN_CALL, Landing.at(moment, Reason.STEP));
        }
        List<Integer> hit = new ArrayList<>();
        Reason reason = Reason.FUNCTION_BREAKPOINT;
        for (Tripwire wire : code.arriveAt(function, frame.position())) {
            if (wouldStop(wire, frame, moment)) {
                hit.add(wire.id());
                reason = wire.request() instanceof Breakpoint.Line ? Reason.BREAKPOINT : reason;
            }
        }
        if (!hit.isEmpty()) {
            note(Finder.ELSEWHERE, new Landing(moment, reason, Showing.AS_IT_IS, "", hit));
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
            note(Finder.ELSEWHERE, Landing.at(moment, Reason.HISTORY));
        }
    }

    @Override
    public void onChange(Moment moment) {
        data.accept();
    }

    private boolean wouldStop(Tripwire wire, FrameView frame, Moment moment) {
        return wire.wouldStop(frame, history.numberOfHit(wire.id(), moment), stage.evaluator());
    }

    private void note(Object finder, Landing landing) {
        finds.remove(finder);
        finds.put(finder, landing);
    }

    private boolean endsStep(Prototype function, int position) {
        return byInstruction || arrivalsOf(function).get(position);
    }

    private BitSet arrivalsOf(Prototype function) {
        return arrivals.computeIfAbsent(function, Lines::arrivals);
    }
}
