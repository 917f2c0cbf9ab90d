package nuthatch.vm.runtime;

import nuthatch.vm.syntax.TypeMask;

/** A set of {@link Tag}s, as an int with a bit for each. It is all that compiled code knows of a value's type. */
final class TagSet {
    static final int NONE = 0;

    // Each of these is frozen or not.
    static final int NULLS = ofKind(Tag.NULL);
    static final int INTEGERS = ofKind(Tag.INTEGER);
    static final int FLOATS = ofKind(Tag.FLOAT);
    static final int NUMBERS = INTEGERS | FLOATS;
    static final int OBJECTS = ofKind(Tag.OBJECT);
    static final int ROPES = ofKind(Tag.ROPE);
    static final int REFERENCES = OBJECTS | ROPES;
    static final int ANY = NULLS | ofKind(Tag.FALSE) | ofKind(Tag.TRUE) | NUMBERS | REFERENCES;

    /** Those that are true whatever their payload or reference. */
    static final int ALWAYS_TRUE = ofKind(Tag.TRUE) | REFERENCES;

    static final int UNFROZEN = ANY & ((1 << Tag.FROZEN) - 1);
    static final int FROZEN = ANY & ~UNFROZEN;

    // What operators give, which is never frozen.
    static final int INTEGER = of(Tag.INTEGER);
    static final int FLOAT = of(Tag.FLOAT);
    static final int BOOL = of(Tag.FALSE) | of(Tag.TRUE);
    static final int OBJECT = of(Tag.OBJECT);

    private TagSet() {}

    static int of(int tag) {
        return 1 << tag;
    }

    private static int ofKind(int kind) {
        return of(kind) | of(kind | Tag.FROZEN);
    }

    /** The tags of some types, as far as a tag tells the type. */
    static int withoutObjects(TypeMask types) {
        int tags = NONE;
        for (int tag = 0; tag < 2 * Tag.FROZEN; tag++) {
            if (meets(of(tag), ANY & ~OBJECTS) && types.allows(Tag.typeOf(tag, null))) {
                tags |= of(tag);
            }
        }
        return tags;
    }

    static boolean isWithin(int tags, int others) {
        return (tags & ~others) == 0;
    }

    static boolean meets(int tags, int others) {
        return (tags & others) != 0;
    }

    static boolean isSingle(int tags) {
        return Integer.bitCount(tags) == 1;
    }

    /** The one tag of such a set. */
    static int only(int tags) {
        return Integer.numberOfTrailingZeros(tags);
    }
}
