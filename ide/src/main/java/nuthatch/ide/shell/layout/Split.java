package nuthatch.ide.shell.layout;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * A middle that takes the spare room, between sides that come and go. Unlike a split pane, which works in fractions, it
 * keeps each side at the size the user gave it.
 */
final class Split extends Region {
    private static final double LARGEST_SHARE_OF_SIDES = 0.7;

    private static final double GRIP = 7;

    private final boolean across;
    private final Node middle;
    private final List<Edge> edges = new ArrayList<>();

    Split(Orientation orientation, Node middle) {
        this.across = orientation == Orientation.HORIZONTAL;
        this.middle = middle;
        setMinSize(0, 0);
        getChildren().add(middle);
    }

    /** Adds a side at the left or the top, inside any that are there. */
    void addBefore(Node node, Side side, ObservableValue<Boolean> shown) {
        edges.add(new Edge(node, true, side, shown));
    }

    /** Adds a side at the right or the bottom, inside any that are there. */
    void addAfter(Node node, Side side, ObservableValue<Boolean> shown) {
        edges.add(new Edge(node, false, side, shown));
    }

    @Override
    protected void layoutChildren() {
        List<Edge> shown = edges.stream().filter(edge -> edge.node.isVisible()).toList();
        double room = across ? getWidth() : getHeight();
        double wanted =
                shown.stream().mapToDouble(edge -> edge.side.sizeIn(room)).sum();
        double scale = Math.min(1, LARGEST_SHARE_OF_SIDES * room / wanted);
        double start = 0;
        double end = room;
        for (Edge edge : shown) {
            double size = Math.round(edge.side.sizeIn(room) * scale);
            double line = edge.isBefore ? start + size : end - size - 1;
            place(edge.node, edge.isBefore ? start : line + 1, size);
            place(edge.grip, line - (GRIP - 1) / 2, GRIP);
            start = edge.isBefore ? line + 1 : start;
            end = edge.isBefore ? end : line;
        }
        place(middle, start, end - start);
    }

    private void place(Node node, double start, double size) {
        if (across) {
            node.resizeRelocate(start, 0, size, getHeight());
        } else {
            node.resizeRelocate(0, start, getWidth(), size);
        }
    }

    /** A side's node, and the grip that resizes it. */
    private final class Edge {
        private final Node node;
        private final boolean isBefore;
        private final Region grip = new Region();
        private final Side side;

        Edge(Node node, boolean isBefore, Side side, ObservableValue<Boolean> shown) {
            this.node = node;
            this.isBefore = isBefore;
            this.side = side;
            // The split sets the node's size. Unmanaged, a change inside the node does not lay out the whole window
            // again.
            node.setManaged(false);
            node.visibleProperty().bind(shown);
            node.visibleProperty().subscribe(Split.this::requestLayout);
            side.onResize(Split.this::requestLayout);
            grip.visibleProperty().bind(shown);
            grip.getStyleClass().addAll("grip", across ? "upright" : "level");
            grip.setOnMouseDragged(this::drag);
            // In front of the sides that are added later, too.
            grip.setViewOrder(-1);
            getChildren().addAll(node, grip);
        }

        private void drag(MouseEvent event) {
            Point2D pointer = node.sceneToLocal(event.getSceneX(), event.getSceneY());
            Bounds bounds = node.getLayoutBounds();
            double fromStart = across ? pointer.getX() : pointer.getY();
            double extent = across ? bounds.getWidth() : bounds.getHeight();
            side.resize(Math.rint(isBefore ? fromStart : extent - fromStart));
        }
    }
}
