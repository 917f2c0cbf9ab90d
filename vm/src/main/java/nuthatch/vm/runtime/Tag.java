package nuthatch.vm.runtime;

import java.util.Objects;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** The byte that says what a stack slot holds. Only numbers have a payload, and only objects and ropes a reference. */
final class Tag {
    static final byte NULL = 0;
    static final byte FALSE = 1;
    static final byte INTEGER = 2;
    static final byte FLOAT = 3;
    static final byte TRUE = 4;

    /** No slot has this: it is what a container says of a weak reference, which only the interpreter reads. */
    static final byte WEAK = 5;

    static final byte OBJECT = 6;

    /** A string whose reference is a {@link Rope}. */
    static final byte ROPE = 7;

    /** Masks a tag down to one of the above. */
    static final int KIND = 7;

    /** Freezing belongs to a reference, not to its object, so it travels in the tag. */
    static final int FROZEN = 8;

    /** Masks a tag so that both kinds of number give {@link #INTEGER}, and a rope {@link #OBJECT}. */
    private static final int FAMILY = 6;

    private Tag() {}

    static boolean isNumber(int tag) {
        return (tag & FAMILY) == INTEGER;
    }

    static boolean hasReference(int tag) {
        return (tag & FAMILY) == OBJECT;
    }

    static byte of(Object value) {
        if (value instanceof Frozen frozen) {
            return (byte) (of(frozen.value()) | FROZEN);
        } else if (value instanceof Long) {
            return INTEGER;
        } else if (value instanceof Float) {
            return FLOAT;
        } else if (value instanceof Boolean bool) {
            return bool ? TRUE : FALSE;
        }
        return value instanceof Nil ? NULL : OBJECT;
    }

    static long payloadOf(Object plain) {
        if (plain instanceof Long integer) {
            return integer;
        }
        return plain instanceof Float real ? Float.floatToRawIntBits(real) : 0;
    }

    static Type typeOf(int tag, @Nullable Object reference) {
        int kind = tag & KIND;
        if (kind == OBJECT) {
            return Values.typeOf(Objects.requireNonNull(reference));
        } else if (isNumber(kind)) {
            return kind == INTEGER ? Type.INTEGER : Type.FLOAT;
        }
        return kind == NULL ? Type.NULL : kind == ROPE ? Type.STRING : Type.BOOL;
    }

    /** An integer or a float, as a float. */
    static float number(int tag, long payload) {
        return (tag & KIND) == FLOAT ? Float.intBitsToFloat((int) payload) : (float) payload;
    }

    static boolean isTrue(int tag, long payload) {
        return isNumber(tag) ? number(tag, payload) != 0 : (tag & KIND) > FALSE;
    }

    /** Quirrel's {@code <=>} on two numbers. */
    static int compareNumbers(int tag, long payload, int otherTag, long otherPayload) {
        return (tag & KIND) == INTEGER && (otherTag & KIND) == INTEGER
                ? Long.compare(payload, otherPayload)
                : Operators.compareFloats(number(tag, payload), number(otherTag, otherPayload));
    }

    /** Quirrel's {@code ==} on anything but a rope. */
    static boolean areEqual(
            int tag, long payload, Object reference, int otherTag, long otherPayload, Object otherReference) {
        int kind = tag & KIND;
        if (kind != (otherTag & KIND) || kind == FLOAT) {
            return isNumber(tag) && isNumber(otherTag) && number(tag, payload) == number(otherTag, otherPayload);
        }
        return kind == INTEGER ? payload == otherPayload : kind != OBJECT || reference.equals(otherReference);
    }

    /** The value that a tag, payload and reference stand for together. */
    static Object box(int tag, long payload, Object reference) {
        return tag == OBJECT ? reference : boxOther(tag, payload, reference);
    }

    /** A switch would be a jump through a table, which processors predict far worse than these tests. */
    private static Object boxOther(int tag, long payload, Object reference) {
        int kind = tag & KIND;
        Object plain;
        if (kind == INTEGER) {
            plain = payload;
        } else if (kind == FLOAT) {
            plain = Float.intBitsToFloat((int) payload);
        } else if (hasReference(kind)) {
            plain = kind == ROPE ? reference.toString() : reference;
        } else {
            plain = kind == NULL ? Nil.NULL : Boolean.valueOf(kind == TRUE);
        }
        return (tag & FROZEN) == 0 ? plain : new Frozen(plain);
    }
}
