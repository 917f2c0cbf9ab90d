package nuthatch.debugger.inspect;

import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A node of a tree of values as it has been seen, and the way to it.
 *
 * @param value null for a scope
 * @param index its place among the children of its parent
 */
record Item(
        Node node,
        @Nullable Object value,
        String text,
        int children,
        boolean observable,
        Origin origin,
        @Nullable Item parent,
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

    /** A value that no code gives. */
    record Detached() implements Origin {}

    static Item root(Node node, Origin origin) {
        return of(node, origin, null, 0);
    }

    Item child(Node child, int position) {
        return of(child, origin, this, position);
    }

    /** The same node as it is now. */
    Item refreshed() {
        return of(node, origin, parent, index);
    }

    private static Item of(Node node, Origin origin, @Nullable Item parent, int index) {
        int children = node.children().size();
        if (!(node instanceof Node.Valued valued)) {
            return new Item(node, null, "", children, false, origin, parent, index);
        }
        Object value = valued.value();
        return new Item(
                node, value, Display.of(value), children, Node.observedSlot(value) != null, origin, parent, index);
    }

    @Nullable
    Object plainValue() {
        return value == null ? null : Values.plain(value);
    }

    /** Where its value is kept; null if nowhere, or if it was there only until a watch was undone. */
    @Nullable
    Place place() {
        Place place = node instanceof Node.Held held ? held.place() : null;
        boolean undone = origin instanceof Evaluated evaluated && evaluated.undone();
        return !undone || (place instanceof Member member && member.get().equals(value)) ? place : null;
    }
}
