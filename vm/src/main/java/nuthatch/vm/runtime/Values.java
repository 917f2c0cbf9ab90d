package nuthatch.vm.runtime;

import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.syntax.Type;

/**
 * Questions about values that run no script code.
 *
 * <p>A value is {@link Nil#NULL}, a Boolean, a Long, a Float, a {@linkplain nuthatch.vm.syntax.ByteStrings byte
 * string}, a {@link UserPointer} or a {@link HeapObject}: these are <em>plain</em>. Or it is one of them inside a
 * {@link Frozen}.
 */
public final class Values {
    private Values() {}

    public static Object plain(Object value) {
        return value instanceof Frozen frozen ? frozen.value() : value;
    }

    public static Object freeze(Object value) {
        return value instanceof Frozen ? value : new Frozen(value);
    }

    /** A part as it is seen through its container: what is read from a frozen reference is frozen. */
    public static Object readThrough(Object container, Object part) {
        return container instanceof Frozen ? freeze(part) : part;
    }

    public static Type typeOf(Object value) {
        Object plain = plain(value);
        if (plain instanceof String) {
            return Type.STRING;
        } else if (plain instanceof HeapObject object) {
            return object instanceof Array ? Type.ARRAY : object instanceof Table ? Type.TABLE : object.type();
        } else if (plain instanceof Long) {
            return Type.INTEGER;
        } else if (plain instanceof Float) {
            return Type.FLOAT;
        } else if (plain instanceof Boolean) {
            return Type.BOOL;
        } else if (plain instanceof Nil) {
            return Type.NULL;
        } else if (plain instanceof UserPointer) {
            return Type.USERPOINTER;
        }
        throw new IllegalArgumentException("not a Quirrel value: " + plain.getClass());
    }

    public static String typeName(Object value) {
        return typeOf(value).scriptName();
    }

    public static boolean isNull(Object value) {
        return plain(value) instanceof Nil;
    }

    /** Null, false and zero are false. */
    public static boolean isTrue(Object value) {
        Object plain = plain(value);
        if (plain instanceof Boolean bool) {
            return bool;
        } else if (plain instanceof Number number) {
            return number.floatValue() != 0;
        }
        return !(plain instanceof Nil);
    }

    /** Quirrel's {@code ==}. */
    public static boolean equal(Object left, Object right) {
        Object first = plain(left);
        Object second = plain(right);
        if (first instanceof Number one
                && second instanceof Number other
                && (one instanceof Float || other instanceof Float)) {
            return one.floatValue() == other.floatValue();
        }
        return first.equals(second);
    }

    /** Quirrel's {@code instanceof}, which also knows the classes of the built-in types. */
    public static boolean isInstance(Object value, ScriptClass type) {
        if (plain(value) instanceof Instance instance) {
            return instance.scriptClass().derivesFrom(type);
        }
        Type actual = typeOf(value);
        return type.builtinType() == (actual == Type.NATIVE_CLOSURE ? Type.CLOSURE : actual);
    }
}
