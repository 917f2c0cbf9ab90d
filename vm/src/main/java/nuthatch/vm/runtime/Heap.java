package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Numbers a VM's objects and keeps its checkpoints. The heap is never copied: an object is saved on its first change
 * after a checkpoint and restored in place, so identities survive.
 */
public final class Heap {
    static final int NO_INDEX = -1;

    /** That of a watched object, so that it fails every write check. */
    private static final int NO_EPOCH = -1;

    private static final int OBJECTS_BETWEEN_MEMORY_CHECKS = 1 << 15;

    private final Vm vm;
    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private Set<HeapObject> watched = Set.of();
    int nextSerial = 1;
    int epoch;

    /** Zero for insertion order. */
    long iterationSeed;

    Heap(Vm vm) {
        this.vm = vm;
    }

    /** Shuffles the order in which tables iterate, to expose scripts that rely on one. Zero turns that off. */
    public void setIterationSeed(long seed) {
        iterationSeed = seed;
    }

    public Checkpoint checkpoint() {
        Checkpoint checkpoint = new Checkpoint(nextSerial, vm.ticker().now(), vm.running);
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
            checkpoints.get(later).saved.values().forEach(Runnable::run);
        }
        checkpoints.subList(index + 1, checkpoints.size()).clear();
        checkpoint.saved.clear();
        nextSerial = checkpoint.nextSerial;
        vm.ticker().now = checkpoint.ticks;
        vm.running = checkpoint.running;
        beginEpoch();
    }

    /** Gives up the way back to this checkpoint; the others stay valid. */
    public void release(Checkpoint checkpoint) {
        int index = indexOf(checkpoint);
        checkpoints.remove(index);
        if (index > 0) {
            checkpoint.saved.forEach(checkpoints.get(index - 1).saved::putIfAbsent);
        }
    }

    /** Has the {@link Debugger} told of every change to these objects, and to no others. */
    public void watch(Set<HeapObject> objects) {
        watched = Set.copyOf(objects);
        watched.forEach(object -> object.epoch = NO_EPOCH);
    }

    /** The slow path of the write check. */
    void save(HeapObject object, int index) {
        if (!checkpoints.isEmpty()) {
            checkpoints.get(checkpoints.size() - 1).saved.computeIfAbsent(object, HeapObject::snapshot);
        }
        if (watched.contains(object)) {
            vm.debugging().writing(object, index == NO_INDEX ? null : ((Container) object).keyOf(index));
        } else {
            object.epoch = epoch;
        }
    }

    int newSerial() {
        if (nextSerial % OBJECTS_BETWEEN_MEMORY_CHECKS == 0) {
            nextSerial++;
            MemoryReserve.requireRoom();
        }
        return nextSerial++;
    }

    Collector collector() {
        return vm.collector();
    }

    private void beginEpoch() {
        epoch++;
        // Instructions write registers without a check, so the running fiber is saved ahead of them.
        vm.running.willChange();
    }

    private int indexOf(Checkpoint checkpoint) {
        int index = checkpoints.lastIndexOf(checkpoint);
        if (index < 0) {
            throw new IllegalArgumentException("the checkpoint is no longer valid");
        }
        return index;
    }
}
