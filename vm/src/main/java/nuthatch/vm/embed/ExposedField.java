package nuthatch.vm.embed;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A field that is {@link Exposed}. */
record ExposedField(String name, Field field, JavaType type, boolean writable) {
    static ExposedField of(String name, Field field) {
        boolean isFinal = Modifier.isFinal(field.getModifiers());
        if (Modifier.isStatic(field.getModifiers()) && !isFinal) {
            throw new IllegalArgumentException(field.getDeclaringClass().getName() + " exposes the static field "
                    + field.getName() + ", which must be final: a script's class would keep its first value.");
        }
        field.setAccessible(true);
        return new ExposedField(
                name,
                field,
                JavaType.of(field.getAnnotatedType(), field),
                !isFinal && !field.getAnnotation(Exposed.class).readOnly());
    }

    boolean isStatic() {
        return Modifier.isStatic(field.getModifiers());
    }

    @Nullable
    Object read(@Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("the field has been made accessible", impossible);
        }
    }

    void write(Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("the field has been made accessible", impossible);
        }
    }
}
