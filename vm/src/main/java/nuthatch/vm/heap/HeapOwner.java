package nuthatch.vm.heap;

import org.jspecify.annotations.Nullable;

/** What a {@link Heap} needs to know of the VM that it serves, and what it tells it. */
public interface HeapOwner {
    /**
     * Captures the state that is in no heap object, such as the time. Running the result puts it back, as often as
     * wanted.
     */
    Runnable snapshot();

    /** Passes on the objects that are always alive. */
    void traceRoots(Tracer tracer);

    /** The stack that is in use. It is written without a write check, so it is saved at each checkpoint. */
    HeapObject runningStack();

    /** The state of the garbage collector. It is no root, but takes memory, and it changes when scripts merely read. */
    HeapObject collectorState();

    /** What a traced value refers to, without any mark that the reference carries. */
    Object referent(Object value);

    /** The Java object that takes the memory of a traced value, or null if it takes none of its own. */
    @Nullable
    Object storageOf(Object value);

    /** Called now and then as objects are made. It throws an {@link OutOfMemoryError} to stop that. */
    void requireRoom();

    /** The {@link Allowance} does not cover so many more bytes. This grants another, or throws to refuse them. */
    void onAllowanceSpent(long wanted);

    /** A {@linkplain Heap#watch watched} object is about to change, at one index or at {@link Heap#NO_INDEX}. */
    void onWrite(HeapObject object, int index);

    /** The {@link ReferenceCounter} wants an update, as soon as all that is alive can be traced. */
    void askForUpdate();

    /** The {@link ReferenceCounter} has found that an object has lost its last reference. */
    void onRelease(HeapObject object);

    /** A replay is making a {@linkplain Heap#follow followed} object again. */
    void onBirth(HeapObject object);
}
