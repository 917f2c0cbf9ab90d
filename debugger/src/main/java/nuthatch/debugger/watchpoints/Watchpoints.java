package nuthatch.debugger.watchpoints;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The data breakpoints of a run. Only the code that may write a watched variable is slowed by them. */
public final class Watchpoints {
    public record Hit(ActiveBreakpoint breakpoint, Watchpoint watch, Watchpoint.Write write) {}

    /** Hears of a watched member as it is about to be written. The writer is null while no script runs. */
    public interface MemberListener {
        void onBirth(FrameView.@Nullable Active writer);

        void beforeWrite(FrameView.@Nullable Active writer);
    }

    private final Vm vm;
    private final Map<Integer, Watchpoint> watchable = new HashMap<>();
    private final Map<Watchpoint, List<ActiveBreakpoint>> active = new HashMap<>();
    private final List<Watchpoint> armed = new ArrayList<>();
    private final List<VariableWatchpoint> variables = new ArrayList<>();

    /** The functions that have lately written a watched member. All their instructions get probes, to see the end of each write. */
    private final Set<Prototype> writers = new HashSet<>();

    private @Nullable MemberListener listener;

    /** Whether a watched variable's holder has been made since the last probe. */
    private boolean justBorn;

    public Watchpoints(Vm vm) {
        this.vm = vm;
    }

    public Watchable offer(int id, String name, Lvalue place) {
        Watchpoint watch = Watchpoint.of(vm, name, place);
        watchable.put(id, watch);
        return new Watchable(id, watch.name());
    }

    /**
     * Starts following the variables of these data breakpoints, and no others. The caller must then refresh the probes.
     */
    public void arm(List<ActiveBreakpoint> wanted) {
        disarm();
        for (ActiveBreakpoint breakpoint : wanted) {
            Watchpoint watch = watchable.get(((BreakpointSpec.Data) breakpoint.spec()).watchableId());
            if (watch == null || (watch instanceof VariableWatchpoint variable && variable.isGone())) {
                breakpoint.fail("its variable is gone");
            } else {
                breakpoint.bind(0);
                active.computeIfAbsent(watch, this::add).add(breakpoint);
            }
        }
        watchOwners();
        if (armed.isEmpty()) {
            writers.clear();
        }
    }

    /** Follows one variable from here on, in place of the breakpoints. */
    public void armOnly(Watchpoint watch) {
        disarm();
        writers.clear();
        watch.relocate();
        active.computeIfAbsent(watch, this::add)
                .add(new ActiveBreakpoint(0, new BreakpointSpec.Data(0, BreakpointSpec.Trigger.ALWAYS)));
        watchOwners();
    }

    public void armOnly(Watchpoint watch, MemberListener ofMember) {
        armOnly(watch);
        listener = watch instanceof MemberWatchpoint ? ofMember : null;
    }

    private void disarm() {
        listener = null;
        active.clear();
        armed.clear();
        variables.clear();
    }

    private void watchOwners() {
        Set<HeapObject> objects = new HashSet<>();
        for (Watchpoint watch : armed) {
            if (watch instanceof MemberWatchpoint part && part.owner() != null) {
                objects.add(part.owner());
            }
        }
        vm.heap().watch(objects);
    }

    /** Called as a seek in the history begins. */
    public void beforeSeek() {
        variables.forEach(VariableWatchpoint::noteScope);
    }

    /** Finds the variables again after the run has moved to another time. Call {@link #arm} next. */
    public void relocate() {
        writers.clear();
        watchable.values().forEach(Watchpoint::relocate);
    }

    public boolean takeRepeatRequest() {
        boolean any = false;
        for (Watchpoint watch : armed) {
            any |= watch.takeRepeatRequest();
        }
        return any;
    }

    /**
     * Whether the write of a member has begun and not ended. A native or a constructor can run for long after its
     * write.
     */
    public boolean isMemberBeingWritten() {
        return armed.stream().anyMatch(watch -> watch instanceof MemberWatchpoint && watch.hasWriter());
    }

    public void accept() {
        armed.forEach(Watchpoint::accept);
    }

