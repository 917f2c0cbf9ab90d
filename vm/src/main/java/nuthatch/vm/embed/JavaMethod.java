package nuthatch.vm.embed;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.NativeSignature;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/**
 * A method or a constructor that is {@link Exposed}. Its last parameters can be left out if they are {@code Optional}.
 *
 * @param parameters without that of the variable arguments
 * @param rest the type of each of those, if it has them
 */
record JavaMethod(
        Executable executable,
        Declaration declaration,
        List<JavaType> parameters,
        @Nullable JavaType rest) {
    static JavaMethod of(String name, Executable executable) {
        executable.setAccessible(true);
        List<JavaType> types = new ArrayList<>();
        List<Declaration.Parameter> declared = new ArrayList<>();
        JavaType rest = null;
        int required = 0;
        for (Parameter parameter : executable.getParameters()) {
            JavaType type = JavaType.of(parameter.getAnnotatedType(), parameter);
            if (parameter.isVarArgs()) {
                rest = type.argument(0);
            } else {
                types.add(type);
                declared.add(new Declaration.Parameter(parameter.getName(), type.mask(), null));
                required = type.kind() == JavaType.Kind.OPTIONAL ? required : types.size();
            }
        }
        TypeMask result = executable instanceof Method
                ? JavaType.of(executable.getAnnotatedReturnType(), executable).resultMask()
                : TypeMask.of(Type.NULL);
        Declaration declaration = new Declaration(
                name, TypeMask.ANY, declared, required, rest == null ? null : rest.mask(), result, false, false, false);
        return new JavaMethod(executable, declaration, List.copyOf(types), rest);
    }

    boolean isStatic() {
        return Modifier.isStatic(executable.getModifiers());
    }

    String documentation() {
        return executable.getAnnotation(Exposed.class).doc();
    }

    /** The VM checks the arguments by the declaration. It does not check the result, since Java may return null. */
    NativeClosure closure(Heap heap, NativeFunction body) {
        NativeSignature checked = NativeSignature.of(declaration);
        int most = rest == null ? parameters.size() + 1 : Integer.MAX_VALUE;
        NativeFunction counted = checked.count() > 0
                ? body
                : call -> {
                    if (call.top() > most) {
                        throw new ScriptError("wrong number of parameters passed to native closure '"
                                + declaration.name() + "' (" + call.top() + " passed, at most " + most + " allowed)");
                    }
                    return body.call(call);
                };
        return new NativeClosure(
                heap,
                counted,
                new NativeSignature(checked.name(), checked.count(), checked.types(), false, null, null, declaration),
                documentation().isEmpty() ? null : ByteStrings.fromText(documentation()),
                List.of());
    }

    /** Calls the method with a native's arguments, and returns its result from that native. */
    int call(NativeCall call, Boundary boundary, @Nullable Object receiver) {
        @Nullable Object[] arguments = arguments(call, boundary);
        return returnFrom(call, boundary, () -> ((Method) executable).invoke(receiver, arguments));
    }

    Object construct(NativeCall call, Boundary boundary) {
        boundary.vm.debugging().hostCalled();
        @Nullable Object[] arguments = arguments(call, boundary);
        try {
            return ((Constructor<?>) executable).newInstance(arguments);
        } catch (ReflectiveOperationException failure) {
            throw boundary.failures.toScript(unwrapped(failure));
        }
    }

    /** Runs the host's code in a native. Its time counts, though it cannot be cut short. */
    static int returnFrom(NativeCall call, Boundary boundary, java.util.concurrent.Callable<@Nullable Object> code) {
        boundary.vm.debugging().hostCalled();
        Object result;
        try {
            result = boundary.toScript(code.call());
        } catch (Exception failure) {
            boundary.vm.budget().requireNotExceeded();
            throw boundary.failures.toScript(unwrapped(failure));
        }
        call.push(result);
        call.vm().ticker().heartbeat();
        return 1;
    }

    private static Throwable unwrapped(Exception failure) {
        return failure instanceof InvocationTargetException && failure.getCause() != null
                ? failure.getCause()
                : failure;
    }

    private @Nullable Object[] arguments(NativeCall call, Boundary boundary) {
        @Nullable Object[] arguments = new Object[executable.getParameterCount()];
        for (int index = 0; index < parameters.size(); index++) {
            arguments[index] = argument(call, boundary, index, parameters.get(index));
        }
        if (rest != null) {
            int count = Math.max(0, call.top() - 1 - parameters.size());
            Object more =
                    Array.newInstance(executable.getParameterTypes()[parameters.size()].getComponentType(), count);
            for (int index = 0; index < count; index++) {
                Array.set(more, index, argument(call, boundary, parameters.size() + index, rest));
            }
            arguments[parameters.size()] = more;
        }
        return arguments;
    }

    private @Nullable Object argument(NativeCall call, Boundary boundary, int index, JavaType type) {
        try {
            return boundary.toJava(index + 2 <= call.top() ? call.get(index + 2) : Nil.NULL, type);
        } catch (ConversionException unfit) {
            String message = "parameter " + (index + 1) + " of '" + declaration.name() + "': " + unfit.getMessage();
            throw new ScriptError(ByteStrings.fromText(message), unfit.getCause());
        }
    }
}
