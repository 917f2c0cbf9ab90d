package nuthatch.ide.debugging.diagram;

import java.util.List;
import nuthatch.debugger.session.DebugVariable;
import org.jspecify.annotations.Nullable;

/**
 * One thing in the picture.
 *
 * @param about what its title has no room for
 * @param hidden how many more slots it has
 */
record Box(Key key, Kind kind, String title, String remark, String about, List<Slot> slots, int hidden) {
    enum Kind {
        FRAME,
        SELECTED_FRAME,
        CLOSURE,
        OBJECT,
        /** A captured variable. It has one slot and no title, and lies in its frame if that is in the picture. */
        OPEN_CELL,
        CLOSED_CELL
    }

    /**
     * A row of a box.
     *
     * @param target the box that has its value, if that is in the picture
     */
    record Slot(Role role, DebugVariable variable, @Nullable Key target) {
        boolean canOpen() {
            return role == Role.VALUE && variable.identity() != 0 && variable.children() > 0;
        }
    }

    enum Role {
        VALUE,
        /** A free variable of a closure, or of the one that a frame is running. It points to its cell. */
        FREE,
        /** The slot of a frame in which an open cell lies. */
        HOME
    }

    /** Its title counts as one, and so does the line for the slots that are hidden. */
    int rows() {
        return isCell() ? 1 : 1 + slots.size() + (hidden > 0 ? 1 : 0);
    }

    boolean isFrame() {
        return key instanceof Key.OfFrame;
    }

    boolean isCell() {
        return key instanceof Key.OfCell;
    }
}
