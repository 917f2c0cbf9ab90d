package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.SavedState;
import nuthatch.vm.heap.SharedStorage;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a table or class in the order of their insertion, each with the index of its value. Tables made by one
 * literal, and clones, share their keys until one of them adds or removes one.
 *
 * <p>A removed key leaves a gap, so that the other values stay where they are. The order in which scripts get the keys is
 * that of a {@link HashLayout}. It is worked out only when it is first needed, or before the first removal.
 */
final class Keys extends SharedStorage {
    /** Up to this many are searched in a row, without an index. */
    private static final int FEW = 8;

    private static final int LONG_GAP = 32;
    private static final int OWN_BYTES = 80;

    private @Nullable Object[] keys;

    /** Open addressing; holds a key's index plus one. */
    private int @Nullable [] buckets;

    /** For an index in a long gap, one further on that skips no key. Removed keys never return, so it stays true. */
    private int @Nullable [] shortcuts;

    /** The indices of the keys that were frozen when they were added. Adding sets the bit anew, so it is never rewound. */
    private @Nullable BitSet frozen;

    private int end;
    private int size;
    private boolean shared;

    /** Whether a checkpoint may put them back in place, so that they must stay their table's own. */
    private boolean pinned;

    /** Whether these are an instance's, and some are of native fields, which take no store without a conversion. */
    boolean hasNativeFields;

    /** How many nodes Quirrel's table had when it was made or cleared. */
    private int firstNodes;

    /** Null only while no key has ever been removed. */
    private @Nullable HashLayout layout;

    Keys(int capacity, int firstNodes) {
        this.firstNodes = firstNodes;
        keys = new Object[capacity];
        buckets = capacity <= FEW ? null : new int[Integer.highestOneBit(capacity - 1) << 2];
    }

    private Keys(Keys original) {
        keys = original.keys.clone();
        buckets = original.buckets == null ? null : original.buckets.clone();
        shortcuts = original.shortcuts == null ? null : original.shortcuts.clone();
        frozen = original.frozen == null ? null : (BitSet) original.frozen.clone();
        end = original.end;
        size = original.size;
        firstNodes = original.firstNodes;
        layout = original.layout == null ? null : new HashLayout(original.layout, keys.length);
    }

    /** The same keys in the same orders, without gaps, and with another capacity. */
    Keys compacted(int capacity) {
        Keys compact = new Keys(capacity, firstNodes);
        HashLayout renumbered = layout == null ? null : new HashLayout(layout, capacity);
        for (int index = next(0); index < end; index = next(index + 1)) {
            int entry = compact.add(asAdded(index));
            if (renumbered != null) {
                renumbered.renumber(layout(), index, entry);
            }
        }
        compact.layout = renumbered;
        return compact;
    }

    /** Working it out is no change: it follows from the keys, so no checkpoint needs to hear of it. */
    HashLayout layout() {
        if (layout == null) {
            HashLayout replayed = new HashLayout(firstNodes, keys.length);
            for (int index = 0; index < end; index++) {
                replayed.add(index, KeyHash.of(Objects.requireNonNull(keys[index]), index), SavedState.NOTHING);
            }
            layout = replayed;
        }
        return layout;
    }

    /** How many nodes Quirrel's table has now. It always keeps one free. */
    int nodeCount() {
        return layout == null ? Math.max(firstNodes, HashLayout.nodesFor(size + 1)) : layout.nodeCount();
    }

    /** These keys, or a copy if they are pinned, never to change again. */
    Keys share() {
        Keys tracked = pinned ? new Keys(this) : this;
        tracked.shared = true;
        return tracked;
    }

    /** Captures all but the contents of the {@link #arrays}. */
    Runnable pin() {
        pinned = true;
        int oldEnd = end;
        int oldSize = size;
        HashLayout oldLayout = layout;
        Runnable restoreLayout = layout == null ? () -> {} : layout.snapshot();
        return () -> {
            layout = oldLayout;
            restoreLayout.run();
            end = oldEnd;
            size = oldSize;
            shortcuts = null;
        };
    }

    /** Only for large keys. */
    List<Object> arrays() {
        List<Object> arrays = new ArrayList<>(List.of(keys, Objects.requireNonNull(buckets)));
        if (layout != null) {
            arrays.addAll(layout.arrays());
        }
        return arrays;
    }

    @Override
    protected long footprint() {
        if (keys.length >= SavedState.LARGE_ARRAY) {
            return OWN_BYTES;
        }
        return OWN_BYTES
                + (long) Heap.REFERENCE_BYTES * keys.length
                + (buckets == null ? 0L : (long) Integer.BYTES * buckets.length)
                + (layout == null ? 0L : layout.arrayBytes());
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        (keys.length >= SavedState.LARGE_ARRAY ? arrays() : Arrays.asList(keys)).forEach(tracer::visit);
    }

    /** Whether these keys will never change again. */
    boolean isShared() {
        return shared;
    }

