package nuthatch.debugger.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;

/** The closures that can still be called and the calls that have not ended, from one walk over the heap. */
final class LiveCode {
    private final List<CompilationUnit> units = new ArrayList<>();
    private final Map<Prototype, List<Closure>> closures = new HashMap<>();
    private final Map<Prototype, List<FrameView>> calls = new HashMap<>();

    LiveCode(Vm vm) {
        vm.heap().forEachReachable(this::note);
        units.sort(Comparator.comparingInt(unit -> unit.topLevel().serialNumber()));
    }

    private void note(HeapObject object) {
        if (object instanceof Closure closure) {
            closures.computeIfAbsent(closure.prototype(), first -> new ArrayList<>(1))
                    .add(closure);
        } else if (object instanceof Prototype function) {
            CompilationUnit unit = function.unit();
            if (unit != null && unit.topLevel().equals(function)) {
                units.add(unit);
            }
        } else if (object instanceof Generator generator && generator.state() == Generator.State.SUSPENDED) {
            noteCall(generator.frame());
        } else if (object instanceof Fiber fiber) {
            for (int level = 0; level < fiber.depth(); level++) {
                noteCall(fiber.frame(level));
            }
        }
    }

    private void noteCall(FrameView frame) {
        if (frame.function() instanceof Closure closure) {
            calls.computeIfAbsent(closure.prototype(), first -> new ArrayList<>(1))
                    .add(frame);
        }
    }

    /** Oldest first. */
    List<CompilationUnit> units() {
        return units;
    }

    List<Closure> closuresOf(Prototype function) {
        return closures.getOrDefault(function, List.of());
    }

    /** Those on any thread, and those of suspended generators and tasks. */
    List<FrameView> callsOf(Prototype function) {
        return calls.getOrDefault(function, List.of());
    }
}
