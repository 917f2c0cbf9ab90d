package nuthatch.vm.embed;

import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/**
 * A Java type as far as conversion needs it.
 *
 * @param raw never primitive: an {@code int} is an {@code Integer} that is not nullable
 * @param arguments its type arguments, or an array's element type
 */
record JavaType(Class<?> raw, Kind kind, List<JavaType> arguments, boolean nullable) {
    static final JavaType ANY = new JavaType(Object.class, Kind.ANY, List.of(), true);

    private static final ClassValue<JavaType> OF_CLASS = new ClassValue<>() {
        @Override
        protected JavaType computeValue(Class<?> type) {
            Class<?> raw = MethodType.methodType(type).wrap().returnType();
            List<JavaType> element = raw.isArray() ? List.of(of(raw.getComponentType())) : List.of();
            Kind kind = kindOf(raw);
            return new JavaType(raw, kind, element, kind == Kind.ANY || kind == Kind.VOID || kind == Kind.OPTIONAL);
        }
    };

    /** Each has the script types that can stand for it. */
    enum Kind {
        ANY(TypeMask.ANY),
        VOID(TypeMask.of(Type.NULL)),
        BOOLEAN(TypeMask.of(Type.BOOL)),
        INTEGER(TypeMask.of(Type.INTEGER)),
        NUMBER(TypeMask.NUMBER),
        STRING(TypeMask.of(Type.STRING)),
        CHARACTER(TypeMask.of(Type.STRING)),
        BYTES(TypeMask.of(Type.STRING)),
        ENUM(TypeMask.of(Type.STRING)),
        ARRAY(TypeMask.of(Type.ARRAY)),
        LIST(TypeMask.of(Type.ARRAY)),
        SET(TypeMask.of(Type.ARRAY)),
        MAP(TypeMask.of(Type.TABLE)),
        RECORD(TypeMask.of(Type.TABLE, Type.INSTANCE)),
        OPTIONAL(TypeMask.ANY),
        FUTURE(TypeMask.ANY),
        FUNCTION(TypeMask.FUNCTION.or(TypeMask.of(Type.CLASS))),
        OBJECT(TypeMask.ANY),
        /** A script can implement it, unless it is also bound. */
        INTERFACE(TypeMask.FUNCTION.or(TypeMask.of(Type.TABLE, Type.INSTANCE))),
        /** A class whose objects can only have come from the host. */
        BOUND(TypeMask.of(Type.INSTANCE));

        @SuppressWarnings("ImmutableEnumChecker") // It is a record of one int.
        private final TypeMask mask;

        Kind(TypeMask mask) {
            this.mask = mask;
        }
    }

    static JavaType of(Class<?> type) {
        return OF_CLASS.get(type);
    }

    static JavaType of(Class<?> generic, Class<?>... arguments) {
        return of(generic).with(Arrays.stream(arguments).map(JavaType::of).toList());
    }

    /** The type of a parameter, a result or a field. Any annotation named {@code Nullable} on either lets it be null. */
    static JavaType of(AnnotatedType type, AnnotatedElement declaration) {
        JavaType plain;
        if (type instanceof AnnotatedParameterizedType generic) {
            plain = of((Class<?>) ((ParameterizedType) type.getType()).getRawType())
                    .with(Arrays.stream(generic.getAnnotatedActualTypeArguments())
                            .map(argument -> of(argument, argument))
                            .toList());
        } else if (type instanceof AnnotatedArrayType array) {
            AnnotatedType component = array.getAnnotatedGenericComponentType();
            JavaType element = of(component, component);
            plain = of(type.getType() instanceof Class<?> exact ? exact : element.raw.arrayType())
                    .with(List.of(element));
        } else if (type instanceof AnnotatedWildcardType wildcard) {
            AnnotatedType[] lower = wildcard.getAnnotatedLowerBounds();
            AnnotatedType bound = lower.length > 0 ? lower[0] : wildcard.getAnnotatedUpperBounds()[0];
            plain = of(bound, bound);
        } else {
            plain = of(erasure(type.getType()));
        }
        return isNullable(type) || isNullable(declaration)
                ? new JavaType(plain.raw, plain.kind, plain.arguments, true)
                : plain;
    }

