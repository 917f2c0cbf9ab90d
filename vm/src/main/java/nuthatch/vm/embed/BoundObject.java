package nuthatch.vm.embed;

import java.util.List;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The Java object behind a script's instance. A debugger shows its exposed fields. */
record BoundObject(Object target) implements Inspectable {
    /** Null unless the value is such an instance. */
    static @Nullable Object targetOf(Object value) {
        return Values.plain(value) instanceof Instance instance && instance.hostData() instanceof BoundObject bound
                ? bound.target
                : null;
    }

    @Override
    public String typeName() {
        return ByteStrings.fromText(ExposedClass.of(target.getClass()).name());
    }

    @Override
    public List<Part> parts() {
        return ExposedClass.of(target.getClass()).fields().values().stream()
                .filter(field -> !field.isStatic())
                .<Part>map(field -> new Fixed(field.name(), shown(field.read(target))))
                .toList();
    }

    /** Looking may neither make heap objects nor run the host's code, so a container is shown by its type alone. */
    private static Object shown(@Nullable Object value) {
        if (value == null || value instanceof Boolean) {
            return value == null ? Nil.NULL : value;
        } else if (value instanceof Double || value instanceof Float) {
            return ((Number) value).floatValue();
        } else if (JavaType.of(value.getClass()).kind() == JavaType.Kind.INTEGER) {
            return ((Number) value).longValue();
        } else if (ExposedClass.isExposed(value.getClass())) {
            return new BoundObject(value);
        } else if (value instanceof String || value instanceof Character) {
            return ByteStrings.fromText(value.toString());
        }
        return ByteStrings.fromText(
                value instanceof Enum<?> constant
                        ? constant.name()
                        : "(" + value.getClass().getSimpleName() + ")");
    }

    // The host's own equals and hashCode are not asked: two objects are two instances.

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof BoundObject bound && bound.target == target;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(target);
    }
}
