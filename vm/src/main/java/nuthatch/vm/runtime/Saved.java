package nuthatch.vm.runtime;

import java.util.List;
import java.util.function.BiConsumer;

/** The state that one object had at a checkpoint. Its large arrays are not copied, but kept by the page. */
public final class Saved {
    /** What keeping one object's state costs besides its contents. */
    private static final int ENTRY_BYTES = 200;

    private static final Pages[] NO_PAGES = {};

    /** For an object of which nothing more needs keeping. */
    static final Saved NOTHING = new Saved(() -> {}, new Object[0], 0, List.of());

    private final Runnable undo;
    private final Object[] holdings;
    private final Pages[] paged;
    private final int contentBytes;

    /** The bytes of the dead values that this was the newest state to hold, when last weighed. */
    long deadBytes;

    /** The holdings are what the state refers to. */
    Saved(Runnable undo, Object[] holdings, long contentBytes, List<Object> largeArrays) {
        this.undo = undo;
        this.holdings = holdings;
        this.contentBytes = (int) contentBytes;
        paged = largeArrays.isEmpty()
                ? NO_PAGES
                : largeArrays.stream().map(Pages::new).toArray(Pages[]::new);
    }

    /**
     * Call it before writing to one of the object's arrays from one index up to another. It ignores an array that is
     * small, or that the object has got since the checkpoint.
     */
    public void keep(Object array, int from, int to) {
        for (Pages pages : paged) {
            if (pages.array == array) {
                pages.keep(from, to);
            }
        }
    }

    /** Whether the object can change further without this being told. */
    boolean isComplete() {
        return paged.length == 0;
    }

    /** Takes over the pages that it lacks from another state of the same object. */
    void absorb(Saved other) {
        match(other, Pages::absorb);
    }

    /** Keeps, as they are now, the pages that another state of the same object has kept. */
    void keepPagesOf(Saved other) {
        match(other, Pages::keepSame);
    }

    private void match(Saved other, BiConsumer<Pages, Pages> action) {
        for (Pages own : paged) {
            for (Pages others : other.paged) {
                if (own.array == others.array) {
                    action.accept(own, others);
                }
            }
        }
    }

    void restore() {
        undo.run();
        for (Pages pages : paged) {
            pages.restore();
        }
    }

    /** Without the values that it refers to. */
    long bytes() {
        long bytes = ENTRY_BYTES + contentBytes + (long) Scale.REFERENCE_BYTES * holdings.length;
        for (Pages pages : paged) {
            bytes += pages.bytes();
        }
        return bytes;
    }

    /** Passes on all that this keeps in memory. */
    void traceOld(Tracer tracer) {
        for (Object held : holdings) {
            tracer.visit(held);
        }
        for (Pages pages : paged) {
            tracer.visit(pages.array);
            pages.traceOld(tracer);
        }
    }

    /** Puts on a scale what its object may have gained since. */
    void weighGains(HeapObject object, Scale scale) {
        scale.add(Math.max(0, object.contentBytes() - contentBytes));
        object.traceMemory(scale);
        object.largeArrays().forEach(scale::visit);
        for (Pages pages : paged) {
            pages.traceNew(scale);
        }
    }
}
