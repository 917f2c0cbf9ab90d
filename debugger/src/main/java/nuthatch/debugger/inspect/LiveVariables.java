package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The frames and cells that the heap has at one moment, by the calls that they belong to. */
final class LiveVariables {
    private record Captured(EnclosingVariable variable, Lvalue.Named place) {}

    private final HeapScan heap;
    private final Map<Closure.Origin, FrameView> frames = new HashMap<>();
    private final Map<String, Map<Closure.Origin, List<Captured>>> cellsByName = new HashMap<>();

    LiveVariables(Vm vm) {
        heap = new HeapScan(vm);
        for (HeapObject thread : heap.threads()) {
            if (thread instanceof Fiber fiber) {
                IntStream.range(0, fiber.depth()).forEach(level -> note(fiber.frame(level)));
            } else {
                note(((Generator) thread).frame());
            }
        }
    }

    private void note(FrameView frame) {
        Closure.Origin latest = frame.latestOrigin();
        if (latest != null) {
            frames.put(latest.call(), frame);
        }
    }

    Lvalue.@Nullable Named placeOf(EnclosingVariable variable) {
        FrameView frame = frames.get(variable.origin().call());
        Lvalue.Named place = frame == null ? null : variable.in(frame);
        if (place != null) {
            return place;
        }
        return cellsByName
                .computeIfAbsent(variable.local().name(), this::cellsNamed)
                .getOrDefault(variable.group(), List.of())
                .stream()
                .filter(captured -> captured.variable.isSameAs(variable))
                .map(Captured::place)
                .findFirst()
                .orElse(null);
    }

    private Map<Closure.Origin, List<Captured>> cellsNamed(String name) {
        Map<Closure.Origin, List<Captured>> cells = new HashMap<>();
        for (Closure closure : heap.closures()) {
            Lvalue.Named place = NameLookup.captured(closure, name);
            EnclosingVariable variable = place == null ? null : EnclosingVariable.named(name, closure);
            if (place != null && variable != null) {
                cells.computeIfAbsent(variable.group(), first -> new ArrayList<>(1))
                        .add(new Captured(variable, place));
            }
        }
        return cells;
    }
}
