package nuthatch.vm.analysis.setup;

import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** Something that a script does with a value, and that tells what kind of value it is. */
enum Use {
    CALLED,
    /** Called where the compiler computes the result. */
    CALLED_IN_CONSTANT,
    CALLED_WITH_ARGUMENTS,
    /** Inherited from, or on the right of {@code instanceof}. */
    AS_CLASS,
    AS_NUMBER,
    AS_STRING,
    AS_ARRAY,
    AS_TABLE,
    AS_CONDITION,
    /** The key in an indexing. */
    AS_KEY,
    /** Indexed with a key that is computed. */
    INDEXED,
    ITERATED,
    /** The {@code watch} of a UI component. */
    WATCHED,
    /** Compared with null, or before {@code ??}. */
    NULL_TESTED,
    /** Before {@code ?.}, or taken apart with defaults. */
    NULL_SAFE,
    /** The value of a whole statement. */
    DISCARDED,
    /** The script asks what type it has, so it accepts more than one. */
    TYPE_TESTED;

    /** The use that an annotation or a declaration implies; null if it allows several kinds of value. */
    static @Nullable Use of(TypeMask declared) {
        TypeMask type = declared.without(Type.NULL);
        if (type.bits() == 0) {
            return null;
        } else if (TypeMask.NUMBER.includes(type)) {
            return AS_NUMBER;
        } else if (TypeMask.FUNCTION.includes(type)) {
            return CALLED;
        } else if (TypeMask.of(Type.STRING).includes(type)) {
            return AS_STRING;
        } else if (TypeMask.of(Type.ARRAY).includes(type)) {
            return AS_ARRAY;
        } else if (TypeMask.of(Type.BOOL).includes(type)) {
            return AS_CONDITION;
        }
        return TypeMask.of(Type.TABLE).includes(type) ? AS_TABLE : null;
    }
}
