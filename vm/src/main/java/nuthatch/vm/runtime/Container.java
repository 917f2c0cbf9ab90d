package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.SavedState;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * An object that holds values at indices. Numbers are not boxed: their place holds a {@link Scalar}, and their bits lie
 * in a second array that is made when the first one arrives.
 */
abstract class Container extends HeapObject {
    /** Stands in {@link #values} for a null, bool or number, frozen or not. */
    record Scalar(byte tag, boolean numeric) {}

    /** The index of a slot that is not there. The methods whose names end in {@code At} read it as a null. */
    static final int ABSENT = -1;

    private static final Scalar[] SCALARS = new Scalar[2 * Tag.FROZEN];
    private static final Object[] NO_VALUES = {};
    private static final long[] NO_NUMBERS = {};

    static {
        for (byte tag = 0; tag < SCALARS.length; tag++) {
            SCALARS[tag] = new Scalar(tag, Tag.isNumber(tag));
        }
    }

    private static final Scalar INTEGER = SCALARS[Tag.INTEGER];

    /** Java's null reads as Quirrel's. */
    private Object[] values;

    private long[] numbers = NO_NUMBERS;

    Container(Heap heap, int capacity) {
        super(heap);
        spend(capacity, 0);
        values = capacity == 0 ? NO_VALUES : new Object[capacity];
    }

    /** Starts with a copy of the values of another. */
    Container(Container original) {
        super(original.heap());
        spend(original.values.length, original.numbers.length);
        // On ARM, clone() ends in a full memory fence.
        values = Arrays.copyOf(original.values, original.values.length);
        numbers = original.numbers.length == 0 ? NO_NUMBERS : Arrays.copyOf(original.numbers, original.numbers.length);
    }

    private void spend(long newValues, long newNumbers) {
        heap().allowance().spend(Heap.REFERENCE_BYTES * newValues + Long.BYTES * newNumbers);
    }

    private void makeNumbers() {
        spend(0, values.length);
        numbers = new long[values.length];
    }

    final int capacity() {
        return values.length;
    }

    /** The key by which scripts reach the value at an index, if they can. */
    @Nullable
    Object keyOf(int index) {
        return null;
    }

    /** The value as stored, which may be a weak reference. */
    final Object readRaw(int index) {
        Object held = values[index];
        if (held instanceof Scalar scalar) {
            return Tag.box(scalar.tag, scalar.numeric ? numbers[index] : 0, scalar);
        }
        return held == null ? Nil.NULL : held instanceof Rope ? held.toString() : held;
    }

    final Object read(int index) {
        Object value = readRaw(index);
        return Values.plain(value) instanceof WeakRef weak ? weak.get() : value;
    }

    final boolean isWeak(int index) {
        Object held = values[index];
        return held != null && Values.plain(held) instanceof WeakRef;
    }

    final void write(int index, Object value) {
        byte tag = Tag.of(value);
        if (Tag.hasReference(tag)) {
            writeReference(index, value);
        } else {
            writeScalar(index, tag, Tag.payloadOf(Values.plain(value)));
        }
    }

    /**
     * Copies a value to the stack without boxing it, adding the given frozen bit. Declines, with false, a value that
     * may be a weak reference.
     */
    final boolean load(int index, ValueStack stack, int slot, int frozen) {
        Object held = values[index];
        if (held == INTEGER) {
            stack.setScalar(slot, Tag.INTEGER | frozen, numbers[index]);
            return true;
        } else if (held instanceof Scalar) {
            return loadScalar(index, stack, slot, frozen);
        }
        Object object = held;
        int tag = Tag.OBJECT | frozen;
        if (held == null) {
            stack.tags[slot] = (byte) (Tag.NULL | frozen);
            return true;
        } else if (held instanceof Frozen wrapper) {
            object = wrapper.value();
            tag |= Tag.FROZEN;
        } else if (held instanceof Rope) {
            tag = Tag.ROPE | frozen;
        }
        if (object instanceof WeakRef) {
            return false;
        }
        stack.tags[slot] = (byte) tag;
        ValueStack.setIfDifferent(stack.references, slot, object);
        return true;
    }

