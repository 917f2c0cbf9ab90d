package nuthatch.vm.embed;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets a script implement a Java interface. A function stands for its one abstract method; a table or an instance has a
 * function for each, and may have one for a default method too.
 */
record InterfaceProxy(ScriptObject implementation, Map<Method, JavaType> results) implements InvocationHandler {
    private static final Object[] NO_ARGUMENTS = {};

    /** Call it inside {@link Boundary#enter}. */
    static Object create(ScriptObject implementation, JavaType type) {
        Map<Method, JavaType> results = new HashMap<>();
        for (Method method : type.raw().getMethods()) {
            if (Modifier.isStatic(method.getModifiers()) || isOfObject(method)) {
                continue;
            }
            boolean needed = !method.isDefault();
            if (implementation instanceof ScriptFunction ? needed : implementation.find(method.getName()) != null) {
                results.put(method, resultOf(method, type));
            } else if (needed) {
                throw new ConversionException("the " + implementation.type() + " has no function " + method.getName()
                        + ", which " + type.raw().getSimpleName() + " needs");
            }
        }
        if (type.raw().isSealed() || (implementation instanceof ScriptFunction && results.size() != 1)) {
            throw new ConversionException("a " + implementation.type() + " cannot stand for "
                    + type.raw().getSimpleName());
        }
        return Proxy.newProxyInstance(
                type.raw().getClassLoader(), new Class<?>[] {type.raw()}, new InterfaceProxy(implementation, results));
    }

    /** An interface may declare these again, as {@code Comparator} does. */
    private static boolean isOfObject(Method method) {
        return Arrays.stream(Object.class.getMethods())
                .anyMatch(own -> own.getName().equals(method.getName())
                        && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
    }

    /** The result of a {@code Supplier<Integer>} must be an {@code Integer}, which only the type's arguments tell. */
    private static JavaType resultOf(Method method, JavaType type) {
        int variable = List.of(type.raw().getTypeParameters()).indexOf(method.getGenericReturnType());
        if (variable < 0
                && method.getGenericReturnType() instanceof TypeVariable
                && type.arguments().size() == 1) {
            // Such as UnaryOperator, which hands its one argument on to the interface that it extends.
            variable = 0;
        }
        return variable >= 0 ? type.argument(variable) : JavaType.of(method.getAnnotatedReturnType(), method);
    }

    /** The script's object behind a proxy; null for anything else. */
    static @Nullable ScriptObject implementationOf(Object value) {
        return value instanceof Proxy && Proxy.getInvocationHandler(value) instanceof InterfaceProxy proxy
                ? proxy.implementation
                : null;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) throws Throwable {
        Object[] arguments = given == null ? NO_ARGUMENTS : given;
        JavaType result = results.get(method);
        if (result != null) {
            return implementation instanceof ScriptFunction function
                    ? function.call(result, arguments)
                    : implementation.invoke(method.getName(), result, arguments);
        }
        if (method.isDefault()) {
            return invokeDefault(proxy, method, arguments);
        }
        return switch (method.getName()) {
            case "equals" -> implementation.equals(implementationOf(arguments[0]));
            case "hashCode" -> implementation.hashCode();
            default -> implementation.toString();
        };
    }

    private static @Nullable Object invokeDefault(Object proxy, Method method, Object[] arguments) throws Throwable {
        Class<?> owner = method.getDeclaringClass();
        if (Modifier.isPublic(owner.getModifiers())) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        // That method refuses an interface which this package cannot see.
        return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                .unreflectSpecial(method, owner)
                .bindTo(proxy)
                .invokeWithArguments(arguments);
    }
}
