package nuthatch.vm.embed;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What scripts may see of a Java class: its {@link Exposed} members and those that it inherits, by their script names.
 *
 * @param type the class that gives it its name; a subclass that exposes nothing more has that of its superclass
 */
record ExposedClass(
        Class<?> type,
        Map<String, JavaMethod> methods,
        Map<String, ExposedField> fields,
        @Nullable JavaMethod constructor) {
    private static final ClassValue<Optional<ExposedClass>> OF_CLASS = new ClassValue<>() {
        @Override
        protected Optional<ExposedClass> computeValue(Class<?> type) {
            return read(type);
        }
    };

    private static final ClassValue<Boolean> IS_EXPOSED = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return withSupertypes(type).anyMatch(ExposedClass::declaresAny);
        }
    };

    static boolean isExposed(Class<?> type) {
        return IS_EXPOSED.get(type);
    }

    /** Throws an {@link IllegalArgumentException} if nothing is exposed, or two members have one name. */
    static ExposedClass of(Class<?> type) {
        return OF_CLASS.get(type)
                .orElseThrow(() -> new IllegalArgumentException(type.getName() + " has no member that is @Exposed."));
    }

    String name() {
        return type.getSimpleName();
    }

    /** The class from which the script's class derives, if any. */
    @Nullable
    ExposedClass base() {
        return type.getSuperclass() != null && isExposed(type.getSuperclass()) ? of(type.getSuperclass()) : null;
    }

    private static Optional<ExposedClass> read(Class<?> type) {
        List<Class<?>> exposing = withSupertypes(type)
                .distinct()
                .filter(ExposedClass::declaresAny)
                .toList();
        if (exposing.isEmpty()) {
            return Optional.empty();
        } else if (!declaresAny(type) && exposing.stream().allMatch(each -> each.isAssignableFrom(exposing.get(0)))) {
            return Optional.of(of(exposing.get(0)));
        }
        Map<String, JavaMethod> methods = new TreeMap<>();
        Map<String, ExposedField> fields = new TreeMap<>();
        for (Class<?> owner : exposing) {
            Set<String> own = new HashSet<>();
            for (Method method : exposed(owner.getDeclaredMethods())) {
                methods.computeIfAbsent(nameOf(method, own), name -> JavaMethod.of(name, method));
            }
            for (Field field : exposed(owner.getDeclaredFields())) {
                fields.computeIfAbsent(nameOf(field, own), name -> ExposedField.of(name, field));
            }
        }
        List<Constructor<?>> constructors = exposed(type.getDeclaredConstructors());
        if (constructors.size() > 1) {
            throw new IllegalArgumentException(
                    type.getName()
                            + " exposes several constructors, and a script's class has one. Expose static methods for the others.");
        }
        JavaMethod constructor = constructors.isEmpty() ? null : JavaMethod.of("constructor", constructors.get(0));
        return Optional.of(new ExposedClass(type, methods, fields, constructor));
    }

    private static <M extends AccessibleObject & Member> String nameOf(M member, Set<String> taken) {
        String given = member.getAnnotation(Exposed.class).name();
        String name = given.isEmpty() ? member.getName() : given;
        String owner = member.getDeclaringClass().getName();
        if (!name.matches("[A-Za-z_]\\w*")) {
            throw new IllegalArgumentException(owner + " exposes '" + name
                    + "', which is no name in Quirrel. Give it one with @Exposed(name = ...).");
        } else if (!taken.add(name)) {
            throw new IllegalArgumentException(owner + " exposes two members as '" + name
                    + "', and Quirrel has no overloading. Rename one with @Exposed(name = ...).");
        }
        return name;
    }

    /** The annotation on a record's component lands on its accessor and its field, and then means the field. */
    private static <M extends AccessibleObject & Member> List<M> exposed(M[] members) {
        return Arrays.stream(members)
                .filter(member -> member.isAnnotationPresent(Exposed.class) && !member.isSynthetic())
                .filter(member -> !(member instanceof Method method && readsExposedComponent(method)))
                .toList();
    }

    private static boolean readsExposedComponent(Method method) {
        return method.getDeclaringClass().isRecord()
                && method.getParameterCount() == 0
                && exposed(method.getDeclaringClass().getDeclaredFields()).stream()
                        .anyMatch(field -> field.getName().equals(method.getName()));
    }

    private static boolean declaresAny(Class<?> type) {
        // The JDK's own classes cannot name the annotation.
        return type.getClassLoader() != null
                && !(exposed(type.getDeclaredMethods()).isEmpty()
                        && exposed(type.getDeclaredFields()).isEmpty()
                        && exposed(type.getDeclaredConstructors()).isEmpty());
    }

    /** The nearest first. */
    private static Stream<Class<?>> withSupertypes(Class<?> type) {
        Stream<Class<?>> direct =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()));
        return Stream.concat(Stream.of(type), direct.flatMap(ExposedClass::withSupertypes));
    }
}
