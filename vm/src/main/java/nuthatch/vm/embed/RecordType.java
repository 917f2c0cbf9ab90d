package nuthatch.vm.embed;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The components of a record class, and the way to make one. */
record RecordType(List<Component> components, Constructor<?> constructor) {
    record Component(String name, JavaType type, Method accessor) {
        @Nullable
        Object read(Object owner) {
            try {
                return accessor.invoke(owner);
            } catch (ReflectiveOperationException failure) {
                throw refusal("." + name, failure);
            }
        }
    }

    private static final ClassValue<RecordType> OF_CLASS = new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
            RecordComponent[] declared = type.getRecordComponents();
            List<Component> components = new ArrayList<>();
            for (RecordComponent each : declared) {
                each.getAccessor().setAccessible(true);
                components.add(new Component(
                        each.getName(), JavaType.of(each.getAnnotatedType(), each.getAccessor()), each.getAccessor()));
            }
            try {
                Constructor<?> canonical = type.getDeclaredConstructor(
                        Arrays.stream(declared).map(RecordComponent::getType).toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                return new RecordType(List.copyOf(components), canonical);
            } catch (NoSuchMethodException impossible) {
                throw new LinkageError("every record has a canonical constructor", impossible);
            }
        }
    };

    static RecordType of(Class<?> type) {
        return OF_CLASS.get(type);
    }

    Object make(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException failure) {
            throw refusal("", failure);
        }
    }

    private static ConversionException refusal(String path, ReflectiveOperationException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return new ConversionException(path, Objects.requireNonNullElse(cause.getMessage(), cause.toString()), cause);
    }
}