    private static Class<?> erasure(java.lang.reflect.Type type) {
        if (type instanceof TypeVariable<?> variable) {
            return erasure(variable.getBounds()[0]);
        }
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static boolean isNullable(AnnotatedElement element) {
        return Arrays.stream(element.getAnnotations())
                .anyMatch(mark -> mark.annotationType().getSimpleName().equals("Nullable"));
    }

    private static Kind kindOf(Class<?> raw) {
        if (raw == Object.class) {
            return Kind.ANY;
        } else if (raw == Void.class) {
            return Kind.VOID;
        } else if (raw == Boolean.class) {
            return Kind.BOOLEAN;
        } else if (raw == Long.class || raw == Integer.class || raw == Short.class || raw == Byte.class) {
            return Kind.INTEGER;
        } else if (raw == Double.class || raw == Float.class || raw == Number.class) {
            return Kind.NUMBER;
        } else if (raw == String.class || raw == CharSequence.class) {
            return Kind.STRING;
        } else if (raw == Character.class) {
            return Kind.CHARACTER;
        } else if (raw.isArray()) {
            return raw == byte[].class ? Kind.BYTES : Kind.ARRAY;
        } else if (raw == List.class || raw == Collection.class || raw == Iterable.class) {
            return Kind.LIST;
        } else if (raw == Set.class) {
            return Kind.SET;
        } else if (raw == Map.class) {
            return Kind.MAP;
        } else if (raw == Optional.class) {
            return Kind.OPTIONAL;
        } else if (raw == CompletableFuture.class || raw == CompletionStage.class) {
            return Kind.FUTURE;
        } else if (ScriptObject.class.isAssignableFrom(raw)) {
            return raw == ScriptFunction.class ? Kind.FUNCTION : Kind.OBJECT;
        } else if (raw.isInterface()) {
            return Kind.INTERFACE;
        } else if (ExposedClass.isExposed(raw)) {
            return Kind.BOUND;
        }
        return raw.isEnum() ? Kind.ENUM : raw.isRecord() ? Kind.RECORD : Kind.BOUND;
    }

    private JavaType with(List<JavaType> newArguments) {
        return new JavaType(raw, kind, newArguments, nullable);
    }

    /** {@link #ANY} where the type is raw. */
    JavaType argument(int index) {
        return index < arguments.size() ? arguments.get(index) : ANY;
    }

    /** What a script may give for it. */
    TypeMask mask() {
        TypeMask mask = kind == Kind.OPTIONAL ? argument(0).mask() : kind.mask;
        return nullable ? mask.or(TypeMask.of(Type.NULL)) : mask;
    }

    /** What a script gets for it. */
    TypeMask resultMask() {
        TypeMask mask = switch (kind) {
            case OPTIONAL -> argument(0).resultMask();
            case NUMBER -> raw == Number.class ? TypeMask.NUMBER : TypeMask.of(Type.FLOAT);
            case RECORD -> TypeMask.of(Type.TABLE);
            case FUTURE -> TypeMask.of(Type.INSTANCE);
            case INTERFACE, BOUND -> ExposedClass.isExposed(raw) ? TypeMask.of(Type.INSTANCE) : TypeMask.ANY;
            default -> kind.mask;
        };
        return nullable ? mask.or(TypeMask.of(Type.NULL)) : mask;
    }

    /** Gives a converted value its static type, which may be that of a primitive. */
    @SuppressWarnings("unchecked")
    static <T> T cast(Class<T> type, @Nullable Object converted) {
        if (converted == null) {
            throw new ConversionException("expected " + type.getSimpleName() + ", but got null");
        }
        return (T) converted;
    }
}
