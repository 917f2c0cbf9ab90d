package nuthatch.vm.heap;

import static nuthatch.vm.heap.Allowance.STRING_BYTES;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Estimates the memory that values take with all that they refer to. It counts a thing once. */
final class SizeEstimator implements Tracer {

    private static final int BOX_BYTES = 16;

    /** The size of a region of G1, Java's usual collector: about a 2048th of the heap, as a power of two. */
    private static final long REGION_BYTES = Math.max(
            1 << 20, Math.min(32 << 20, Long.highestOneBit(Runtime.getRuntime().maxMemory() / 1024 - 1)));

    private final HeapOwner owner;
    private final int mark;
    private final Predicate<HeapObject> counts;
    private final int longString;

    /** Those that cannot be marked. */
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private final ArrayDeque<Object> pending = new ArrayDeque<>();
    private long bytes;
    private int objects;

    /**
     * It neither counts nor looks into an object that fails the test. It counts a string that is shorter than the long
     * one each time that it meets it, which is far quicker than knowing it again.
     */
    SizeEstimator(Heap heap, Predicate<HeapObject> counts, int longString) {
        this.counts = counts;
        this.longString = longString;
        owner = heap.owner;
        mark = heap.marker().newMark();
    }

    static int elementBytes(Object array) {
        return array instanceof byte[] ? Byte.BYTES : array instanceof long[] ? Long.BYTES : Heap.REFERENCE_BYTES;
    }

    /** An array of half a region or more takes whole regions. */
    private static long room(long arrayBytes) {
        return arrayBytes < REGION_BYTES / 2 ? arrayBytes : (arrayBytes / REGION_BYTES + 1) * REGION_BYTES;
    }

    @Override
    public void visit(@Nullable Object value) {
        Object storage = claim(value);
        if (storage instanceof String text) {
            objects++;
            bytes += STRING_BYTES + room(text.length());
        } else if (storage instanceof StringBuilder buffer) {
            bytes += STRING_BYTES + room(buffer.capacity());
        } else if (storage instanceof Number) {
            bytes += BOX_BYTES;
        } else if (storage != null) {
            pending.push(storage);
        }
    }

    /** Leaves a value out from now on, without looking into it. */
    void exclude(@Nullable Object value) {
        if (!(value instanceof HeapObject)) {
            var unused = claim(value);
        }
    }

    /** The thing that takes a value's memory, or null if there is none or it has been met before. */
    private @Nullable Object claim(@Nullable Object traced) {
        Object value = traced == null ? null : owner.storageOf(traced);
        if (value == null) {
            return null;
        } else if (value instanceof HeapObject object) {
            boolean fresh = object.mark != mark && counts.test(object);
            object.mark = mark;
            return fresh ? object : null;
        } else if (value instanceof SharedStorage shared) {
            boolean fresh = shared.mark != mark;
            shared.mark = mark;
            return fresh ? shared : null;
        }
        boolean small = value instanceof Number || (value instanceof String text && text.length() < longString);
        return small || seen.add(value) ? value : null;
    }

    void add(long more) {
        bytes += more;
    }

    /** The bytes of all that it has visited since this was last asked. */
    long take() {
        while (!pending.isEmpty()) {
            open(pending.pop());
        }
        long taken = bytes;
        bytes = 0;
        return taken;
    }

    /** How many objects and strings it has counted in all. */
    int objects() {
        return objects;
    }

    private void open(Object storage) {
        if (storage instanceof HeapObject object) {
            objects++;
            bytes += object.footprint();
            object.traceMemory(this);
            object.largeArrays().forEach(this::visit);
        } else if (storage instanceof SharedStorage shared) {
            bytes += shared.footprint();
            shared.traceMemory(this);
        } else if (storage instanceof Footprint data) {
            bytes += data.bytes();
        } else if (storage.getClass().isArray()) {
            bytes += room((long) elementBytes(storage) * Array.getLength(storage));
            if (storage instanceof Object[] values) {
                for (Object value : values) {
                    visit(value);
                }
            }
        }
    }
}
