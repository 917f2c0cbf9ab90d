package nuthatch.debugger.lab.typing;

import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.syntax.DataType;
import org.jspecify.annotations.Nullable;

/** One declaration of a variable. Two with the same name are different variables. */
public final class Variable {
    private final String name;
    private final DataType type;
    private final boolean isStatic;
    private final Place place;

    final boolean constant;

    /** The value of a constant whose initialiser is one. */
    Code.@Nullable Constant value;

    Variable(Place place, String name, DataType type, boolean constant, boolean isStatic) {
        this.place = place;
        this.name = name;
        this.type = type;
        this.constant = constant;
        this.isStatic = isStatic;
    }

    public Place place() {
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