    /** As {@link #load}, but only for a null, bool or number, which takes far less code. */
    final boolean loadScalar(int index, ValueStack stack, int slot, int frozen) {
        if (!(values[index] instanceof Scalar scalar)) {
            return false;
        }
        stack.tags[slot] = (byte) (scalar.tag | frozen);
        if (scalar.numeric) {
            stack.payloads[slot] = numbers[index];
        }
        return true;
    }

    /** Copies a value to the stack as it is stored. */
    final void loadRaw(int index, ValueStack stack, int slot) {
        if (!load(index, stack, slot, 0)) {
            stack.set(slot, readRaw(index));
        }
    }

    /** Whether nothing, not even null, has been stored at an index. */
    final boolean isUnset(int index) {
        return values[index] == null;
    }

    static Scalar scalar(int tag) {
        return SCALARS[tag];
    }

    /** What stands at an index: null, a {@link Scalar}, a rope, or a string or object that may be {@link Frozen}. */
    final @Nullable Object held(int index) {
        return values[index];
    }

    /** The payload of a number. */
    final long number(int index) {
        return numbers[index];
    }

    /** The tag that {@link #load} would give the value, or {@link Tag#WEAK} where that declines. */
    final int tagAt(int index, int frozen) {
        if (index == ABSENT) {
            return Tag.NULL;
        }
        Object held = values[index];
        return frozen | (held instanceof Scalar scalar ? scalar.tag : held == null ? Tag.NULL : tagOfReference(held));
    }

    private static int tagOfReference(Object held) {
        if (held instanceof Frozen wrapper) {
            return wrapper.value() instanceof WeakRef ? Tag.WEAK : Tag.OBJECT | Tag.FROZEN;
        }
        return held instanceof Rope ? Tag.ROPE : held instanceof WeakRef ? Tag.WEAK : Tag.OBJECT;
    }

    /** It means nothing unless the tag says so. */
    final long payloadAt(int index) {
        return index == ABSENT || index >= numbers.length ? 0 : numbers[index];
    }

    /** The same goes for this. */
    final @Nullable Object referenceAt(int index) {
        Object held = index == ABSENT ? null : values[index];
        return held instanceof Frozen wrapper ? wrapper.value() : held;
    }

    /** Copies a value from the stack without boxing it. */
    final void store(int index, ValueStack stack, int slot) {
        byte tag = stack.tags[slot];
        if (tag == Tag.OBJECT) {
            writeReference(index, stack.references[slot]);
        } else if (tag == Tag.INTEGER && canOverwrite(index, INTEGER)) {
            overwrite(index, stack.payloads[slot]);
        } else {
            writeTagged(index, tag, stack.payloads[slot], stack.references[slot]);
        }
    }

    final void writeTagged(int index, byte tag, long payload, Object reference) {
        if (Tag.hasReference(tag)) {
            writeReference(index, (tag & Tag.FROZEN) == 0 ? reference : Tag.box(tag, payload, reference));
        } else {
            writeScalar(index, tag, payload);
        }
    }

    final void writeReference(int index, Object held) {
        willWrite(index);
        values[index] = held;
    }

    final void writeScalar(int index, byte tag, long payload) {
        writeHeldScalar(index, SCALARS[tag], payload);
    }

    final void writeHeldScalar(int index, Scalar scalar, long payload) {
        willWrite(index);
        if (scalar.numeric) {
            if (numbers.length == 0) {
                makeNumbers();
            }
            numbers[index] = payload;
        }
        ValueStack.setIfDifferent(values, index, scalar);
    }

    /** Whether an index holds that kind of number already, and the write check would pass. */
    final boolean canOverwrite(int index, Scalar scalar) {
        return values[index] == scalar && !needsSaving();
    }

    final boolean passesWriteCheck() {
        return !needsSaving();
    }

