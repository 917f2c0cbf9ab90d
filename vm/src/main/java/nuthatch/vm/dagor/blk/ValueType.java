package nuthatch.vm.dagor.blk;

import nuthatch.vm.dagor.math.MathType;
import org.jspecify.annotations.Nullable;

/** The types of a block's parameters, in the order in which the engine's messages number them. */
enum ValueType {
    STRING("t", "string", null),
    INT("i", "int", null),
    REAL("r", "real", null),
    POINT2("p2", "point2", MathType.POINT2),
    POINT3("p3", "point3", MathType.POINT3),
    POINT4("p4", "point4", MathType.POINT4),
    IPOINT2("ip2", "ipoint2", MathType.IPOINT2),
    IPOINT3("ip3", "ipoint3", MathType.IPOINT3),
    BOOL("b", "bool", null),
    COLOR("c", "e3dcolor", MathType.E3DCOLOR),
    MATRIX("m", "tm", MathType.TMATRIX),
    INT64("i64", "int64", null),
    IPOINT4("ip4", "ipoint4", MathType.IPOINT4);

    /** What stands between {@code :} and {@code =} in a text. */
    final String annotation;

    /** What messages call it. */
    final String title;

    /** The class of {@code dagor.math} that stands for it, if it has components. */
    final @Nullable MathType mathType;

    ValueType(String annotation, String title, @Nullable MathType mathType) {
        this.annotation = annotation;
        this.title = title;
        this.mathType = mathType;
    }

    static @Nullable ValueType annotated(String annotation) {
        for (ValueType type : values()) {
            if (type.annotation.equals(annotation)) {
                return type;
            }
        }
        return null;
    }

    @SuppressWarnings("EnumOrdinal") // The order is the engine's.
    int number() {
        return ordinal() + 1;
    }

    boolean isInteger() {
        return this == INT || this == INT64;
    }
}
