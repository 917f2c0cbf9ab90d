package nuthatch.vm.dagor.blk;

import java.util.AbstractList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.LongFunction;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import org.jspecify.annotations.Nullable;

/**
 * A block's parameters, or its sub-blocks: in order, and indexed by name. They lie in the VM's own containers, which a
 * checkpoint saves by the page.
 */
final class BlkEntries<T extends BlkEntry> {
    /** The engine counts them in 16 bits. */
    static final int MAX_SIZE = 65_535;

    private final Heap heap;
    private final Class<T> kind;
    private final Array ordered;

    /** For each name, an array of the entries that have it, in order. */
    private final Table byName;

    BlkEntries(Heap heap, Class<T> kind) {
        this.heap = heap;
        this.kind = kind;
        ordered = new Array(heap);
        byName = new Table(heap);
    }

    int size() {
        return ordered.size();
    }

    /** A live view, like that of {@link #named}. */
    List<T> all() {
        return new View(ordered);
    }

    List<T> named(String name) {
        return byName.getRaw(name) instanceof Array namesakes ? new View(namesakes) : List.of();
    }

    /** Null if there is no such position. */
    @Nullable
    T at(int position) {
        return position >= 0 && position < size() ? all().get(position) : null;
    }

    @Nullable
    T first(String name) {
        List<T> namesakes = named(name);
        return namesakes.isEmpty() ? null : namesakes.get(0);
    }

    @Nullable
    T last() {
        return at(size() - 1);
    }

    /** Gives -1 for null, and for an entry that has been removed. */
    int positionOf(@Nullable T entry) {
        int position = entry == null ? -1 : search(ordered, entry);
        return position >= 0 && all().get(position).equals(entry) ? position : -1;
    }

    /** Appends an entry, which the function makes from its {@linkplain BlkEntry#rank rank}. */
    T add(LongFunction<T> maker) {
        if (size() == MAX_SIZE) {
            throw new ScriptError("a DataBlock cannot hold more than " + MAX_SIZE + " parameters, or as many blocks");
        }
        T last = last();
        T entry = maker.apply(last == null ? 0 : last.rank + 1);
        ordered.add(entry);
        index(entry);
        return entry;
    }

    /** Removes an entry. Returns false if it is null. */
    boolean remove(@Nullable T entry) {
        if (entry == null) {
            return false;
        }
        unindex(entry);
        ordered.remove(positionOf(entry));
        return true;
    }

    /** Removes the entries of a name. Returns false if there are none. */
    boolean removeAll(String name) {
        List<T> namesakes = named(name);
        for (int index = namesakes.size() - 1; index >= 0; index--) {
            ordered.remove(positionOf(namesakes.get(index)));
        }
        return byName.remove(name);
    }

    void clear() {
        ordered.resize(0, Nil.NULL);
        byName.clear();
    }

    /** Runs an action that changes the name of an entry, and updates the index of names. */
    void rename(T entry, Runnable change) {
        boolean listed = positionOf(entry) >= 0;
        if (listed) {
            unindex(entry);
        }
        change.run();
        if (listed) {
            index(entry);
        }
    }

    private void index(T entry) {
        Array namesakes = byName.getRaw(entry.name()) instanceof Array known ? known : new Array(heap, 1);
        if (namesakes.size() == 0) {
            byName.put(entry.name(), namesakes);
        }
        namesakes.insert(-search(namesakes, entry) - 1, entry);
    }

    private void unindex(T entry) {
        if (byName.getRaw(entry.name()) instanceof Array namesakes && namesakes.size() > 1) {
            namesakes.remove(search(namesakes, entry));
        } else {
            byName.remove(entry.name());
        }
    }

    private int search(Array entries, T entry) {
        return Collections.binarySearch(new View(entries), entry, Comparator.comparingLong(each -> each.rank));
    }

    void trace(Tracer tracer) {
        tracer.visit(ordered);
        tracer.visit(byName);
    }

    private final class View extends AbstractList<T> implements RandomAccess {
        private final Array entries;

        View(Array entries) {
            this.entries = entries;
        }

        @Override
        public T get(int index) {
            return kind.cast(entries.getRaw(index));
        }

        @Override
        public int size() {
            return entries.size();
        }
    }
}
