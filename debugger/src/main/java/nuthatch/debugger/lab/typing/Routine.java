package nuthatch.debugger.lab.typing;

import java.util.List;
import java.util.Objects;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType;
import org.jspecify.annotations.Nullable;

/** A function of the host program. It can be named, by a prototype, before it has a body. */
public final class Routine {
    /** What runs, down to the closing brace at the end. The parameters are the first variables of its scope. */
    public record Body(
            HostPosition start, List<CppVariable> parameters, TypedStatement.Scope scope, HostPosition end) {}

    private final String name;
    private final DataType.Function type;
    private @Nullable Body body;

    final boolean isStatic;

    /** Where it is first called or passed. */
    @Nullable
    HostPosition firstUse;

    Routine(String name, DataType.Function type, boolean isStatic) {
        this.name = name;
        this.type = type;
        this.isStatic = isStatic;
    }

    public String name() {
        return name;
    }

    public DataType.Function type() {
        return type;
    }

    public Body body() {
        return Objects.requireNonNull(body);
    }

    boolean isDefined() {
        return body != null;
    }

    void define(Body definition) {
        body = definition;
    }

    /** Its address, as it is used at a place. */
    TypedExpression usedAt(HostPosition place) {
        firstUse = Objects.requireNonNullElse(firstUse, place);
        return new TypedExpression.Handle(new DataType.Pointer(type, false), this, name);
    }
}
