package nuthatch.vm.runtime;

import java.util.HashMap;
import java.util.Map;

/** A moment that the heap can return to: the state then of each object that has changed before the next checkpoint. */
public final class Checkpoint {
    final int nextSerial;
    final long ticks;
    final Fiber running;
    final Map<HeapObject, Runnable> saved = new HashMap<>();

    Checkpoint(int nextSerial, long ticks, Fiber running) {
        this.nextSerial = nextSerial;
        this.ticks = ticks;
        this.running = running;
    }
}
