package nuthatch.vm.embed;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Converts Java's values for scripts. Containers are copied, and what they share stays shared in the copy. */
final class JavaToScript {
    /** Deeper values could overflow Java's stack. */
    static final int MOST_DEPTH = 200;

    private final Boundary boundary;
    private @Nullable IdentityHashMap<Object, Object> copies;
    private int depth;

    JavaToScript(Boundary boundary) {
        this.boundary = boundary;
    }

    Object convert(@Nullable Object value) {
        if (value == null) {
            return Nil.NULL;
        } else if (value instanceof Long || value instanceof Float || value instanceof Boolean) {
            return value;
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof String || value instanceof Character) {
            return string(ByteStrings.fromText(value.toString()));
        } else if (value instanceof ScriptObject object) {
            return own(object);
        }
        Object known = copies == null ? null : copies.get(value);
        if (known != null) {
            return known;
        } else if (++depth > MOST_DEPTH) {
            throw new ConversionException("the value is nested more than " + MOST_DEPTH + " deep");
        }
        Object converted = object(value);
        depth--;
        return converted;
    }

    private static Object number(Number number) {
        if (number instanceof Double || number instanceof BigDecimal) {
            return number.floatValue();
        } else if (number instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
            throw new ConversionException(big + " does not fit in an integer of 64 bits");
        } else if (number.doubleValue() != (double) number.longValue()) {
            return number.floatValue();
        }
        return number.longValue();
    }

    private String string(String bytes) {
        boundary.vm.heap().allowance().spendOnString(bytes.length());
        return bytes;
    }

    private Object own(ScriptObject object) {
        if (!object.boundary.equals(boundary)) {
            throw new ConversionException("this " + object.type() + " belongs to another VM");
        }
        return object.value;
    }

    private Object object(Object value) {
        ScriptObject implementation = InterfaceProxy.implementationOf(value);
        if (implementation != null) {
            return own(implementation);
        } else if (value instanceof Class<?> type && ExposedClass.isExposed(type)) {
            return boundary.classes.classOf(type);
        } else if (ExposedClass.isExposed(value.getClass())) {
            return boundary.classes.instanceOf(value);
        } else if (value instanceof CharSequence text) {
            return convert(text.toString());
        } else if (value instanceof Enum<?> constant) {
            return convert(constant.name());
        } else if (value instanceof byte[] bytes) {
            return string(ByteStrings.fromBytes(bytes));
        } else if (value instanceof Optional<?> optional) {
            return convert(optional.orElse(null));
        } else if (value instanceof Callback callback) {
            return function(callback);
        } else if (value instanceof CompletionStage<?> stage) {
            return remember(stage, boundary.pump.toScript(stage));
        }
        return container(value);
    }

    private Object container(Object value) {
        if (value instanceof Collection<?> elements) {
            Array array = remember(value, new Array(boundary.vm.heap(), elements.size()));
            elements.forEach(element -> add(array, element));
            return array;
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            Array array = remember(value, new Array(boundary.vm.heap(), length));
            for (int index = 0; index < length; index++) {
                add(array, java.lang.reflect.Array.get(value, index));
            }
            return array;
        } else if (value instanceof Map<?, ?> map) {
            Table table = remember(value, new Table(boundary.vm.heap()));
            map.forEach((key, element) -> put(table, key, element));
            return table;
        } else if (value instanceof Record) {
            Table table = remember(value, new Table(boundary.vm.heap()));
            for (RecordType.Component component :
                    RecordType.of(value.getClass()).components()) {
                put(table, component.name(), component.read(value));
            }
            return table;
        }
        Class<?> type = value instanceof Class<?> named ? named : value.getClass();
        throw new ConversionException(
                "scripts cannot be given a " + type.getName() + ", which has no member that is @Exposed");
    }

    private void add(Array array, @Nullable Object element) {
        try {
            array.add(convert(element));
        } catch (ConversionException unfit) {
            throw unfit.inside("[" + array.size() + "]");
        }
    }

    private void put(Table table, @Nullable Object key, @Nullable Object element) {
        try {
            table.put(convert(key), convert(element));
        } catch (ConversionException unfit) {
            throw unfit.inside("." + key);
        }
    }

    private <T> T remember(Object value, T copy) {
        if (copies == null) {
            copies = new IdentityHashMap<>();
        }
        copies.put(value, copy);
        return copy;
    }

    private NativeClosure function(Callback callback) {
        Boundary shared = boundary;
        NativeFunction body = call -> {
            List<@Nullable Object> arguments = new ArrayList<>(call.top());
            for (int index = 2; index <= call.top(); index++) {
                arguments.add(shared.toJava(call.get(index), JavaType.ANY));
            }
            return JavaMethod.returnFrom(call, shared, () -> callback.call(arguments));
        };
        return new NativeClosure(boundary.vm.heap(), body, NativeSignature.UNCHECKED, null, List.of());
    }
}
