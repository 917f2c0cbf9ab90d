package nuthatch.vm.heap;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** The state that one object had at a checkpoint. Its large arrays are not copied, but kept by the page. */
public final class SavedState {
    /** An array of this many elements is large. */
    public static final int LARGE_ARRAY = 1024;

    /** What keeping one object's state costs besides its contents. */
    private static final int ENTRY_BYTES = 208;

    private static final int WRITES_BETWEEN_TRIES = 256;

    /** So many can be copied in the time that the write check's slow path takes. */
    private static final int BYTES_COPIED_PER_WRITE = 64;

    private static final int SLIGHT_BYTES = 1 << 18;

    private static final SavedPages[] NO_PAGES = {};

    /** For an object of which nothing more needs keeping. */
    public static final SavedState NOTHING = new SavedState(() -> {}, new Object[0], 0, List.of());

    private final Runnable undo;
    private final Object[] holdings;
    private final SavedPages[] paged;
    private final int contentBytes;
    private int writes;
    private boolean complete;

    /** The bytes of the dead values that this was the newest state to hold, when last measured. */
    long deadBytes;

    /** The holdings are what the state refers to. */
    SavedState(Runnable undo, Object[] holdings, long contentBytes, List<Object> largeArrays) {
        this.undo = undo;
        this.holdings = holdings;
        this.contentBytes = (int) contentBytes;
        paged = largeArrays.isEmpty()
                ? NO_PAGES
                : largeArrays.stream().map(SavedPages::new).toArray(SavedPages[]::new);
        complete = largeArrays.isEmpty();
    }

    /**
     * Call it before writing to one of the object's arrays from one index up to another. It ignores an array that is
     * small, or that the object has got since the checkpoint.
     */
    public void keep(Object array, int from, int to) {
        for (SavedPages pages : paged) {
            if (pages.array == array) {
                pages.keep(from, to);
            }
        }
    }

    boolean isPaged() {
        return paged.length > 0;
    }

    /**
     * Called before a write; says whether the object can change from now on without this being told. Once its writes
     * have taken as long as a copy would, and that wastes little, it keeps all pages.
     */
    boolean tryToComplete() {
        if (!complete && ++writes % WRITES_BETWEEN_TRIES == 0) {
            long whole = Arrays.stream(paged).mapToLong(SavedPages::wholeBytes).sum();
            complete = whole <= (long) writes * BYTES_COPIED_PER_WRITE && whole <= 4 * bytes() + SLIGHT_BYTES;
            if (complete) {
                Arrays.stream(paged).forEach(SavedPages::keepAll);
            }
        }
        return complete;
    }

    /** Takes over the pages that it lacks from another state of the same object. */
    void absorb(SavedState other) {
        match(other, SavedPages::absorb);
    }

    /** Keeps, as they are now, the pages that another state of the same object has kept. */
    void keepPagesOf(SavedState other) {
        match(other, SavedPages::keepSame);
    }

    private void match(SavedState other, BiConsumer<SavedPages, SavedPages> action) {
        for (SavedPages own : paged) {
            for (SavedPages others : other.paged) {
                if (own.array == others.array) {
                    action.accept(own, others);
                }
            }
        }
    }

    void restore() {
        undo.run();
        for (SavedPages pages : paged) {
            pages.restore();
        }
    }

    /** Without the values that it refers to. */
    long bytes() {
        long bytes = ENTRY_BYTES + contentBytes + (long) Heap.REFERENCE_BYTES * holdings.length;
        for (SavedPages pages : paged) {
            bytes += pages.bytes();
        }
        return bytes;
    }

    /** Passes on all that this keeps in memory. */
    void traceOld(Tracer tracer) {
        for (Object held : holdings) {
            tracer.visit(held);
        }
        for (SavedPages pages : paged) {
            tracer.visit(pages.array);
            pages.traceOld(tracer);
        }
    }

    /** Gives an estimator what its object may have gained since. */
    void measureGains(HeapObject object, SizeEstimator estimator) {
        estimator.add(Math.max(0, object.contentBytes() - contentBytes));
        int[] next = {0};
        object.traceMemory(value -> {
            if (object.heap().takesMemory(value) && (next[0] == holdings.length || holdings[next[0]++] != value)) {
                estimator.visit(value);
            }
        });
        object.largeArrays().forEach(estimator::visit);
        for (SavedPages pages : paged) {
            pages.traceNew(estimator);
        }
    }
}
