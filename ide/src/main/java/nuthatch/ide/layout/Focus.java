package nuthatch.ide.layout;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Moves the keyboard between panes. Tab cannot, since an editor keeps that key. */
public final class Focus {
    private Focus() {}

    /** Gives the keyboard to the first control that shows in a pane, and answers whether there is one. */
    static boolean enter(Node pane) {
        if (!pane.isVisible() || pane.isDisabled()) {
            return false;
        }
        if (pane.isFocusTraversable()) {
            pane.requestFocus();
            return true;
        }
        // A control has no children until it has been styled.
        pane.applyCss();
        return pane instanceof Parent parent
                && List.copyOf(parent.getChildrenUnmodifiable()).stream().anyMatch(Focus::enter);
    }

    /** Goes to the next pane that can take the keyboard, or to the one before. */
    public static void cycle(List<Node> panes, int direction) {
        int current = IntStream.range(0, panes.size())
                .filter(index -> panes.get(index).isFocusWithin())
                .findFirst()
                .orElse(-1);
        for (int step = 1; step <= panes.size(); step++) {
            if (enter(panes.get(Math.floorMod(current + step * direction, panes.size())))) {
                return;
            }
        }
    }
}
