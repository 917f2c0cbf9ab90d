package nuthatch.vm.runtime;

/** The byte that says what a stack slot holds. Only numbers have a payload, and only objects and ropes a reference. */
final class Tag {
    static final byte NULL = 0;
    static final byte FALSE = 1;
    static final byte INTEGER = 2;
    static final byte FLOAT = 3;
    static final byte TRUE = 4;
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

    /** The value that a tag, payload and reference stand for together. */
    static Object box(int tag, long payload, Object reference) {
        Object plain = switch (tag & KIND) {
            case NULL -> Nil.NULL;
            case FALSE -> false;
            case TRUE -> true;
            case INTEGER -> Long.valueOf(payload);
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) payload));
            case ROPE -> reference.toString();
            default -> reference;
        };
        return (tag & FROZEN) == 0 ? plain : new Frozen(plain);
    }
}