    /** A replay has made an object. If that holds a watched variable, this counts as the variable's first write. */
    public void onBirth(HeapObject object) {
        for (Watchpoint watch : armed) {
            if (watch.isBornWith(object)) {
                watchOwners();
                if (listener != null) {
                    listener.onBirth(FrameLookup.nearestScript(vm.runningFiber(), 0));
                }
                justBorn = true;
                expectWrite(watch, false);
            }
        }
    }

    private List<ActiveBreakpoint> add(Watchpoint watch) {
        armed.add(watch);
        if (watch instanceof VariableWatchpoint variable) {
            variables.add(variable);
            FrameView frame = variable.frame();
            if (frame != null) {
                vm.debugging().watch(FrameLookup.live(frame));
            }
        }
        return new ArrayList<>();
    }

    /**
     * Call it as a pause ends. Forgets the local variables that have no breakpoint, since they could not be found
     * again.
     */
    public void resume() {
        watchable
                .values()
                .removeIf(watch -> watch instanceof VariableWatchpoint variable
                        && variable.frame() != null
                        && !active.containsKey(watch));
        accept();
    }

    public boolean wantsProbe(Prototype function, int position) {
        if (armed.isEmpty()) {
            return false;
        }
        return writers.contains(function) || variables.stream().anyMatch(watch -> watch.wantsProbe(function, position));
    }

    public void onWrite(HeapObject object, @Nullable Object key) {
        for (Watchpoint watch : armed) {
            if (watch instanceof MemberWatchpoint part
                    && object.equals(part.owner())
                    && (key == null || key.equals(part.key()))) {
                if (listener != null) {
                    listener.beforeWrite(FrameLookup.nearestScript(vm.runningFiber(), 0));
                }
                if (!watch.hasWriter()) {
                    // A host may have written it since, outside any script.
                    watch.accept();
                }
                expectWrite(watch, key != null);
            }
        }
    }

    private void expectWrite(Watchpoint watch, boolean surely) {
        Fiber fiber = vm.runningFiber();
        FrameView.Active writer = FrameLookup.nearestScript(fiber, 0);
        if (writer != null) {
            watch.expect(writer, writer.equals(fiber.frame(0)) ? Watchpoint.JUST_BEFORE : writer.position(), surely);
            probeAllOf(writer);
        }
    }

    /** The writes that have ended with the frame's last instruction. */
    public List<Hit> afterInstruction(FrameView.Active innermost) {
        if (armed.isEmpty()) {
            return List.of();
        }
        justBorn = false;
        variables.forEach(variable -> variable.arrive(innermost));
        List<Hit> hits = new ArrayList<>();
        for (Watchpoint watch : armed) {
            Watchpoint.Write write = watch.written(innermost);
            if (write != null) {
                active.getOrDefault(watch, List.of())
                        .forEach(breakpoint -> hits.add(new Hit(breakpoint, watch, write)));
            }
        }
        return hits;
    }

    public void beforeInstruction(FrameView.Active innermost) {
        variables.forEach(variable -> variable.beforeInstruction(innermost));
    }

    public void onThrow() {
        variables.forEach(variable -> variable.setCertain(false));
    }

    public void onLeave(Fiber fiber, boolean yields) {
        variables.forEach(variable -> variable.leave(fiber.frame(0), yields));
    }

    /** Whether a watched variable has gone out of scope, so that the breakpoints are to be armed again. */
    public boolean isStale() {
        return !variables.isEmpty() && variables.stream().anyMatch(VariableWatchpoint::isGone);
    }

    /**
     * Lets the functions that have written a member, or made a holder, run at full speed until they do so again. Call it
     * every few milliseconds.
     */
    public void releaseWriters() {
        if (!writers.isEmpty() && !justBorn && !isMemberBeingWritten()) {
            List<Prototype> probed = List.copyOf(writers);
            writers.clear();
            probed.forEach(vm.debugging()::refreshProbes);
        }
    }

    private void probeAllOf(FrameView frame) {
        if (writers.add(FrameLookup.functionOf(frame))) {
            vm.debugging().refreshProbes(FrameLookup.functionOf(frame));
        }
    }
}
