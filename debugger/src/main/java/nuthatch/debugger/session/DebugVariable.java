package nuthatch.debugger.session;

import org.jspecify.annotations.Nullable;

/**
 * A node of a tree of values: a scope, a variable, a slot of an object, or the result of an expression.
 *
 * @param id valid until the script goes on
 * @param value one line, abridged if need be
 * @param children how many it has
 * @param indexed whether they are the elements of an array
 * @param observable whether it is a {@code Watched} or a {@code Computed}; then it is the value inside that is watched
 * @param identity the same for all that hold one object, for as long as it lives; 0 for numbers, strings and the like
 * @param cell where it lives, if closures have captured it
 */
public record DebugVariable(
        int id,
        String name,
        String value,
        String type,
        int children,
        boolean indexed,
        boolean editable,
        boolean observable,
        int identity,
        @Nullable CellInfo cell) {
    /** Its type, whether or not it is frozen. */
    public String plainType() {
        return type.replace("frozen ", "");
    }

    /** Whether its writes can be stopped at, and gone back to. */
    public boolean watchable() {
        return editable || observable;
    }
}
