package nuthatch.debugger.watchpoints;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.breakpoints.Tripwire;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Place;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.Watchable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The data breakpoints of a run. Only the functions that write, or hold, a watched variable are slowed by them. */
public final class Watchpoints {
    public record Hit(Tripwire wire, DataWatch watch, DataWatch.Write write) {}

    private final Vm vm;
    private final Map<Integer, DataWatch> watchable = new HashMap<>();
    private final Map<DataWatch, List<Tripwire>> wires = new HashMap<>();
    private final List<DataWatch> armed = new ArrayList<>();
    private final List<VariableWatch> variables = new ArrayList<>();

    /** Probed at every instruction, to see the end of each write. */
    private final Set<Prototype> writers = new HashSet<>();

    public Watchpoints(Vm vm) {
        this.vm = vm;
    }

    public Watchable offer(int id, String name, Place place) {
        DataWatch watch = DataWatch.of(vm, name, place);
        watchable.put(id, watch);
        return new Watchable(id, watch.name());
    }

    /** The caller refreshes the probes. */
    public void arm(List<Tripwire> wanted) {
        disarm();
        for (Tripwire wire : wanted) {
            DataWatch watch = watchable.get(((Breakpoint.Data) wire.request()).watchableId());
            if (watch == null || (watch instanceof VariableWatch variable && variable.isGone())) {
                wire.fail("its variable is gone");
            } else {
                wire.bind(0);
                wires.computeIfAbsent(watch, this::add).add(wire);
            }
        }
        watchOwners();
        if (armed.isEmpty()) {
            writers.clear();
        }
    }

    /** Follows one variable from here on, in place of the breakpoints. */
    public void armOnly(DataWatch watch) {
        disarm();
        watch.relocate();
        wires.computeIfAbsent(watch, this::add).add(new Tripwire(0, new Breakpoint.Data(0, Breakpoint.Trigger.ALWAYS)));
        watchOwners();
    }

    private void disarm() {
        wires.clear();
        armed.clear();
        variables.clear();
    }

    private void watchOwners() {
        Set<HeapObject> objects = new HashSet<>();
        for (DataWatch watch : armed) {
            if (watch instanceof MemberWatch part && part.owner() != null) {
                objects.add(part.owner());
            }
        }
        vm.heap().watch(objects);
    }

    /** Called as a journey in time begins. */
    public void depart() {
        variables.forEach(VariableWatch::noteScope);
    }

    /** Finds the variables again at another time. They are to be armed next. */
    public void relocate() {
        writers.clear();
        watchable.values().forEach(DataWatch::relocate);
    }

    public boolean takeNews() {
        boolean any = false;
        for (DataWatch watch : armed) {
            any |= watch.takeNews();
        }
        return any;
    }

    /** A native or a constructor can go on for long after it has written or made an object. */
    public boolean isMemberBeingWritten() {
        return armed.stream().anyMatch(watch -> watch instanceof MemberWatch && watch.hasWriter());
    }

    public void accept() {
        armed.forEach(DataWatch::accept);
    }

    /** The making of an object is the first write of what it holds. */
    public void onBirth(HeapObject object) {
        for (DataWatch watch : armed) {
            if (watch.isBornWith(object)) {
                watchOwners();
                expectWrite(watch, false);
            }
        }
    }

    private List<Tripwire> add(DataWatch watch) {
        armed.add(watch);
        if (watch instanceof VariableWatch variable) {
            variables.add(variable);
            FrameView frame = variable.frame();
            if (frame != null) {
                vm.debugging().watch(Calls.live(frame));
            }
        }
        return new ArrayList<>();
    }

    /** Called as a pause ends. A variable that is not followed from here on could not be found again. */
    public void resume() {
        watchable
                .values()
                .removeIf(watch -> watch instanceof VariableWatch variable
                        && variable.frame() != null
                        && !wires.containsKey(watch));
        accept();
    }

    public boolean wantsProbe(Prototype function, int position) {
        if (armed.isEmpty()) {
            return false;
        }
        return writers.contains(function) || variables.stream().anyMatch(watch -> watch.wantsProbe(function, position));
    }

    public void onWrite(HeapObject object, @Nullable Object key) {
        for (DataWatch watch : armed) {
            if (watch instanceof MemberWatch part
                    && object.equals(part.owner())
                    && (key == null || key.equals(part.key()))) {
                expectWrite(watch, key != null);
            }
        }
    }

    private void expectWrite(DataWatch watch, boolean surely) {
        Fiber fiber = vm.runningFiber();
        FrameView.Active writer = Calls.nearestScript(fiber, 0);
        if (writer != null) {
            watch.expect(writer, writer.equals(fiber.frame(0)) ? DataWatch.JUST_BEFORE : writer.position(), surely);
            probeAllOf(writer);
        }
    }

    /** The writes that have ended with the frame's last instruction. */
    public List<Hit> afterInstruction(FrameView.Active innermost) {
        if (armed.isEmpty()) {
            return List.of();
        }
        variables.forEach(variable -> variable.arrive(innermost));
        List<Hit> hits = new ArrayList<>();
        for (DataWatch watch : armed) {
            DataWatch.Write write = watch.written(innermost);
            if (write != null) {
                wires.getOrDefault(watch, List.of()).forEach(wire -> hits.add(new Hit(wire, watch, write)));
            }
        }
        return hits;
    }

    public void beforeInstruction(FrameView.Active innermost) {
        for (VariableWatch variable : variables) {
            if (variable.anticipate(innermost)) {
                probeAllOf(innermost);
            }
        }
    }

    public void onThrow() {
        variables.forEach(DataWatch::doubt);
    }

    public void onLeave(Fiber fiber, boolean yields) {
        variables.forEach(variable -> variable.leave(fiber.frame(0), yields));
    }

    /** Whether a watched variable has gone out of scope, so that the breakpoints are to be armed again. */
    public boolean isStale() {
        return !variables.isEmpty() && variables.stream().anyMatch(VariableWatch::isGone);
    }

    private void probeAllOf(FrameView frame) {
        if (writers.add(Calls.functionOf(frame))) {
            vm.debugging().refreshProbes(Calls.functionOf(frame));
        }
    }
}
