package nuthatch.vm.syntax;

import org.jspecify.annotations.Nullable;

/** A set of types, as an annotation or a declaration string gives it. Make one with {@link #of}. */
public record TypeMask(int bits) {
    public static final TypeMask ANY = of(Type.values());
    public static final TypeMask NUMBER = of(Type.INTEGER, Type.FLOAT);
    public static final TypeMask FUNCTION = of(Type.CLOSURE, Type.NATIVE_CLOSURE);

    public static TypeMask of(Type... types) {
        int bits = 0;
        for (Type type : types) {
            bits |= bit(type);
        }
        return new TypeMask(bits);
    }

    /** The mask that one word of an annotation stands for, such as {@code int} or {@code any}, if it is such a word. */
    public static @Nullable TypeMask named(String name) {
        return TypeNames.find(name);
    }

    public boolean isAny() {
        return bits == ANY.bits;
    }

    public boolean allows(Type type) {
        return (bits & bit(type)) != 0;
    }

    public boolean includes(TypeMask other) {
        return (other.bits & ~bits) == 0;
    }

    boolean overlaps(TypeMask other) {
        return (bits & other.bits) != 0;
    }

    public TypeMask or(TypeMask other) {
        return new TypeMask(bits | other.bits);
    }

    public TypeMask without(Type type) {
        return new TypeMask(bits & ~bit(type));
    }

    /** As an annotation writes it and error messages show it: {@code number|null}. */
    @Override
    public String toString() {
        return TypeNames.spell(this);
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave the process.
    private static int bit(Type type) {
        return 1 << type.ordinal();
    }
}
