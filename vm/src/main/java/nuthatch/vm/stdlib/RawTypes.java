package nuthatch.vm.stdlib;

import java.util.Arrays;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The numbers that stand for types in Quirrel's C API, where scripts get to see them. */
public final class RawTypes {
    private static final int ANY = -1;
    private static final int COUNTED = 0x0800_0000;
    private static final int NUMERIC = 0x0400_0000;
    private static final int DELEGATING = 0x0200_0000;

    private RawTypes() {}

    static long mask(TypeMask types) {
        if (types.isAny()) {
            return ANY;
        }
        long mask = 0;
        for (Type type : Type.values()) {
            mask |= types.allows(type) ? bit(type) : 0;
        }
        return mask;
    }

    /** Spells a mask as an annotation would. Only the mask with every bit set is {@code any}. */
    public static String spell(int mask) {
        TypeMask types = TypeMask.of(Arrays.stream(Type.values())
                .filter(type -> (mask & bit(type)) != 0)
                .toArray(Type[]::new));
        TypeMask others = types.without(Type.NULL);
        return mask == ANY || others.equals(types) || others.bits() == 0 ? types.toString() : others + "|null";
    }

    /** The type's {@code SQObjectType}. */
    public static int tag(Type type) {
        return switch (type) {
            case NULL -> 0;
            case BOOL, USERPOINTER -> bit(type);
            case INTEGER, FLOAT -> bit(type) | NUMERIC;
            case TABLE, USERDATA, INSTANCE -> bit(type) | COUNTED | DELEGATING;
            default -> bit(type) | COUNTED;
        };
    }

    private static int bit(Type type) {
        return switch (type) {
            case NULL -> 0x1;
            case INTEGER -> 0x2;
            case FLOAT -> 0x4;
            case BOOL -> 0x8;
            case STRING -> 0x10;
            case TABLE -> 0x20;
            case ARRAY -> 0x40;
            case USERDATA -> 0x80;
            case CLOSURE -> 0x100;
            case NATIVE_CLOSURE -> 0x200;
            case GENERATOR -> 0x400;
            case USERPOINTER -> 0x800;
            case THREAD -> 0x1000;
            case CLASS -> 0x4000;
            case INSTANCE -> 0x8000;
            case WEAKREF -> 0x10000;
        };
    }
}
