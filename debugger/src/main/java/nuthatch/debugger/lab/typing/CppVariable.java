package nuthatch.debugger.lab.typing;

import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.DataType;
import org.jspecify.annotations.Nullable;

/** One declaration of a variable. Two with the same name are different variables. */
public final class CppVariable {
    private final String name;
    private final DataType type;
    private final boolean isStatic;
    private final HostPosition place;

    final boolean constant;

    /** The value of a constant whose initialiser is one. */
    TypedExpression.@Nullable Constant value;

    CppVariable(HostPosition place, String name, DataType type, boolean constant, boolean isStatic) {
        this.place = place;
        this.name = name;
        this.type = type;
        this.constant = constant;
        this.isStatic = isStatic;
    }

    public HostPosition place() {
        return place;
    }

    public String name() {
        return name;
    }

    public DataType type() {
        return type;
    }

    /** Whether it lives as long as the program. */
    public boolean isStatic() {
        return isStatic;
    }
}
