package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** A Quirrel table. These methods are raw: metamethods and freezing are the business of {@link Members}. */
public final class Table extends Dictionary implements Delegating {
    private @Nullable Table delegate;

    public Table(Heap heap) {
        super(heap);
    }

    /** An empty table that Quirrel would make for so many slots. The number shows in the order of iteration. */
    public Table(Heap heap, int reserved) {
        super(heap, new Keys(0, HashLayout.nodesFor(reserved)));
    }

    Table(Heap heap, Keys keys) {
        super(heap, keys);
    }

    private Table(Table original) {
        super(original);
        delegate = original.delegate;
    }

    public Table copy() {
        if (!keys.isSparse()) {
            return new Table(this);
        }
        Table copy = new Table(heap(), keys.compacted(size()));
        copy.delegate = delegate;
        copy.copyCompacted(this);
        return copy;
    }

    /** Sets a slot, making it if need be. */
    public void put(Object key, Object value) {
        write(slotFor(key), value);
    }

    int slotFor(Object key) {
        int index = keys.find(Values.plain(key));
        return index >= 0 ? index : add(key);
    }

    /** Sets a slot only if it exists. */
    boolean replace(Object key, Object value) {
        int index = keys.find(Values.plain(key));
        if (index >= 0) {
            write(index, value);
        }
        return index >= 0;
    }

    public boolean remove(Object key) {
        int index = keys.find(Values.plain(key));
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

    /** Removes a slot, and gives what {@link #get} would have. */
    public @Nullable Object take(Object key) {
        int index = keys.find(Values.plain(key));
        if (index < 0) {
            return null;
        } else if (isWeak(index)) {
            // Reading it may run release hooks, which may move the slot.
            Object value = read(index);
            remove(key);
            return value;
        }
        Object value = readRaw(index);
        removeAt(index);
        return value;
    }

    private void removeAt(int index) {
        clearRange(index, index + 1);
        keys = keys.unshared();
        keys.remove(index, willChangePart());
    }

    public void clear() {
        clear(true);
    }

    /** Removes every slot. Whether Quirrel would then resize the table shows in the order of later ones. */
    public void clear(boolean resize) {
        removeAll(resize ? HashLayout.nodesAfterRehash(keys.nodeCount(), 0) : keys.nodeCount());
    }

    @Override
    public @Nullable Table delegate() {
        return delegate;
    }

    @Override
    public boolean setDelegate(@Nullable Table delegate) {
        for (Table flags = delegate; flags != null; flags = flags.delegate) {
            if (flags.equals(this)) {
                return false;
            }
        }
        willChange();
        this.delegate = delegate;
        return true;
    }

    @Override
    public Type type() {
        return Type.TABLE;
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        Table oldDelegate = delegate;
        return () -> {
            contents.run();
            delegate = oldDelegate;
        };
    }

    @Override
    void traceLinks(Tracer tracer) {
        tracer.visit(delegate);
    }
}
