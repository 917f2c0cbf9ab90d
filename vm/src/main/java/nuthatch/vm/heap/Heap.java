package nuthatch.vm.heap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a VM's objects and keeps its checkpoints. The heap is never copied: an object is saved on its first change
 * after a checkpoint and restored in place, so identities survive.
 */
public final class Heap {
    /** Stands for a change that is not the write of a single value. */
    public static final int NO_INDEX = -1;

    /** The size that estimates take for one of Java's references. */
    public static final int REFERENCE_BYTES = 4;

    /** The epoch of an object that must fail its next write check. */
    static final int NO_EPOCH = -1;

    private static final int OBJECTS_BETWEEN_MEMORY_CHECKS = 1 << 15;

    final HeapOwner owner;
    private final Allowance allowance;
    private final HeapMarker marker;
    private final ReferenceCounter counter;
    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private Set<HeapObject> watched = Set.of();
    private boolean watching;
    private final Map<Integer, TrackedObject> followed = new HashMap<>();

    /** What the object that is being saved refers to. */
    private final List<Object> holdings = new ArrayList<>();

    private final Tracer gatherer = this::gather;

    /** Whether the numbers have come round, so that one no longer tells an object's age. */
    private boolean wrapped;

    /** The number of the next followed object that a replay will make, or 0, which none has. */
    int awaited;

    private int nextSerial = 1;
    int epoch;

    /** Whether the {@link ReferenceCounter} has been started. */
    boolean counting;

    private IterationOrder iterationOrder = IterationOrder.QUIRREL;

    public Heap(HeapOwner owner) {
        this.owner = owner;
        allowance = new Allowance(owner);
        marker = new HeapMarker(owner);
        counter = new ReferenceCounter(this, new CountTable(this));
    }

    public Allowance allowance() {
        return allowance;
    }

    public ReferenceCounter referenceCounter() {
        return counter;
    }

    public void setIterationOrder(IterationOrder order) {
        iterationOrder = order;
    }

    public IterationOrder iterationOrder() {
        return iterationOrder;
    }

    public HeapMarker marker() {
        return marker;
    }

    /** Visits and counts the objects that are alive. Nothing dies of it, so a view may do it at any time. */
    public int forEachReachable(Consumer<HeapObject> visitor) {
        return marker.markReachable(visitor, value -> {}).objects();
    }

    public Checkpoint checkpoint() {
        Checkpoint checkpoint = new Checkpoint(nextSerial, owner.snapshot());
        checkpoints.add(checkpoint);
        beginEpoch();
        return checkpoint;
    }

    /**
     * Undoes every change since the checkpoint, which stays valid; later ones do not. Java's own stack is not rewound,
     * so no call that was in progress in Java then may have returned, and none begun since may be in progress.
     */
    public void restore(Checkpoint checkpoint) {
        int index = indexOf(checkpoint);
        for (int later = checkpoints.size() - 1; later >= index; later--) {
            checkpoints.get(later).undo();
        }
        checkpoints.subList(index + 1, checkpoints.size()).clear();
        followed.forEach((serial, tracked) -> {
            if (isBetween(serial, checkpoint.nextSerial, nextSerial)) {
                tracked.object = null;
            }
        });
        setCounters(checkpoint);
        awaitNext();
        beginEpoch();
    }

    private void setCounters(Checkpoint checkpoint) {
        nextSerial = checkpoint.nextSerial;
        checkpoint.restoreOwner.run();
    }

    /** Restores the checkpoint before the latest, and gives the redo log from there to the latest. */
    public RedoLog retreat() {
        Checkpoint latest = checkpoints.get(checkpoints.size() - 1);
        Checkpoint earlier = checkpoints.get(checkpoints.size() - 2);
        restore(latest);
        Checkpoint end = new Checkpoint(nextSerial, latest.restoreOwner);
        earlier.saved.forEach((object, old) -> {
            SavedState state = capture(object);
            state.keepPagesOf(old);
            end.add(object, state);
        });
        restore(earlier);
        return new RedoLog(end);
    }

    /** Applies a redo log that starts at the latest checkpoint, once. Gives a checkpoint at its end. */
    public Checkpoint advance(RedoLog redo) {
        Checkpoint start = checkpoints.get(checkpoints.size() - 1);
        restore(start);
        nextSerial = redo.end.nextSerial;
        redo.end.saved.forEach((object, state) -> {
            if (existedAt(start, object)) {
                saveIn(start, object).keepPagesOf(state);
            }
        });
        redo.end.undo();
        setCounters(redo.end);
        if (followed.keySet().stream().anyMatch(serial -> isBetween(serial, start.nextSerial, nextSerial))) {
            forEachReachable(object -> {
                TrackedObject tracked = followed.get(object.serialNumber());
                if (tracked != null && tracked.object == null) {
                    tracked.object = object;
                }
            });
        }
        awaitNext();
        return checkpoint();
    }

    /** Gives up the way back to this checkpoint; the others stay valid. */
    public void release(Checkpoint checkpoint) {
        int index = indexOf(checkpoint);
        checkpoints.remove(index);
        if (index > 0) {
            Checkpoint earlier = checkpoints.get(index - 1);
            earlier.absorb(checkpoint, object -> existedAt(earlier, object));
        }
    }

