package nuthatch.ide.shell.layout;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import org.jspecify.annotations.Nullable;

/** Moves the keyboard focus between panes. Tab cannot do that, since an editor uses that key. */
public final class Focus {
    private Focus() {}

    /**
     * Whether the focus is on a node or inside it. Unlike the node's own properties, this also holds while the window
     * is inactive.
     */
    public static boolean isIn(Node pane) {
        return pane.getScene() != null
                && withParents(pane.getScene().getFocusOwner()).anyMatch(pane::equals);
    }

    /**
     * Returns a test of whether the user has moved the focus since this call. It does not count when JavaFX moves the
     * focus off a node that has gone.
     */
    public static BooleanSupplier watch(Scene scene) {
        Node before = scene.getFocusOwner();
        return () -> {
            Node now = scene.getFocusOwner();
            return now != null && !now.equals(before) && (isShowing(before) || now instanceof TextInputControl);
        };
    }

    private static boolean isShowing(@Nullable Node node) {
        return node != null && node.getScene() != null && withParents(node).allMatch(Node::isVisible);
    }

    private static Stream<Node> withParents(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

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
                .filter(index -> isIn(panes.get(index)))
                .findFirst()
                .orElse(-1);
        for (int step = 1; step <= panes.size(); step++) {
            if (enter(panes.get(Math.floorMod(current + step * direction, panes.size())))) {
                return;
            }
        }
    }
}