    /** These keys, or a copy if others use them too. */
    Keys unshared() {
        return shared ? new Keys(this) : this;
    }

    int size() {
        return size;
    }

    int capacity() {
        return keys.length;
    }

    /** The first index from this one on that has a key, or at least {@link #end}. */
    int next(int from) {
        return from >= end || keys[from] != null ? from : skipGap(from);
    }

    private int skipGap(int from) {
        int index = from;
        while (index < end && keys[index] == null) {
            index = shortcuts == null ? index + 1 : Math.max(index + 1, shortcuts[index]);
        }
        if (index - from > LONG_GAP) {
            shortcuts = shortcuts == null ? new int[keys.length] : shortcuts;
            shortcuts[from] = index;
        }
        return index;
    }

    /** Whether so many have been removed that copying the rest one by one beats copying the arrays. */
    boolean isSparse() {
        return keys.length > LONG_GAP && size < keys.length / 8;
    }

    /** The index that the next key gets. */
    int end() {
        return end;
    }

    @Nullable
    Object at(int index) {
        return keys[index];
    }

    /** The key at an index, frozen if it was so when it was added. */
    Object asAdded(int index) {
        Object key = Objects.requireNonNull(keys[index]);
        return frozen != null && frozen.get(index) ? Values.freeze(key) : key;
    }

    /** The inline caches' test: is this very object the key at a remembered index? */
    boolean holds(int index, Object key) {
        return index < keys.length && keys[index] == key;
    }

    /** The index of a plain key, or -1. */
    int find(Object key) {
        if (key instanceof String string) {
            return findString(string);
        } else if (key instanceof Long integer) {
            return findInteger(integer);
        }
        if (buckets == null) {
            for (int index = 0; index < end; index++) {
                if (key.equals(keys[index])) {
                    return index;
                }
            }
            return -1;
        }
        int mask = buckets.length - 1;
        for (int bucket = spread(key.hashCode(), mask); buckets[bucket] != 0; bucket = (bucket + 1) & mask) {
            if (key.equals(keys[buckets[bucket] - 1])) {
                return buckets[bucket] - 1;
            }
        }
        return -1;
    }

    private int findString(String key) {
        int hash = key.hashCode();
        if (buckets == null) {
            for (int index = 0; index < end; index++) {
                if (same(keys[index], key, hash)) {
                    return index;
                }
            }
            return -1;
        }
        int mask = buckets.length - 1;
        for (int bucket = spread(hash, mask); buckets[bucket] != 0; bucket = (bucket + 1) & mask) {
            if (same(keys[buckets[bucket] - 1], key, hash)) {
                return buckets[bucket] - 1;
            }
        }
        return -1;
    }

    int findInteger(long key) {
        if (buckets == null) {
            for (int index = 0; index < end; index++) {
                if (keys[index] instanceof Long held && held == key) {
                    return index;
                }
            }
            return -1;
        }
        int mask = buckets.length - 1;
        for (int bucket = spread(hashOf(key), mask); buckets[bucket] != 0; bucket = (bucket + 1) & mask) {
            if (keys[buckets[bucket] - 1] instanceof Long held && held == key) {
                return buckets[bucket] - 1;
            }
        }
        return -1;
    }

    /** Adds a key that is not there, at {@link #end}, which must be below the capacity. */
    int add(Object key) {
        return add(key, SavedState.NOTHING);
    }

    /** The same, for keys that may be pinned. */
    int add(Object added, SavedState saved) {
        Object key = Values.plain(added);
        if (frozen != null || added instanceof Frozen) {
            frozen = Objects.requireNonNullElseGet(frozen, BitSet::new);
            frozen.set(end, added instanceof Frozen);
        }
        if (buckets != null) {
            int mask = buckets.length - 1;
            int bucket = spread(key instanceof Long integer ? hashOf(integer) : key.hashCode(), mask);
            while (buckets[bucket] != 0 && keys[buckets[bucket] - 1] != null) {
                bucket = (bucket + 1) & mask;
            }
            saved.keep(buckets, bucket, bucket + 1);
            buckets[bucket] = end + 1;
        }
        saved.keep(keys, end, end + 1);
        keys[end] = key;
        if (layout != null) {
            layout.add(end, KeyHash.of(key, end), saved);
        }
        size++;
        return end++;
    }

    void remove(int index, SavedState saved) {
        layout().remove(index, saved);
        saved.keep(keys, index, index + 1);
        keys[index] = null;
        size--;
    }

    /** A string remembers its hash, so that tells most apart without a look at their bytes. */
    private static boolean same(@Nullable Object held, String key, int hash) {
        return held == (Object) key
                || (held instanceof String string && string.hashCode() == hash && string.equals(key));
    }

    /** Unlike Long's own hash, this keeps apart keys that pack two coordinates into their halves. */
    private static int hashOf(long key) {
        return (int) key + (int) (key >>> 32) * 0x2C1B3C6D;
    }

    private static int spread(int hash, int mask) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
    }
}