    /** Whether anything has changed since the last checkpoint but the running fiber and the collector's own state. */
    public boolean hasChanged() {
        return checkpoints.get(checkpoints.size() - 1).saved.keySet().stream()
                .anyMatch(object -> !object.equals(owner.runningStack())
                        && !object.equals(owner.collectorState())
                        && !object.equals(counter));
    }

    /** Keeps track of an object across rewinds. The owner is told whenever a replay makes it. */
    public TrackedObject follow(HeapObject object) {
        // What an undone evaluation has made is in no replay, and its number will be another's.
        boolean undone = !wrapped && isToCome(object.serialNumber());
        TrackedObject tracked =
                undone ? null : followed.computeIfAbsent(object.serialNumber(), serial -> new TrackedObject(object));
        return tracked != null && object.equals(tracked.object) ? tracked : new TrackedObject(object);
    }

    /** The followed objects that have yet to be made again. */
    public List<TrackedObject> unborn() {
        return followed.entrySet().stream()
                .filter(entry -> entry.getValue().object == null && isToCome(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private boolean isToCome(int serial) {
        return wrapped || Integer.compareUnsigned(serial, nextSerial) >= 0;
    }

    /** Ends the wait for objects of a future that will not come. */
    public void giveUp(List<TrackedObject> lost) {
        lost.forEach(tracked -> tracked.object = null);
        followed.values().removeAll(lost);
        awaitNext();
    }

    /** Lets go of all the followed objects, for a debugger that leaves. */
    public void followNothing() {
        giveUp(List.copyOf(followed.values()));
    }

    void born(HeapObject object) {
        Objects.requireNonNull(followed.get(awaited)).object = object;
        awaitNext();
        owner.onBirth(object);
    }

    private void awaitNext() {
        awaited = 0;
        followed.forEach((serial, tracked) -> {
            if (tracked.object == null && (awaited == 0 || isBetween(serial, nextSerial, awaited))) {
                awaited = serial;
            }
        });
    }

    private boolean existedAt(Checkpoint checkpoint, HeapObject object) {
        return wrapped || !isMadeSince(checkpoint, object);
    }

    boolean isMadeSince(Checkpoint checkpoint, HeapObject object) {
        return isBetween(object.serialNumber(), checkpoint.nextSerial, nextSerial);
    }

    private static boolean isBetween(int serial, int first, int end) {
        return Integer.compareUnsigned(serial - first, end - first) < 0;
    }

    /** Has the owner told of every change to these objects, and to no others. */
    public void watch(Set<HeapObject> objects) {
        watched = Set.copyOf(objects);
        watching = !watched.isEmpty();
        watched.forEach(object -> object.epoch = NO_EPOCH);
    }

    /** Whether the owner may be told of a write or a birth. */
    public boolean isObserved() {
        return watching || awaited != 0;
    }

    /** The slow path of the write check. An object that is saved by the page may take it at every write. */
    SavedState save(HeapObject object, int from, int to, int index) {
        boolean isLogged = !counting || counter.willWrite(object, from, to);
        Checkpoint last = checkpoints.isEmpty() ? null : checkpoints.get(checkpoints.size() - 1);
        SavedState state = last != null && existedAt(last, object) ? saveIn(last, object) : SavedState.NOTHING;
        if (watching && watched.contains(object)) {
            owner.onWrite(object, index);
        } else if (state.tryToComplete() && isLogged) {
            object.epoch = epoch;
        }
        return state;
    }

    private SavedState saveIn(Checkpoint checkpoint, HeapObject object) {
        SavedState state = checkpoint.stateOf(object);
        if (state == null) {
            state = capture(object);
            checkpoint.add(object, state);
        }
        return state;
    }

    private SavedState capture(HeapObject object) {
        object.traceMemory(gatherer);
        Object[] held = holdings.toArray();
        holdings.clear();
        return new SavedState(object.snapshot(), held, object.contentBytes(), object.largeArrays());
    }

    private void gather(@Nullable Object value) {
        if (takesMemory(value)) {
            holdings.add(value);
        }
    }

    /** Whether a value that {@link HeapObject#traceMemory} gives has memory of its own. */
    boolean takesMemory(@Nullable Object value) {
        return value != null && owner.storageOf(value) != null;
    }

    List<Checkpoint> checkpoints() {
        return checkpoints;
    }

    int newSerial() {
        if (nextSerial % OBJECTS_BETWEEN_MEMORY_CHECKS == 0) {
            wrapped |= nextSerial == 0;
            nextSerial++;
            owner.requireRoom();
        }
        return nextSerial++;
    }

    /** Makes an object that no script can come to see, without using up a number or passing for the one that has it. */
    public <T extends HeapObject> T unnumbered(Supplier<T> maker) {
        int serial = nextSerial;
        int followedSerial = awaited;
        boolean wasCounting = counting;
        awaited = 0;
        counting = false;
        try {
            return maker.get();
        } finally {
            nextSerial = serial;
            awaited = followedSerial;
            counting = wasCounting;
        }
    }

    private void beginEpoch() {
        epoch++;
        // Instructions write registers without a check, so the running fiber is saved ahead of them.
        owner.runningStack().willChange();
    }

    private int indexOf(Checkpoint checkpoint) {
        int index = checkpoints.lastIndexOf(checkpoint);
        if (index < 0) {
            throw new IllegalArgumentException("the checkpoint is no longer valid");
        }
        return index;
    }
}
