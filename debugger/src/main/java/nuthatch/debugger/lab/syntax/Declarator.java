package nuthatch.debugger.lab.syntax;

import java.util.List;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/**
 * A name with its type: a variable, a parameter, a field or a function.
 *
 * @param name empty where none is written
 * @param constant whether the thing itself is {@code const}
 * @param typeName the name of the type before any star, as it is written
 * @param parameters those of a function, or of a pointer to one
 * @param initializer also the default of a parameter
 */
public record Declarator(
        HostPosition place,
        String name,
        DataType type,
        boolean constant,
        String typeName,
        List<Declarator> parameters,
        @Nullable CppExpression initializer) {
    /** One that is not written in the source. */
    public static Declarator of(HostPosition place, String name, DataType type) {
        return new Declarator(place, name, type, false, "", List.of(), null);
    }

    Declarator named(String other) {
        return new Declarator(place, other, type, constant, typeName, parameters, initializer);
    }

    Declarator initializedBy(CppExpression value) {
        return new Declarator(place, name, type, constant, typeName, parameters, value);
    }

    public Declarator withType(DataType deduced) {
        return new Declarator(place, name, deduced, constant, typeName, parameters, initializer);
    }
}
