package nuthatch.ide.debugging.variables;

import java.util.List;
import nuthatch.debugger.session.DebugVariable;
import org.jspecify.annotations.Nullable;

/**
 * A line of a tree of values.
 *
 * @param path the names that lead to it, which stay the same from one stop to the next
 * @param remark what a row without a value says instead
 */
public record Row(
        List<String> path, Kind kind, Fold fold, @Nullable DebugVariable variable, String remark) {
    public enum Kind {
        /** A scope, or the watches. */
        SECTION,
        VALUE,
        WATCH,
        /** A stretch of a long list of children. */
        RANGE,
        NOTE
    }

    public enum Fold {
        NONE,
        CLOSED,
        OPEN
    }

    public String name() {
        return path.get(path.size() - 1);
    }

    int depth() {
        return path.size() - 1;
    }

    boolean isEditable() {
        return variable != null && variable.editable();
    }
}