    final void overwrite(int index, long payload) {
        numbers[index] = payload;
    }

    /** The write check, before a write of the one value at an index. */
    private void willWrite(int index) {
        if (needsSaving()) {
            save(index, index + 1, index);
        }
    }

    private void willWrite(int from, int to) {
        if (needsSaving()) {
            save(from, to, Heap.NO_INDEX);
        }
    }

    private void save(int from, int to, int index) {
        SavedState saved = saveBeforeWrite(from, to, index);
        saved.keep(values, from, to);
        saved.keep(numbers, from, to);
    }

    /** The write check, before slots are dropped or get their keys. The result is as that of {@link #willChangePart}. */
    final SavedState willChangeSlots(int from, int to) {
        return needsSaving() ? saveBeforeWrite(from, to, Heap.NO_INDEX) : SavedState.NOTHING;
    }

    final void setCapacity(int capacity) {
        if (capacity > values.length) {
            spend(capacity - values.length, numbers.length == 0 ? 0 : capacity - values.length);
        }
        var unused = willChangeSlots(capacity, values.length);
        // Both are made before either is kept, in case memory runs out.
        long[] resized = numbers.length == 0 ? numbers : Arrays.copyOf(numbers, capacity);
        values = Arrays.copyOf(values, capacity);
        numbers = resized;
    }

    /** Copies a run of values from a container, which may be this one. */
    final void copyFrom(Container source, int from, int to, int count) {
        willWrite(to, to + count);
        if (source.numbers.length > 0) {
            if (numbers.length == 0) {
                makeNumbers();
            }
            System.arraycopy(source.numbers, from, numbers, to, count);
        }
        System.arraycopy(source.values, from, values, to, count);
    }

    final void exchange(int first, int second) {
        willWrite(first);
        willWrite(second);
        Object value = values[first];
        ValueStack.setIfDifferent(values, first, values[second]);
        ValueStack.setIfDifferent(values, second, value);
        if (numbers.length > 0) {
            long number = numbers[first];
            numbers[first] = numbers[second];
            numbers[second] = number;
        }
    }

    final void clearRange(int from, int to) {
        willWrite(from, to);
        Arrays.fill(values, from, to, null);
    }

    /** Moves values to the registers of a frame. It leaves copies of numbers, so that storing others there is quick. */
    final void moveToStack(int from, int to, ValueStack stack, int base) {
        willWrite(from, to);
        for (int index = from; index < to; index++) {
            loadRaw(index, stack, base + index);
            if (Tag.hasReference(stack.tags[base + index])) {
                values[index] = null;
            }
        }
    }

    final boolean isLarge() {
        return values.length >= SavedState.LARGE_ARRAY;
    }

    @Override
    protected List<Object> largeArrays() {
        return isLarge() ? List.of(values, numbers) : List.of();
    }

    @Override
    protected Runnable snapshot() {
        Object[] oldValues = isLarge() ? values : values.clone();
        long[] oldNumbers = isLarge() || numbers.length == 0 ? numbers : numbers.clone();
        return () -> {
            values = oldValues;
            numbers = oldNumbers;
        };
    }

    @Override
    protected long contentBytes() {
        return isLarge() ? 0 : (long) Heap.REFERENCE_BYTES * values.length + (long) Long.BYTES * numbers.length;
    }

    /** Passes on what this keeps alive besides its values and keys. */
    void traceLinks(Tracer tracer) {}

    @Override
    protected final int slotCount() {
        return values.length;
    }

    @Override
    protected final void trace(Tracer tracer) {
        traceSlots(LINKS, ALL_SLOTS, tracer);
    }

    @Override
    protected void traceSlots(int from, int to, Tracer tracer) {
        if (from == LINKS) {
            traceLinks(tracer);
        }
        for (int index = Math.max(from, 0); index < Math.min(to, values.length); index++) {
            tracer.visit(values[index]);
        }
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        if (!isLarge()) {
            for (Object held : values) {
                tracer.visit(held);
            }
        }
        traceLinks(tracer);
    }
}
