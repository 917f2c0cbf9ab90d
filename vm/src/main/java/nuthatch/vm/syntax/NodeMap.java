package nuthatch.vm.syntax;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table about the nodes of one script, which it compares by identity. It hashes a node by its place in the source, since the first
 * identity hash of an object costs more than parsing it did.
 */
public final class NodeMap<V> {
    private static final int FIRST_CAPACITY = 8;

    private record Entry<V>(Node node, int hash, V value) {}

    /** Open addressing; at most half are used. */
    private @Nullable Entry<V>[] entries = newEntries(FIRST_CAPACITY);

    private int size;

    public @Nullable V get(Node node) {
        Entry<V> entry = entries[indexOf(node, hash(node))];
        return entry == null ? null : entry.value;
    }

    public boolean containsKey(Node node) {
        return get(node) != null;
    }

    public V getOrDefault(Node node, V absent) {
        return Objects.requireNonNullElse(get(node), absent);
    }

    /** The computation may use this map. */
    public V computeIfAbsent(Node node, Supplier<V> computation) {
        V value = get(node);
        if (value == null) {
            value = computation.get();
            put(node, value);
        }
        return value;
    }

    public void put(Node node, V value) {
        int hash = hash(node);
        int index = indexOf(node, hash);
        size += entries[index] == null ? 1 : 0;
        entries[index] = new Entry<>(node, hash, value);
        if (2 * size > entries.length) {
            grow();
        }
    }

    /** In no particular order. */
    public Stream<V> values() {
        return Arrays.stream(entries).filter(Objects::nonNull).map(Entry::value);
    }

    private void grow() {
        @Nullable Entry<V>[] old = entries;
        entries = newEntries(4 * old.length);
        for (Entry<V> entry : old) {
            if (entry != null) {
                entries[indexOf(entry.node, entry.hash)] = entry;
            }
        }
    }

    /** Where the node is, or would go. */
    private int indexOf(Node node, int hash) {
        int mask = entries.length - 1;
        for (int index = hash >>> Integer.numberOfLeadingZeros(mask); ; index = (index + 1) & mask) {
            Entry<V> entry = entries[index];
            if (entry == null || Tree.isSame(entry.node, node)) {
                return index;
            }
        }
    }

    private static int hash(Node node) {
        Span span = node instanceof Expression.Name name ? name.span() : node.span();
        return (span.start() * 31 + span.end()) * 0x9E3779B9;
    }

    @SuppressWarnings("unchecked")
    private static <V> @Nullable Entry<V>[] newEntries(int capacity) {
        return (Entry<V>[]) new Entry<?>[capacity];
    }
}
