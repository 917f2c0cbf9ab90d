package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Vm;

/** What only a walk over the whole heap can find. The VM keeps no lists of these, so running pays nothing for them. */
final class HeapScan {
    private static final Comparator<HeapObject> BY_AGE = Comparator.comparingInt(HeapObject::serialNumber);

    private final List<HeapObject> threads = new ArrayList<>();
    private final List<Closure> closures = new ArrayList<>();
    private final Map<Cell, List<Closure>> sharers = new HashMap<>();

    HeapScan(Vm vm) {
        vm.heap().forEachReachable(object -> {
            if (object instanceof Closure closure) {
                closures.add(closure);
            } else if ((object instanceof Fiber fiber && fiber.depth() > 0 && !fiber.equals(vm.mainFiber()))
                    || (object instanceof Generator generator && generator.state() == Generator.State.SUSPENDED)) {
                threads.add(object);
            }
        });
        closures.sort(BY_AGE);
        threads.sort(BY_AGE);
        threads.add(0, vm.mainFiber());
    }

    /** The main fiber, then the other fibers and the generators that have frames of their own. */
    List<HeapObject> threads() {
        return threads;
    }

    /** Oldest first. */
    List<Closure> closures() {
        return closures;
    }

    List<Closure> sharersOf(Cell cell) {
        if (sharers.isEmpty()) {
            for (Closure closure : closures) {
                closure.cells()
                        .forEach(shared -> sharers.computeIfAbsent(shared, first -> new ArrayList<>(2))
                                .add(closure));
            }
        }
        return sharers.getOrDefault(cell, List.of());
    }
}
