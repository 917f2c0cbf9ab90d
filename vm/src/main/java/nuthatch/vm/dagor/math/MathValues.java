package nuthatch.vm.dagor.math;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the instances of {@code dagor.math} and their components, for other modules. The components are the
 * fields in their order. Those of a {@code TMatrix} are its four columns, one after another, and an {@code E3DCOLOR} has
 * one: 0xAARRGGBB as a signed integer.
 */
public final class MathValues {
    private MathValues() {}

    /** A new instance. Each number is rounded to a float, or wrapped to 32 bits, as the type needs. */
    public static Instance create(Fiber fiber, MathType type, double... components) {
        return type.create(fiber, components);
    }

    /** Null unless the value is an instance of one of these classes, frozen or not. As in the engine, one of a subclass does not count. */
    public static @Nullable MathType typeOf(Object value) {
        for (MathType type : MathType.values()) {
            if (type.binding.isClassOf(value)) {
                return type;
            }
        }
        return null;
    }

    /** The components of a value of this type, in a new array. */
    public static double[] components(MathType type, Object value) {
        return type.read((Instance) Values.plain(value));
    }
}
