package nuthatch.vm.heap;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The reference count of each object that has one above zero. The counts lie here rather than in the objects, so that a
 * checkpoint saves a few pages of them instead of every object whose count changes.
 */
final class CountTable extends HeapObject {
    private static final int FIRST_CAPACITY = 16;

    /** Objects that are made together mostly die together, so runs of this many stay side by side. */
    private static final int RUN = 4;

    // Open addressing with linear probing, at most half full.
    private @Nullable HeapObject[] objects = new HeapObject[FIRST_CAPACITY];
    private int[] counts = new int[FIRST_CAPACITY];
    private int size;

    CountTable(Heap heap) {
        super(heap);
    }

    boolean contains(HeapObject object) {
        return objects[find(object)] != null;
    }

    Stream<HeapObject> objects() {
        return Arrays.stream(objects).filter(Objects::nonNull);
    }

    /** Counts one more reference, and says whether it is the first. */
    boolean increment(HeapObject object) {
        int index = find(object);
        int count = counts[index];
        set(index, object, count + 1);
        if (count == 0 && ++size > objects.length / 2) {
            resize(objects.length * 2);
        }
        return count == 0;
    }

    /** Counts one less, and says whether it was the last. An object that is not there is ignored. */
    boolean decrement(HeapObject object) {
        int index = find(object);
        int count = counts[index];
        if (count == 1) {
            removeAt(index);
        } else if (count > 1) {
            set(index, object, count - 1);
        }
        return count == 1;
    }

    /** Drops an object that is there, whatever its count. */
    void remove(HeapObject object) {
        removeAt(find(object));
    }

    /** The index of an object, or the free one at which it belongs. */
    private int find(HeapObject object) {
        int index = home(object);
        while (objects[index] != null && !object.equals(objects[index])) {
            index = (index + 1) & (objects.length - 1);
        }
        return index;
    }

    private int home(HeapObject object) {
        int serial = object.serialNumber();
        int scattered = ((serial & -RUN) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(objects.length - 1);
        return scattered ^ (serial & (RUN - 1));
    }

    /** Closes the gap with the later objects that have been pushed past it. */
    private void removeAt(int index) {
        int mask = objects.length - 1;
        int gap = index;
        HeapObject later;
        for (int at = (gap + 1) & mask; (later = objects[at]) != null; at = (at + 1) & mask) {
            if (((at - home(later)) & mask) >= ((at - gap) & mask)) {
                set(gap, later, counts[at]);
                gap = at;
            }
        }
        set(gap, null, 0);
        if (--size < objects.length / 16) {
            resize(objects.length / 2);
        }
    }

    private void set(int index, @Nullable HeapObject object, int count) {
        SavedState saved = willChangePart();
        saved.keep(counts, index, index + 1);
        counts[index] = count;
        if (object == null || !object.equals(objects[index])) {
            saved.keep(objects, index, index + 1);
            objects[index] = object;
        }
    }

    private void resize(int capacity) {
        @Nullable HeapObject[] oldObjects = objects;
        int[] oldCounts = counts;
        // Both are made before either is kept, in case memory runs out.
        int[] newCounts = new int[capacity];
        objects = new HeapObject[capacity];
        counts = newCounts;
        for (int old = 0; old < oldObjects.length; old++) {
            HeapObject object = oldObjects[old];
            if (object != null) {
                int index = find(object);
                objects[index] = object;
                counts[index] = oldCounts[old];
            }
        }
    }

    @Override
    protected Runnable snapshot() {
        @Nullable HeapObject[] oldObjects = objects;
        int[] oldCounts = counts;
        int oldSize = size;
        return () -> {
            objects = oldObjects;
            counts = oldCounts;
            size = oldSize;
        };
    }

    @Override
    protected List<Object> largeArrays() {
        return List.of(objects, counts);
    }

    @Override
    protected void trace(Tracer tracer) {
        // Being counted keeps nothing alive.
    }
}
