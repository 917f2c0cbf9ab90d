package nuthatch.vm.embed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import nuthatch.vm.embed.JavaType.Kind;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * Converts a script's values for Java. Tables and arrays are copied. What they share is converted once, so the copy is
 * never much larger than the original.
 */
final class ScriptToJava {
    /** Converting a shorter string again is cheaper than knowing it. */
    private static final int LONG_STRING = 64;

    /** Marks a container whose conversion has begun. */
    private static final Object UNDER_WAY = new Object();

    private final Boundary boundary;
    private @Nullable Map<JavaType, IdentityHashMap<Object, Object>> converted;
    private int depth;

    ScriptToJava(Boundary boundary) {
        this.boundary = boundary;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller has asked for that very type.
    @Nullable
    Object convert(Object value, JavaType type) {
        Object plain = Values.plain(value);
        if (type.kind() == Kind.VOID) {
            return null;
        } else if (type.kind() == Kind.OPTIONAL) {
            return plain instanceof Nil ? Optional.empty() : Optional.ofNullable(convert(value, type.argument(0)));
        } else if (type.kind() == Kind.FUTURE) {
            return boundary.pump.toJava(value, type.argument(0));
        } else if (plain instanceof Nil && type.nullable()) {
            return null;
        } else if (plain instanceof HeapObject || (plain instanceof String text && text.length() >= LONG_STRING)) {
            return once(value, plain, type);
        }
        return scalar(value, plain, type);
    }

    private Object once(Object value, Object plain, JavaType type) {
        if (converted == null) {
            converted = new HashMap<>();
        }
        IdentityHashMap<Object, Object> ofType = converted.computeIfAbsent(type, unused -> new IdentityHashMap<>());
        Object known = ofType.get(plain);
        if (UNDER_WAY.equals(known)
                || (known == null && depth == JavaToScript.MOST_DEPTH && plain instanceof HeapObject)) {
            if (type.kind() == Kind.ANY) {
                return handle(value);
            }
            throw new ConversionException(
                    "the value holds itself, or is nested more than " + JavaToScript.MOST_DEPTH + " deep");
        } else if (known == null) {
            ofType.put(plain, UNDER_WAY);
            depth++;
            known = plain instanceof HeapObject ? object(value, plain, type) : scalar(value, plain, type);
            depth--;
            ofType.put(plain, known);
        }
        return known;
    }

    private Object scalar(Object value, Object plain, JavaType type) {
        if (plain instanceof Number number) {
            return number(number, type);
        } else if (plain instanceof String bytes) {
            return string(bytes, type);
        } else if (plain instanceof Boolean && (type.kind() == Kind.BOOLEAN || type.kind() == Kind.ANY)) {
            return plain;
        } else if (plain instanceof UserPointer && (type.kind() == Kind.OBJECT || type.kind() == Kind.ANY)) {
            return handle(value);
        }
        throw mismatch(plain, type);
    }

    private static Object number(Number number, JavaType type) {
        Class<?> raw = type.raw();
        if (raw == Object.class || raw == Number.class || raw == number.getClass()) {
            return number;
        } else if (raw == Double.class) {
            return number.doubleValue();
        } else if (raw == Float.class) {
            return number.floatValue();
        } else if (type.kind() != Kind.INTEGER || !(number instanceof Long)) {
            throw mismatch(number, type);
        }
        Number narrow = raw == Integer.class
                ? (Number) number.intValue()
                : raw == Short.class ? (Number) number.shortValue() : (Number) number.byteValue();
        if (narrow.longValue() != number.longValue()) {
            throw new ConversionException(number + " is out of range for " + raw.getSimpleName());
        }
        return narrow;
    }

    private static Object string(String bytes, JavaType type) {
        if (type.kind() == Kind.BYTES) {
            return ByteStrings.toBytes(bytes);
        }
        String text = ByteStrings.toText(bytes);
        if (type.kind() == Kind.STRING || type.kind() == Kind.ANY) {
            return text;
        } else if (type.kind() == Kind.CHARACTER && text.length() == 1) {
            return text.charAt(0);
        } else if (type.kind() != Kind.ENUM) {
            throw mismatch(bytes, type);
        }
        List<Enum<?>> constants = Arrays.stream(type.raw().getEnumConstants())
                .<Enum<?>>map(constant -> (Enum<?>) constant)
                .toList();
        return constants.stream()
                .filter(constant -> constant.name().equals(text))
                .findFirst()
                .orElseThrow(() -> new ConversionException("expected one of "
                        + constants.stream().map(Enum::name).toList() + ", but got " + describe(bytes)));
    }

    private Object object(Object value, Object plain, JavaType type) {
        Object bound = BoundObject.targetOf(plain);
        Kind kind = type.kind();
        if (bound != null && type.raw().isInstance(bound)) {
            return bound;
        } else if (plain instanceof Array array && (kind == Kind.ANY || kind == Kind.LIST)) {
            return elements(value, array, type.argument(0), new ArrayList<>(array.size()));
        } else if (plain instanceof Array array && kind == Kind.SET) {
            return elements(value, array, type.argument(0), new LinkedHashSet<>());
        } else if (plain instanceof Array array && kind == Kind.ARRAY) {
            return javaArray(elements(value, array, type.argument(0), new ArrayList<>(array.size())), type);
        } else if (plain instanceof Table table && (kind == Kind.ANY || kind == Kind.MAP)) {
            return map(value, table, type);
        } else if (!type.mask().allows(Values.typeOf(plain))) {
            throw mismatch(plain, type);
        }
        return switch (kind) {
            case ANY, OBJECT, FUNCTION -> handle(value);
            case RECORD -> record(value, plain, RecordType.of(type.raw()));
            case INTERFACE -> InterfaceProxy.create(handle(value), type);
            default -> throw mismatch(plain, type);
        };
    }

    /** A copy would be compared by its contents, where the script compares by identity. */
    private @Nullable Object key(Object value, JavaType type) {
        boolean copied = Values.plain(value) instanceof Array || Values.plain(value) instanceof Table;
        return convert(value, copied && type.kind() == Kind.ANY ? JavaType.of(ScriptObject.class) : type);
    }

    private ScriptObject handle(Object value) {
        Object plain = Values.plain(value);
        return plain instanceof Callable || plain instanceof ScriptClass
                ? new ScriptFunction(boundary, value)
                : new ScriptObject(boundary, value);
    }

    private <C extends Collection<@Nullable Object>> C elements(Object value, Array array, JavaType type, C copy) {
        for (int index = 0; index < array.size(); index++) {
            try {
                Object element = Values.readThrough(value, array.get(index));
                copy.add(copy instanceof Set ? key(element, type) : convert(element, type));
            } catch (ConversionException unfit) {
                throw unfit.inside("[" + index + "]");
            }
        }
        return copy;
    }

    private static Object javaArray(List<@Nullable Object> elements, JavaType type) {
        Object copy = java.lang.reflect.Array.newInstance(type.raw().getComponentType(), elements.size());
        for (int index = 0; index < elements.size(); index++) {
            java.lang.reflect.Array.set(copy, index, elements.get(index));
        }
        return copy;
    }

    private Object map(Object value, Table table, JavaType type) {
        Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
        for (Object key : table.keysInInsertionOrder().toList()) {
            try {
                copy.put(
                        key(key, type.argument(0)),
                        convert(Values.readThrough(value, Objects.requireNonNull(table.get(key))), type.argument(1)));
            } catch (ConversionException unfit) {
                throw unfit.inside(
                        key instanceof String name ? "." + ByteStrings.toText(name) : "[" + describe(key) + "]");
            }
        }
        return copy;
    }

    private Object record(Object value, Object plain, RecordType type) {
        @Nullable Object[] values = new Object[type.components().size()];
        for (int index = 0; index < values.length; index++) {
            RecordType.Component component = type.components().get(index);
            String key = ByteStrings.fromText(component.name());
            Object slot = plain instanceof Table table ? table.get(key) : ((Instance) plain).get(key);
            try {
                if (slot == null && !component.type().nullable()) {
                    throw new ConversionException("the slot is missing");
                }
                values[index] = convert(slot == null ? Nil.NULL : Values.readThrough(value, slot), component.type());
            } catch (ConversionException unfit) {
                throw unfit.inside("." + component.name());
            }
        }
        return type.make(values);
    }

    private static ConversionException mismatch(Object plain, JavaType type) {
        return new ConversionException("expected " + type.raw().getSimpleName() + ", but got " + describe(plain));
    }

    private static String describe(Object plain) {
        Object bound = BoundObject.targetOf(plain);
        if (bound != null) {
            return ExposedClass.of(bound.getClass()).name();
        } else if (plain instanceof String bytes && bytes.length() < LONG_STRING) {
            return "the string \"" + ByteStrings.toText(bytes) + "\"";
        }
        return plain instanceof Number || plain instanceof Boolean
                ? "the " + Values.typeName(plain) + " " + ValueText.of(plain)
                : Values.typeName(plain);
    }
}
