package nuthatch.debugger.inspect;

import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A node of a tree of values that has been handed out, with the value that it had then and its parent.
 *
 * @param value null for a scope
 * @param index its place among the children of its parent
 */
record VariableItem(
        ValueNode node,
        @Nullable Object value,
        String text,
        int children,
        boolean observable,
        Origin origin,
        @Nullable VariableItem parent,
        int index) {
    /** Where a tree comes from. */
    sealed interface Origin {}

    /** A scope of a frame, or a slot of its stack. */
    record InFrame(int frameId) implements Origin {}

    /**
     * The result of code that can be evaluated again.
     *
     * @param undone whether it has made changes that were undone, so that the result now looks otherwise
     */
    record Evaluated(Snippet snippet, int frameId, boolean undone) implements Origin {}

    /** A value that no expression leads to, such as one that has been thrown. */
    record Detached() implements Origin {}

    static VariableItem root(ValueNode node, Origin origin) {
        return of(node, origin, null, 0);
    }

    VariableItem child(ValueNode child, int position) {
        return of(child, origin, this, position);
    }

    /** The same node as it is now. */
    VariableItem refreshed() {
        return of(node, origin, parent, index);
    }

    private static VariableItem of(ValueNode node, Origin origin, @Nullable VariableItem parent, int index) {
        int children = node.children().size();
        if (!(node instanceof ValueNode.Valued valued)) {
            return new VariableItem(node, null, "", children, false, origin, parent, index);
        }
        Object value = valued.value();
        return new VariableItem(
                node,
                value,
                ValueFormatter.of(value),
                children,
                ValueNode.observedSlot(value) != null,
                origin,
                parent,
                index);
    }

    @Nullable
    Object plainValue() {
        return value == null ? null : Values.plain(value);
    }

    /**
     * Where its value is kept. Null if it has no place, or if undoing the watch that gave it has removed the value from
     * there.
     */
    @Nullable
    Lvalue place() {
        Lvalue place = node instanceof ValueNode.Held held ? held.place() : null;
        boolean undone = origin instanceof Evaluated evaluated && evaluated.undone();
        return !undone || (place instanceof Member member && member.get().equals(value)) ? place : null;
    }
}
