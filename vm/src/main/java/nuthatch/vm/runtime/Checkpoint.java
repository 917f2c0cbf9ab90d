package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A moment that the heap can return to: the state then of each object that has changed before the next checkpoint. */
public final class Checkpoint {
    final int nextSerial;
    final long ticks;
    final Fiber running;
    final int lastHookedLine;
    final Map<HeapObject, Saved> saved = new HashMap<>();

    /** The states that still grow, page by page. */
    private final List<Saved> growing = new ArrayList<>();

    // A loop that writes to a large object asks for its state each time.
    private @Nullable HeapObject lastObject;
    private @Nullable Saved lastState;

    private long fixedBytes;
    private long deadBytes;

    Checkpoint(int nextSerial, long ticks, Fiber running, int lastHookedLine) {
        this.nextSerial = nextSerial;
        this.ticks = ticks;
        this.running = running;
        this.lastHookedLine = lastHookedLine;
    }

    /** How many objects it has saved. */
    public int size() {
        return saved.size();
    }

    /** An estimate of the memory that the saved states take, without the values that they refer to. */
    public long bytes() {
        return fixedBytes + growing.stream().mapToLong(Saved::bytes).sum();
    }

    /**
     * The memory of the values that neither the VM nor a later checkpoint holds, as {@link Weighing#weigh} has last
     * found it.
     */
    public long deadBytes() {
        return deadBytes;
    }

    @Nullable
    Saved stateOf(HeapObject object) {
        if (object.equals(lastObject)) {
            return lastState;
        }
        Saved state = saved.get(object);
        if (state != null) {
            lastObject = object;
            lastState = state;
        }
        return state;
    }

    void add(HeapObject object, Saved state) {
        saved.put(object, state);
        deadBytes += state.deadBytes;
        if (state.isPaged()) {
            growing.add(state);
        } else {
            fixedBytes += state.bytes();
        }
    }

    /** Takes over from a neighbour what it lacks of the objects that matter. */
    void absorb(Checkpoint neighbour, Predicate<HeapObject> matters) {
        neighbour.saved.forEach((object, state) -> {
            if (matters.test(object)) {
                Saved own = saved.get(object);
                if (own == null) {
                    add(object, state);
                } else {
                    own.absorb(state);
                }
            }
        });
    }

    void weighDead(Scale scale) {
        deadBytes = 0;
        saved.forEach((object, state) -> {
            scale.visit(object);
            state.traceOld(scale);
            state.deadBytes = scale.take();
            deadBytes += state.deadBytes;
        });
    }

    void undo() {
        saved.values().forEach(Saved::restore);
        saved.clear();
        growing.clear();
        lastObject = null;
        lastState = null;
        fixedBytes = 0;
        deadBytes = 0;
    }
}
