package nuthatch.vm.heap;

import java.util.List;
import java.util.function.Consumer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * A value with identity, or a part of the VM's state that a checkpoint must cover.
 *
 * <p>Every method that changes one calls {@link #willChange} first.
 *
 * <p>The kinds that scripts make by the million have no final fields: on ARM, a constructor that sets one ends in a
 * full memory fence, which costs more than the rest of the allocation. A VM has one thread and needs no such fence.
 */
public abstract class HeapObject {
    /** The {@link #slotCount} of an object that has none by its nature. */
    protected static final int NO_SLOTS = -1;

    /** Stands, as the slot before the first, for all that an object refers to from outside its slots. */
    protected static final int LINKS = -1;

    /** An end that no slot reaches. */
    protected static final int ALL_SLOTS = Integer.MAX_VALUE;

    private static final int OBJECT_BYTES = 80;

    private Heap heap;
    private int serial;

    /** The heap's epoch when this was made or last saved. */
    int epoch;

    /** The last trace that reached this. */
    int mark;

    @SuppressWarnings("this-escape") // The heap and the debugger only note which object it is.
    protected HeapObject(Heap heap) {
        heap.allowance().spend(OBJECT_BYTES);
        this.heap = heap;
        this.serial = heap.newSerial();
        this.epoch = heap.epoch;
        if (serial == heap.awaited) {
            heap.born(this);
        }
        if (heap.counting) {
            heap.referenceCounter().born(this);
        }
    }

    public final Heap heap() {
        return heap;
    }

    /** State that scripts never hold as a value leaves this as it is. */
    public Type type() {
        return Type.USERDATA;
    }

    /**
     * Captures the present state, but for the contents of {@link #largeArrays}. Running the result puts it back; it is
     * run at most once.
     */
    protected abstract Runnable snapshot();

    /** Roughly what a {@link #snapshot} takes, if that grows with the contents. */
    protected long contentBytes() {
        return 0;
    }

    /** The Java arrays that a snapshot only refers to. Each write to one follows a {@link #willChangePart}. */
    protected List<Object> largeArrays() {
        return List.of();
    }

    /** Roughly the memory that this takes, without its large arrays. */
    protected long footprint() {
        return OBJECT_BYTES + contentBytes();
    }

    /** Passes on every value that this keeps alive. That must not change without a write check. */
    protected abstract void trace(Tracer tracer);

    /** How many slots it has, if each write to one is preceded by a {@link #saveBeforeWrite} that names it. */
    protected int slotCount() {
        return NO_SLOTS;
    }

    /** Traces the slots from one up to another, as far as they exist. The first may be {@link #LINKS}. */
    protected void traceSlots(int from, int to, Tracer tracer) {
        trace(tracer);
    }

    /** Passes on the objects whose trace reads from this one, and so changes with it. */
    protected void forEachAlias(Consumer<HeapObject> action) {}

    /** Passes on all that this keeps in Java's memory, alive or not, but for what its large arrays hold. */
    protected void traceMemory(Tracer tracer) {
        trace(tracer);
    }

    /** The write check: saves this on its first change after a checkpoint. */
    public final void willChange() {
        if (epoch != heap.epoch) {
            heap.save(this, 0, 0, Heap.NO_INDEX);
        }
    }

    /** The same check, before a write to what may be a large array. The result is to be told which part. */
    protected final SavedState willChangePart() {
        return epoch == heap.epoch ? SavedState.NOTHING : heap.save(this, 0, 0, Heap.NO_INDEX);
    }

    /** Whether the write check fails, for a subclass that then calls {@link #saveBeforeWrite} itself. */
    protected final boolean needsSaving() {
        return epoch != heap.epoch;
    }

    /**
     * The slow path of the write check, before a write to the slots from one up to another. The index is that of the one value to be written, or {@link Heap#NO_INDEX}.
     */
    protected final SavedState saveBeforeWrite(int from, int to, int index) {
        return heap.save(this, from, to, index);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Its place in the order of allocation. That is the same in every run, so it identifies the object in a replay. */
    public final int serialNumber() {
        return serial;
    }

    /** Unlike Java's identity hash, this is the same in every run. */
    @Override
    public final int hashCode() {
        return serial;
    }
}
