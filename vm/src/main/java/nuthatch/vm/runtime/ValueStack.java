package nuthatch.vm.runtime;

import java.util.Arrays;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * The one stack that script registers, native frames and the host's pushes share. A slot is a tag, a payload and a
 * reference in three arrays, so numbers are never boxed and never meet the JVM's write barrier. Slots here count from
 * the bottom of the stack.
 */
abstract class ValueStack extends HeapObject {
    /** Quirrel's own limit. */
    public static final int MAX_SLOTS = 100_000;

    /** Beyond the limit, so that an error handler can still report an overflow. */
    private static final int EMERGENCY_SLOTS = 2_000;

    static final int SLOT_BYTES = 13;

    private static final int FIRST_SLOTS = 32;

    byte[] tags = new byte[FIRST_SLOTS];
    long[] payloads = new long[FIRST_SLOTS];

    /** An entry is stale unless its slot's tag says it is an object. */
    Object[] references = new Object[FIRST_SLOTS];

    /** Slots below this can be used without asking. */
    private int room = FIRST_SLOTS;

    /** The slot of the current frame's {@code this}. */
    int base;

    /** The first free slot, while the current frame is a native's or the host's. */
    int top;

    private boolean emergency;

    ValueStack(Heap heap) {
        super(heap);
    }

    /** Not storing what is there already saves the write barrier, which is the larger part of the cost. */
    static void setIfDifferent(Object[] array, int index, Object value) {
        if (array[index] != value) {
            array[index] = value;
        }
    }

    final int kind(int slot) {
        return tags[slot] & Tag.KIND;
    }

    final int frozenBit(int slot) {
        return tags[slot] & Tag.FROZEN;
    }

    final Object get(int slot) {
        return Tag.box(tags[slot], payloads[slot], references[slot]);
    }

    final Object plain(int slot) {
        return Tag.box(kind(slot), payloads[slot], references[slot]);
    }

    /** The string or object in a slot; null for any other value, and for a rope. */
    final @Nullable Object object(int slot) {
        return kind(slot) == Tag.OBJECT ? references[slot] : null;
    }

    /** As {@link #object}, but null if it is frozen too. */
    final @Nullable Object mutableObject(int slot) {
        return tags[slot] == Tag.OBJECT ? references[slot] : null;
    }

    /** The number in a slot that holds an integer or a float. */
    final float number(int slot) {
        return Tag.number(tags[slot], payloads[slot]);
    }

    /** The number in a slot that holds a float. */
    final float real(int slot) {
        return Float.intBitsToFloat((int) payloads[slot]);
    }

    final boolean areIntegers(int one, int other) {
        return kind(one) == Tag.INTEGER && kind(other) == Tag.INTEGER;
    }

    final boolean areNumbers(int one, int other) {
        return Tag.isNumber(tags[one]) && Tag.isNumber(tags[other]);
    }

    /** Quirrel's {@code <=>} on two numbers. */
    final int compareNumbers(int one, int other) {
        return Tag.compareNumbers(tags[one], payloads[one], tags[other], payloads[other]);
    }

    /** Quirrel's {@code ==} on anything but two integers. */
    final boolean areEqual(int one, int other) {
        if (Tag.hasReference(tags[one]) && Tag.hasReference(tags[other])) {
            return plain(one).equals(plain(other));
        }
        return areNumbers(one, other) ? number(one) == number(other) : kind(one) == kind(other);
    }

    final boolean isTrue(int slot) {
        return Tag.isTrue(tags[slot], payloads[slot]);
    }

    final Type typeAt(int slot) {
        return Tag.typeOf(tags[slot], references[slot]);
    }

    final void set(int slot, Object value) {
        if (value instanceof HeapObject || value instanceof String) {
            setObject(slot, value, 0);
        } else if (value instanceof Nil) {
            tags[slot] = Tag.NULL;
        } else {
            Object plain = Values.plain(value);
            set(slot, Tag.of(value), Tag.payloadOf(plain), plain);
        }
    }

    final void set(int slot, byte tag, long payload, Object reference) {
        tags[slot] = tag;
        if (Tag.hasReference(tag)) {
            setIfDifferent(references, slot, reference);
        } else {
            payloads[slot] = payload;
        }
    }

    final void setObject(int slot, Object object, int frozen) {
        tags[slot] = (byte) (Tag.OBJECT | frozen);
        setIfDifferent(references, slot, object);
    }

    final void setRope(int slot, Rope rope) {
        tags[slot] = Tag.ROPE;
        references[slot] = rope;
    }

    final void setScalar(int slot, int tag, long payload) {
        tags[slot] = (byte) tag;
        payloads[slot] = payload;
    }

    final void setInteger(int slot, long value) {
        tags[slot] = Tag.INTEGER;
        payloads[slot] = value;
    }

    final void setFloat(int slot, float value) {
        tags[slot] = Tag.FLOAT;
        payloads[slot] = Float.floatToRawIntBits(value);
    }

    final void setBool(int slot, boolean value) {
        tags[slot] = value ? Tag.TRUE : Tag.FALSE;
    }

    final void copy(int from, int to) {
        byte tag = tags[from];
        tags[to] = tag;
        if (Tag.hasReference(tag)) {
            setIfDifferent(references, to, references[from]);
        } else {
            payloads[to] = payloads[from];
        }
    }

    final void trace(int slot, Tracer tracer) {
        if (Tag.hasReference(tags[slot])) {
            tracer.visit(references[slot]);
        }
    }

    final void push(Object value) {
        reserve(top + 1);
        set(top++, value);
    }

    /** Makes the slots below the given one usable. */
    final void reserve(int end) {
        if (!hasRoom(end)) {
            grow(end);
        }
    }

    final boolean hasRoom(int end) {
        return end <= room;
    }

    private void grow(int end) {
        int limit = emergency ? MAX_SLOTS + EMERGENCY_SLOTS : MAX_SLOTS;
        if (end > limit) {
            throw new ScriptError("stack overflow, cannot resize stack");
        }
        if (end > tags.length) {
            int size = Math.min(limit, Math.max(end, tags.length * 2));
            heap().allowance().spend((long) SLOT_BYTES * (size - tags.length));
            payloads = Arrays.copyOf(payloads, size);
            references = Arrays.copyOf(references, size);
            tags = Arrays.copyOf(tags, size);
        }
        room = Math.min(limit, tags.length);
    }

    /** Lets the JVM free what slots held before they got a null, a bool or a number. */
    final void forgetReplacedValues() {
        for (int slot = 0; slot < tags.length; slot++) {
            if (!Tag.hasReference(tags[slot])) {
                references[slot] = Nil.NULL;
            }
        }
    }

    /** Opens or closes the slots beyond the limit, and says whether they were open. */
    final boolean setEmergency(boolean open) {
        boolean wasOpen = emergency;
        emergency = open;
        room = Math.min(room, MAX_SLOTS);
        return wasOpen;
    }

    /** Captures the slots below the given one. */
    final Runnable snapshotSlots(int end) {
        byte[] oldTags = Arrays.copyOf(tags, end);
        long[] oldPayloads = Arrays.copyOf(payloads, end);
        Object[] oldReferences = Arrays.copyOf(references, end);
        int oldBase = base;
        int oldTop = top;
        return () -> {
            System.arraycopy(oldTags, 0, tags, 0, end);
            System.arraycopy(oldPayloads, 0, payloads, 0, end);
            System.arraycopy(oldReferences, 0, references, 0, end);
            base = oldBase;
            top = oldTop;
        };
    }
}
