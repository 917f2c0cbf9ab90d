package nuthatch.vm.runtime;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.IterationOrder;
import nuthatch.vm.heap.SavedState;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * Values by key: what tables and classes have in common. Keys are compared without their frozen bit, and by type, so 1
 * and 1.0 are two.
 *
 * <p>To visit every entry as a script does: {@code for (int at = next(0); at >= 0; at = next(at + 1))}.
 */
public abstract sealed class Dictionary extends Keyed permits Table, ScriptClass {
    private static final int KEY_BYTES = 24;
    private static final Keys NO_KEYS = new Keys(0, 1).share();

    Dictionary(Heap heap) {
        super(heap, NO_KEYS);
    }

    Dictionary(Heap heap, Keys keys) {
        super(heap, keys);
    }

    Dictionary(Dictionary original) {
        super(original);
    }

    public final int size() {
        return keys.size();
    }

    public final boolean contains(Object key) {
        return keys.find(Values.plain(key)) >= 0;
    }

    /** The value of a key, read through a weak reference, or null if there is no such key. */
    public final @Nullable Object get(Object key) {
        int index = keys.find(Values.plain(key));
        return index < 0 ? null : entry(index);
    }

    /** The value as stored, which may be a weak reference, or null if there is no such key. */
    public final @Nullable Object getRaw(Object key) {
        int index = keys.find(Values.plain(key));
        return index < 0 ? null : readRaw(index);
    }

    /** The first position from this one on that has an entry, or -1. Positions follow the heap's {@link IterationOrder}. */
    public final int next(int position) {
        IterationOrder order = heap().iterationOrder();
        if (order.byInsertion() || keys.size() == 0) {
            int index = keys.next(position);
            return index < keys.end() ? index : -1;
        } else if (order.shuffle() == 0) {
            return keys.layout().next(position);
        }
        for (int at = position; at < keys.nodeCount(); at++) {
            if (indexAt(at) >= 0) {
                return at;
            }
        }
        return -1;
    }

    /** The position of every entry, in the order that they would have without a shuffle. */
    public final IntStream unshuffledPositions() {
        int shuffle = heap().iterationOrder().shuffle() & (keys.nodeCount() - 1);
        return shuffle == 0
                ? IntStream.iterate(next(0), at -> at >= 0, at -> next(at + 1))
                : IntStream.range(0, keys.nodeCount())
                        .map(node -> node ^ shuffle)
                        .filter(at -> indexAt(at) >= 0);
    }

    /** The keys, oldest first, which is a steadier order for a view. Keys may be removed meanwhile, but not added. */
    public final Stream<Object> keysInInsertionOrder() {
        return IntStream.iterate(keys.next(0), index -> index < keys.end(), index -> keys.next(index + 1))
                .mapToObj(index -> Objects.requireNonNull(keys.at(index)));
    }

    public final Object keyAt(int position) {
        return Objects.requireNonNull(keys.at(indexAt(position)));
    }

    /** The key as a script gets it back: frozen if it was so when its slot was made. */
    public final Object keyAsAddedAt(int position) {
        return keys.asAdded(indexAt(position));
    }

    public final Object valueAt(int position) {
        return entry(indexAt(position));
    }

    /** The value as stored, which may be a weak reference. */
    public final Object rawValueAt(int position) {
        return readRaw(indexAt(position));
    }

    Object entry(int index) {
        return read(index);
    }

    /** The index of the entry at a position, or -1. */
    final int indexAt(int position) {
        IterationOrder order = heap().iterationOrder();
        if (order.byInsertion()) {
            return position;
        }
        HashLayout layout = keys.layout();
        return layout.entryAt((position ^ order.shuffle()) & (layout.nodeCount() - 1));
    }

    /** Adds a key that is not there, and gives the index for its value. */
    final int add(Object key) {
        if (keys.end() == keys.capacity()) {
            rebuild(Math.max(4, keys.size() * 2));
        }
        SavedState saved = willChangeSlots(keys.end(), keys.end() + 1);
        keys = keys.unshared();
        return keys.add(key, saved);
    }

    /** Closes the gaps that removed keys have left, and makes room. */
    private void rebuild(int capacity) {
        heap().allowance().spend((long) KEY_BYTES * Math.max(0, capacity - capacity()));
        Keys rebuilt = keys.compacted(capacity);
        if (capacity > capacity()) {
            setCapacity(capacity);
        }
        copyCompacted(this);
        if (capacity < capacity()) {
            setCapacity(capacity);
        }
        clearRange(rebuilt.end(), capacity);
        keys = rebuilt;
    }

    /** Copies the values of a dictionary, which may be this one, to the first indices. */
    final void copyCompacted(Dictionary source) {
        Keys held = source.keys;
        int to = 0;
        for (int from = held.next(0); from < held.end(); ) {
            int end = from + 1;
            while (end < held.end() && held.at(end) != null) {
                end++;
            }
            if (from != to || !equals(source)) {
                copyFrom(source, from, to, end - from);
            }
            to += end - from;
            from = held.next(end);
        }
    }

    /** Leaves it empty, as a table of Quirrel's with so many nodes. */
    final void removeAll(int nodes) {
        setCapacity(0);
        keys = new Keys(0, nodes);
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        Keys oldKeys = pagesKeys() ? keys : keys.share();
        Runnable counts = pagesKeys() ? keys.pin() : () -> {};
        return () -> {
            contents.run();
            keys = oldKeys;
            counts.run();
        };
    }

    /** A class's keys must be free to be shared, for the inline caches. */
    private boolean pagesKeys() {
        return isLarge() && !keys.isShared() && this instanceof Table;
    }

    @Override
    protected final List<Object> largeArrays() {
        return pagesKeys()
                ? Stream.concat(super.largeArrays().stream(), keys.arrays().stream())
                        .toList()
                : super.largeArrays();
    }

    @Override
    protected final void traceSlots(int from, int to, Tracer tracer) {
        super.traceSlots(from, to, tracer);
        for (int index = Math.max(from, 0); index < Math.min(to, keys.end()); index++) {
            tracer.visit(keys.at(index));
        }
    }
}
