package nuthatch.vm.runtime;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.SavedState;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * Values by key: what tables and classes have in common. Keys are compared without their frozen bit, and by type, so 1
 * and 1.0 are two.
 *
 * <p>To visit every entry: {@code for (int at = next(0); at >= 0; at = next(at + 1))}.
 */
public abstract sealed class Dictionary extends Keyed permits Table, ScriptClass {
    private static final Keys NO_KEYS = new Keys(0).share();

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

    /** The first position from this one on that has an entry, or -1. */
    public final int next(int position) {
        if (heap().iterationSeed() == 0) {
            int index = keys.next(position);
            return index < keys.end() ? index : -1;
        }
        for (int at = position; at < shuffleSize(); at++) {
            int index = indexAt(at);
            if (index < keys.end() && keys.at(index) != null) {
                return at;
            }
        }
        return -1;
    }

    public final Object keyAt(int position) {
        return Objects.requireNonNull(keys.at(indexAt(position)));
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

    final int indexAt(int position) {
        long seed = heap().iterationSeed();
        if (seed == 0) {
            return position;
        }
        // An odd stride visits every index below a power of two once.
        long mixed = (seed + hashCode()) * 0x9E3779B97F4A7C15L;
        return (position * ((int) (mixed >>> 40) | 1) + (int) (mixed >>> 20)) & (shuffleSize() - 1);
    }

    private int shuffleSize() {
        return Integer.highestOneBit(Math.max(capacity(), 1)) << 1;
    }

    /** Adds a plain key that is not there, and gives the index for its value. */
    final int add(Object key) {
        SavedState saved = willChangePart();
        if (keys.end() == keys.capacity()) {
            rebuild(Math.max(4, keys.size() * 2));
        } else {
            keys = keys.unshared();
        }
        return keys.add(key, saved);
    }

    /** Closes the gaps that removed keys have left, and makes room. */
    private void rebuild(int capacity) {
        Keys rebuilt = new Keys(capacity);
        if (capacity > capacity()) {
            setCapacity(capacity);
        }
        for (int index = keys.next(0); index < keys.end(); index = keys.next(index + 1)) {
            if (rebuilt.add(Objects.requireNonNull(keys.at(index))) != index) {
                copyFrom(this, index, rebuilt.end() - 1, 1);
            }
        }
        if (capacity < capacity()) {
            setCapacity(capacity);
        }
        clearRange(rebuilt.end(), capacity);
        keys = rebuilt;
    }

    final void removeAll() {
        willChange();
        keys = NO_KEYS;
        setCapacity(0);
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
    protected void trace(Tracer tracer) {
        super.trace(tracer);
        for (int index = keys.next(0); index < keys.end(); index = keys.next(index + 1)) {
            tracer.visit(keys.at(index));
        }
    }
}
