package nuthatch.vm.dagor.frames;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nuthatch.vm.dagor.binding.GameClock;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.stdlib.async.AsyncLibrary;

/** The futures of {@code delay} that are waiting for their time. */
final class Delays extends HeapObject {
    private static final int ENTRY_BYTES = 48;

    /**
     * One of them.
     *
     * @param due in the loop's own time
     * @param notBefore by the clock that scripts read
     */
    record Delay(Instance future, long due, long notBefore) {}

    private List<Delay> waiting = new ArrayList<>();
    private long firstDue = MainLoop.NEVER;

    Delays(Heap heap) {
        super(heap);
    }

    void add(Delay delay) {
        willChange();
        waiting.add(delay);
        firstDue = Math.min(firstDue, delay.due);
    }

    long firstDue() {
        return firstDue;
    }

    /**
     * Fulfils the futures that are due. Each is replaced in the list by the last one, as in the engine, so that those
     * which are due together go in the engine's order.
     */
    void fulfilDue(Fiber fiber, long now, GameClock clock) {
        if (now < firstDue) {
            return;
        }
        clock.waitUntil(
                fiber.vm(),
                waiting.stream()
                        .filter(delay -> delay.due <= now)
                        .mapToLong(Delay::notBefore)
                        .max()
                        .orElseThrow());
        willChange();
        for (int index = 0; index < waiting.size(); ) {
            if (waiting.get(index).due <= now) {
                Collections.swap(waiting, index, waiting.size() - 1);
                AsyncLibrary.fulfil(fiber, waiting.remove(waiting.size() - 1).future);
            } else {
                index++;
            }
        }
        firstDue = waiting.stream().mapToLong(Delay::due).min().orElse(MainLoop.NEVER);
    }

    @Override
    protected long contentBytes() {
        return (long) ENTRY_BYTES * waiting.size();
    }

    @Override
    protected Runnable snapshot() {
        List<Delay> oldWaiting = new ArrayList<>(waiting);
        long oldFirst = firstDue;
        return () -> {
            waiting = oldWaiting;
            firstDue = oldFirst;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        waiting.forEach(delay -> tracer.visit(delay.future));
    }
}
