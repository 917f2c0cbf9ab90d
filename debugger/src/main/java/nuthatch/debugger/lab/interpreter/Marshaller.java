package nuthatch.debugger.lab.interpreter;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.memory.Address;
import nuthatch.debugger.lab.memory.AggregateValue;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** Carries values and calls between C and the Java API. The types on the two sides say how. */
public final class Marshaller {
    /** A function of the program as one of the API's interfaces. */
    private final class Wrapper implements InvocationHandler {
        final Routine routine;

        Wrapper(Routine routine) {
            this.routine = routine;
        }

        @Override
        public Object invoke(Object proxy, Method method, @Nullable Object[] arguments) {
            return switch (method.getName()) {
                case "equals" -> routine.equals(routineOf(arguments[0]));
                case "hashCode" -> routine.name().hashCode();
                case "toString" -> routine.name();
                default -> callBack(routine, method.getDeclaringClass(), Arrays.asList(arguments));
            };
        }
    }

    private final CppInterpreter interpreter;

    Marshaller(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    /** The function of the program behind a callback of the Java API, if it is one. */
    public static @Nullable Routine routineOf(@Nullable Object callback) {
        return callback != null
                        && Proxy.isProxyClass(callback.getClass())
                        && Proxy.getInvocationHandler(callback) instanceof Wrapper wrapper
                ? wrapper.routine
                : null;
    }

    <T> T wrap(Routine routine, Class<T> callback) {
        return callback.cast(
                Proxy.newProxyInstance(callback.getClassLoader(), new Class<?>[] {callback}, new Wrapper(routine)));
    }

    Address addressOf(HostVm v) {
        return interpreter.memory.handle(v, "a VM");
    }

    /** Converts a C value for the Java API. The null pointer becomes null. */
    @Nullable
    Object toJava(Object value, DataType from, Class<?> to, String what) {
        if (value instanceof Address address) {
            return address.isNull() ? null : pointerToJava(address, (DataType.Pointer) from, to, what);
        } else if (value instanceof Double real) {
            return real.floatValue();
        } else if (value instanceof Long integer) {
            return integerToJava(integer, to, what);
        }
        return checked(value, to, what);
    }

    private static Object integerToJava(long integer, Class<?> to, String what) {
        if (to == boolean.class) {
            return integer != 0;
        } else if (to == int.class) {
            return saturated(integer);
        } else if (to == TypeMask.class) {
            return Constants.typesIn(integer);
        } else if (to == char.class) {
            return (char) integer;
        } else if (to.isEnum()) {
            return Constants.meaning(to, integer)
                    .orElseThrow(() -> new HostFault(
                            HostFault.Kind.UNDEFINED,
                            "`" + what + "` is " + integer + ", which is none of its constants."));
        }
        return integer;
    }

    /** Clamps to the range of an int. That loses nothing, since a larger index or count is out of range anyway. */
    private static int saturated(long integer) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, integer));
    }

    private Object pointerToJava(Address address, DataType.Pointer from, Class<?> to, String what) {
        if (to == Object.class) {
            return address;
        } else if (to == String.class) {
            return HostMemory.string(address, what);
        } else if (to == IntFunction.class) {
            DataType element = from.target();
            return (IntFunction<String>) index -> HostMemory.string(
                    (Address) HostMemory.load(address.plus((long) index * element.size()), element, what), what);
        } else if (from.target() instanceof DataType.Opaque) {
            return checked(HostMemory.load(address, from.target(), "*" + what), to, what);
        } else if (address.referent() instanceof Routine routine
                && routine.type().equals(from.target())) {
            return wrap(routine, to);
        }
        return checked(address.referent(), to, what);
    }

    private static Object checked(@Nullable Object value, Class<?> type, String what) {
        if (value == null || !type.isInstance(value)) {
            throw new HostFault(HostFault.Kind.BAD_ACCESS, "`" + what + "` does not hold what its type says.");
        }
        return value;
    }

    Object toC(@Nullable Object value, DataType to) {
        if (to instanceof DataType.Pointer pointer) {
            return pointerToC(value instanceof UserPointer wrapped ? wrapped.target() : value, pointer);
        } else if (to instanceof DataType.Struct struct) {
            List<@Nullable Object> parts = partsOf(Objects.requireNonNull(value));
            return new AggregateValue(IntStream.range(0, parts.size())
                    .<@Nullable Object>mapToObj(index ->
                            toC(parts.get(index), struct.fields().get(index).type()))
                    .toList());
        } else if (value instanceof Float real) {
            return real.doubleValue();
        } else if (value instanceof Boolean truth) {
            return truth ? 1L : 0L;
        } else if (value instanceof Character letter) {
            return (long) letter;
        } else if (value instanceof Enum<?> meaning) {
            return Constants.of(meaning).value();
        }
        return value instanceof Number number ? (Object) number.longValue() : Objects.requireNonNullElse(value, 0L);
    }

    private Address pointerToC(@Nullable Object value, DataType.Pointer to) {
        Address known = Allocation.addressOf(value);
        Routine routine = routineOf(value);
        if (known != null) {
            return known;
        } else if (routine != null) {
            return interpreter.memory.handle(routine, routine.name());
        } else if (value instanceof String bytes) {
            return new Address(interpreter.memory.text("a string of the VM's", bytes), 0);
        } else if (to.target() instanceof DataType.Struct struct && struct.size() > 0) {
            Address copy = new Address(interpreter.memory.allocate("a struct of the VM's", struct.size()), 0);
            HostMemory.store(copy, struct, toC(value, struct), "");
            return copy;
        }
        return value instanceof HostVm v
                ? addressOf(v)
                : interpreter.memory.handle(Objects.requireNonNull(value), "a part of the VM");
    }

    /** The components of a record. */
    static List<@Nullable Object> partsOf(Object record) {
        return Arrays.stream(record.getClass().getRecordComponents())
                .<@Nullable Object>map(component -> invoke(component.getAccessor(), record))
                .toList();
    }

    static @Nullable Object invoke(Method method, @Nullable Object receiver, @Nullable Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof RuntimeException exception) {
                throw exception;
            }
            throw (Error) Objects.requireNonNull(thrown.getCause());
        } catch (IllegalAccessException hidden) {
            throw new LinkageError("the API is public", hidden);
        }
    }

    private int callBack(Routine routine, Class<?> kind, List<@Nullable Object> arguments) {
        if (interpreter.environment.isEvaluating().getAsBoolean()) {
            throw new ScriptError("the host's function '" + routine.name() + "' runs only as part of its program");
        }
        List<DataType> parameters = routine.type().parameters();
        List<Object> values = new ArrayList<>();
        for (int index = 0; index < parameters.size(); index++) {
            values.add(toC(arguments.get(index), parameters.get(index)));
        }
        if (routine.type().variadic()) {
            // The text is passed as an argument, so that a % in it is not read as a conversion.
            values.add(values.size() - 1, interpreter.memory.literal("%s"));
        }
        HostVm v = (HostVm) Objects.requireNonNull(arguments.get(0));
        VmCallback callback = new VmCallback(routine, kind, v, arguments.subList(1, arguments.size()));
        return saturated((Long) interpreter.guarded(() -> interpreter.call(routine, values, callback)));
    }

    /** Calls one of the library's own callbacks, such as the print function, through a pointer that a getter gave. */
    Object callJava(Address function, DataType.Function type, List<Object> arguments) {
        Object target = function.referent();
        if (function.isNull()) {
            throw new HostFault(HostFault.Kind.NULL_POINTER, "This calls a function through a null pointer.");
        }
        Method method = interpreter
                .api
                .catalogue
                .callbackOf(type)
                .filter(known -> known.getDeclaringClass().isInstance(target))
                .orElseThrow(() -> new HostFault(
                        HostFault.Kind.BAD_ACCESS, "This pointer does not lead to a function of its type."));
        @Nullable Object[] values = new Object[type.parameters().size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = type.variadic() && index == values.length - 1
                    ? Printf.format((Address) arguments.get(index), arguments.subList(values.length, arguments.size()))
                    : toJava(
                            arguments.get(index),
                            type.parameters().get(index),
                            method.getParameterTypes()[index],
                            "an argument");
        }
        if (values[0] == null) {
            throw new HostFault(HostFault.Kind.NULL_POINTER, "This passes a null pointer for the VM.");
        }
        return toC(invoke(method, target, values), Basic.LONG);
    }
}
