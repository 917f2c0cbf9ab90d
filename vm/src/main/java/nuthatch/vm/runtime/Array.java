package nuthatch.vm.runtime;

import java.util.Objects;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.syntax.Type;

/** A Quirrel array. Callers check indices against {@link #size}. */
public final class Array extends Container {
    /** Four gigabytes in Quirrel's own VM; refusing more at once beats filling the heap first. */
    public static final int MAX_SIZE = 1 << 28;

    private int size;

    public Array(Heap heap) {
        this(heap, 0);
    }

    /** An empty array with room for some elements. */
    public Array(Heap heap, int capacity) {
        super(heap, capacity);
    }

    public int size() {
        return size;
    }

    /** Whether a slot holds an integer that is the index of an element. */
    boolean hasIndex(ValueStack stack, int slot) {
        return stack.kind(slot) == Tag.INTEGER && hasIndex(stack.payloads[slot]);
    }

    boolean hasIndex(long index) {
        return index >= 0 && index < size;
    }

    /** The element, read through a weak reference. */
    public Object get(int index) {
        return read(Objects.checkIndex(index, size));
    }

    /** The element as stored, which may be a weak reference. */
    public Object getRaw(int index) {
        return readRaw(Objects.checkIndex(index, size));
    }

    public void set(int index, Object value) {
        write(Objects.checkIndex(index, size), value);
    }

    public void swap(int first, int second) {
        exchange(Objects.checkIndex(first, size), Objects.checkIndex(second, size));
    }

    public void add(Object value) {
        write(extend(1), value);
    }

    /** Appends the elements of an array from one index up to another. */
    public void addAll(Array source, int from, int to) {
        Objects.checkFromToIndex(from, to, source.size);
        copyFrom(source, from, extend(to - from), to - from);
    }

    public void insert(int index, Object value) {
        Objects.checkIndex(index, size + 1);
        int moved = extend(1) - index;
        copyFrom(this, index, index + 1, moved);
        write(index, value);
    }

    public void remove(int index) {
        Objects.checkIndex(index, size);
        copyFrom(this, index + 1, index, size - index - 1);
        resize(size - 1, Nil.NULL);
    }

    public void resize(long newSize, Object fill) {
        if (newSize <= size) {
            clearRange((int) newSize, size);
            size = (int) newSize;
            if (size < capacity() / 4 && capacity() > 64) {
                setCapacity(size * 2);
            }
            return;
        }
        int start = extend(newSize - size);
        for (int index = start; index < size && !(fill instanceof Nil); index++) {
            write(index, fill);
        }
    }

    public Array copy() {
        Array copy = new Array(heap(), size);
        copy.addAll(this, 0, size);
        return copy;
    }

    /** Adds nulls at the end, and gives the index of the first. */
    int extend(long count) {
        willChange();
        int start = size;
        if (count > capacity() - start) {
            if (count > MAX_SIZE - start) {
                throw new ScriptError("an array cannot hold more than " + MAX_SIZE + " elements");
            }
            setCapacity((int) Math.max(start + count, Math.min(MAX_SIZE, Math.max(4, 2L * start))));
        }
        size = start + (int) count;
        return start;
    }

    @Override
    Object keyOf(int index) {
        return (long) index;
    }

    @Override
    public Type type() {
        return Type.ARRAY;
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        int oldSize = size;
        return () -> {
            contents.run();
            size = oldSize;
        };
    }
}
