package nuthatch.debugger.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Place;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The data breakpoints of a run. Only the functions that write, or hold, a watched variable are slowed by them. */
final class DataBreakpoints {
    record Hit(Tripwire wire, DataWatch.Write write) {}

    private final Vm vm;
    private final Map<Integer, DataWatch> watchable = new HashMap<>();
    private final Map<DataWatch, List<Tripwire>> wires = new HashMap<>();
    private final List<DataWatch> armed = new ArrayList<>();
    private final List<DataWatch.OfVariable> variables = new ArrayList<>();

    /** Probed at every instruction, to see the end of each write. */
    private final Set<Prototype> writers = new HashSet<>();

    DataBreakpoints(Vm vm) {
        this.vm = vm;
    }

    Watchable offer(int id, String name, Place place) {
        DataWatch watch = DataWatch.of(name, place);
        watchable.put(id, watch);
        return new Watchable(id, watch.name);
    }

    /** The caller refreshes the probes. */
    void arm(List<Tripwire> wanted) {
        wires.clear();
        armed.clear();
        variables.clear();
        for (Tripwire wire : wanted) {
            DataWatch watch = watchable.get(((Breakpoint.Data) wire.breakpoint).watchableId());
            if (watch == null || (watch instanceof DataWatch.OfVariable variable && variable.isGone())) {
                wire.fail("its variable is gone");
            } else {
                wire.bind(0);
                wires.computeIfAbsent(watch, this::add).add(wire);
            }
        }
        Set<HeapObject> objects = new HashSet<>();
        for (DataWatch watch : armed) {
            if (watch instanceof DataWatch.OfMember part) {
                objects.add(part.member.owner());
            }
        }
        vm.heap().watch(objects);
        if (armed.isEmpty()) {
            writers.clear();
        }
    }

    private List<Tripwire> add(DataWatch watch) {
        armed.add(watch);
        if (watch instanceof DataWatch.OfVariable variable) {
            variables.add(variable);
            FrameView frame = variable.frame();
            if (frame != null) {
                vm.debugging().watch(frame instanceof FrameView.After after ? after.frame() : frame);
            }
        }
        return new ArrayList<>();
    }

    /** Called as a pause ends. A variable that is not followed from here on could not be found again. */
    void resume() {
        watchable
                .values()
                .removeIf(watch -> watch instanceof DataWatch.OfVariable variable
                        && variable.frame() != null
                        && !wires.containsKey(watch));
        armed.forEach(DataWatch::accept);
    }

    boolean wantsProbe(Prototype function, int position) {
        if (armed.isEmpty()) {
            return false;
        }
        return writers.contains(function) || variables.stream().anyMatch(watch -> watch.wantsProbe(function, position));
    }

    void onWrite(HeapObject object, @Nullable Object key) {
        Fiber fiber = vm.runningFiber();
        for (DataWatch watch : armed) {
            if (watch instanceof DataWatch.OfMember part
                    && part.member.owner().equals(object)
                    && (key == null || key.equals(part.member.key()))) {
                FrameView.Active writer = Calls.nearestScript(fiber, 0);
                if (writer != null) {
                    watch.expect(
                            writer,
                            writer.equals(fiber.frame(0)) ? DataWatch.JUST_BEFORE : writer.position(),
                            key != null);
                    probeAllOf(writer);
                }
            }
        }
    }

    /** The writes that have ended with the frame's last instruction. */
    List<Hit> afterInstruction(FrameView.Active innermost) {
        if (armed.isEmpty()) {
            return List.of();
        }
        variables.forEach(variable -> variable.arrive(innermost));
        List<Hit> hits = new ArrayList<>();
        for (DataWatch watch : armed) {
            DataWatch.Write write = watch.written(innermost);
            if (write != null) {
                wires.getOrDefault(watch, List.of()).forEach(wire -> hits.add(new Hit(wire, write)));
            }
        }
        return hits;
    }

    void beforeInstruction(FrameView.Active innermost) {
        for (DataWatch.OfVariable variable : variables) {
            if (variable.anticipate(innermost)) {
                probeAllOf(innermost);
            }
        }
    }

    void onThrow() {
        variables.forEach(DataWatch::doubt);
    }

    void onLeave(Fiber fiber, boolean yields) {
        variables.forEach(variable -> variable.leave(fiber.frame(0), yields));
    }

    /** Whether a watched variable has gone out of scope, so that the breakpoints are to be armed again. */
    boolean isStale() {
        return !variables.isEmpty() && variables.stream().anyMatch(DataWatch.OfVariable::isGone);
    }

    private void probeAllOf(FrameView frame) {
        if (writers.add(Calls.functionOf(frame))) {
            vm.debugging().refreshProbes(Calls.functionOf(frame));
        }
    }
}
