package nuthatch.debugger.lab.event;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that grows and shrinks at its end. Each version shares its lower elements with the one that it was made
 * from, so a push takes constant time and space. Reading by index takes logarithmic time.
 */
public final class PersistentStack<T> extends AbstractList<T> {
    /**
     * An element with all those below it.
     *
     * <p>Besides the node just below, each points to one further down. Those distances follow the skew binary numbers, as in
     * Myers' "An applicative random-access stack", which makes any node reachable in logarithmically many hops.
     */
    private static final class Node<T> {
        final T element;
        final int size;
        final @Nullable Node<T> below;
        final @Nullable Node<T> jump;

        Node(T element, @Nullable Node<T> below) {
            this.element = element;
            this.below = below;
            size = sizeOf(below) + 1;
            Node<T> next = below == null ? null : below.jump;
            jump = next != null && sizeOf(below) - next.size == next.size - sizeOf(next.jump) ? next.jump : below;
        }
    }

    private final @Nullable Node<T> top;

    private PersistentStack(@Nullable Node<T> top) {
        this.top = top;
    }

    public static <T> PersistentStack<T> empty() {
        return new PersistentStack<>(null);
    }

    public PersistentStack<T> push(T element) {
        return new PersistentStack<>(new Node<>(element, top));
    }

    /** The first elements of this, followed by others. As many of those as equal what is there already stay shared. */
    public PersistentStack<T> replaceAbove(int kept, List<T> others) {
        int same = Math.min(size(), kept + others.size());
        for (Node<T> old = prefix(same); old != null && old.size > kept; old = old.below) {
            if (!old.element.equals(others.get(old.size - kept - 1))) {
                same = old.size - 1;
            }
        }
        Node<T> node = prefix(same);
        for (T element : others.subList(same - kept, others.size())) {
            node = new Node<>(element, node);
        }
        return new PersistentStack<>(node);
    }

    @Override
    public T get(int index) {
        return Objects.requireNonNull(prefix(Objects.checkIndex(index, size()) + 1)).element;
    }

    @Override
    public int size() {
        return sizeOf(top);
    }

    private @Nullable Node<T> prefix(int size) {
        Node<T> node = top;
        while (node != null && node.size > size) {
            node = sizeOf(node.jump) >= size ? node.jump : node.below;
        }
        return node;
    }

    private static int sizeOf(@Nullable Node<?> node) {
        return node == null ? 0 : node.size;
    }
}
