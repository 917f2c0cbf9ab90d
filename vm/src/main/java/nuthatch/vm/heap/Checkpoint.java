package nuthatch.vm.heap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A moment that the heap can return to: the state then of each object that has changed before the next checkpoint. */
public final class Checkpoint {
    final int nextSerial;

    /** Puts back the state that is in no object. */
    final Runnable restoreOwner;

    final Map<HeapObject, SavedState> saved = new HashMap<>();

    /** The states that still grow, page by page. */
    private final List<SavedState> growing = new ArrayList<>();

    // A loop that writes to a large object asks for its state each time.
    private @Nullable HeapObject lastObject;
    private @Nullable SavedState lastState;

    private long fixedBytes;
    private long deadBytes;

    Checkpoint(int nextSerial, Runnable restoreOwner) {
        this.nextSerial = nextSerial;
        this.restoreOwner = restoreOwner;
    }

    /** How many objects it has saved. */
    public int size() {
        return saved.size();
    }

    /** An estimate of the memory that the saved states take, without the values that they refer to. */
    public long bytes() {
        return fixedBytes + growing.stream().mapToLong(SavedState::bytes).sum();
    }

    /**
     * The memory of the values that neither the VM nor a later checkpoint holds, as {@link RetainedMemory#measure} has
     * last found it.
     */
    public long deadBytes() {
        return deadBytes;
    }

    @Nullable
    SavedState stateOf(HeapObject object) {
        if (object.equals(lastObject)) {
            return lastState;
        }
        SavedState state = saved.get(object);
        if (state != null) {
            lastObject = object;
            lastState = state;
        }
        return state;
    }

    void add(HeapObject object, SavedState state) {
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
                SavedState own = saved.get(object);
                if (own == null) {
                    add(object, state);
                } else {
                    own.absorb(state);
                }
            }
        });
    }

    void measureDead(SizeEstimator estimator) {
        deadBytes = 0;
        saved.forEach((object, state) -> {
            estimator.visit(object);
            state.traceOld(estimator);
            state.deadBytes = estimator.take();
            deadBytes += state.deadBytes;
        });
    }

    void undo() {
        saved.values().forEach(SavedState::restore);
        saved.clear();
        growing.clear();
        lastObject = null;
        lastState = null;
        fixedBytes = 0;
        deadBytes = 0;
    }
}
