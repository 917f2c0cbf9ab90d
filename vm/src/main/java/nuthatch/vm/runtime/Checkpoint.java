package nuthatch.vm.runtime;

import java.util.HashMap;
import java.util.Map;

/** A moment that the heap can return to: the state then of each object that has changed before the next checkpoint. */
public final class Checkpoint {
    /** What keeping one object's state costs besides its contents. */
    private static final int ENTRY_BYTES = 160;

    record Saved(Runnable undo, long bytes) {}

    final int nextSerial;
    final long ticks;
    final Fiber running;
    final int lastHookedLine;
    final Map<HeapObject, Saved> saved = new HashMap<>();
    private long bytes;

    Checkpoint(int nextSerial, long ticks, Fiber running, int lastHookedLine) {
        this.nextSerial = nextSerial;
        this.ticks = ticks;
        this.running = running;
        this.lastHookedLine = lastHookedLine;
    }

    public long ticks() {
        return ticks;
    }

    /** How many objects it has saved. */
    public int size() {
        return saved.size();
    }

    /** An estimate of the memory that the saved states take, without the values that they refer to. */
    public long bytes() {
        return bytes;
    }

    void save(HeapObject object) {
        if (!saved.containsKey(object)) {
            adopt(object, new Saved(object.snapshot(), ENTRY_BYTES + object.contentBytes()));
        }
    }

    void adopt(HeapObject object, Saved state) {
        if (saved.putIfAbsent(object, state) == null) {
            bytes += state.bytes;
        }
    }

    void undo() {
        saved.values().forEach(state -> state.undo.run());
        saved.clear();
        bytes = 0;
    }
}
