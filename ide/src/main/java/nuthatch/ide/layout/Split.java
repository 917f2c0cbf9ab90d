package nuthatch.ide.layout;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.DoubleProperty;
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
    private static final double SMALLEST_SIDE = 90;
    private static final double GRIP = 7;

    private final boolean across;
    private final Node middle;
    private final List<Side> sides = new ArrayList<>();

    Split(Orientation orientation, Node middle) {
        this.across = orientation == Orientation.HORIZONTAL;
        this.middle = middle;
        setMinSize(0, 0);
        getChildren().add(middle);
    }

    /** Adds a side at the left or the top, inside any that are there. */
    void addBefore(Node node, DoubleProperty size, ObservableValue<Boolean> shown) {
        sides.add(new Side(node, true, size, shown));
    }

    /** Adds a side at the right or the bottom, inside any that are there. */
    void addAfter(Node node, DoubleProperty size, ObservableValue<Boolean> shown) {
        sides.add(new Side(node, false, size, shown));
    }

    @Override
    protected void layoutChildren() {
        List<Side> shown = sides.stream().filter(side -> side.node.isVisible()).toList();
        double start = 0;
        double end = across ? getWidth() : getHeight();
        double wanted = shown.stream().mapToDouble(Side::size).sum();
        double scale = Math.min(1, LARGEST_SHARE_OF_SIDES * end / wanted);
        for (Side side : shown) {
            double size = Math.round(side.size() * scale);
            double line = side.isBefore ? start + size : end - size - 1;
            place(side.node, side.isBefore ? start : line + 1, size);
            place(side.grip, line - (GRIP - 1) / 2, GRIP);
            start = side.isBefore ? line + 1 : start;
            end = side.isBefore ? end : line;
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

    private final class Side {
        private final Node node;
        private final boolean isBefore;
        private final Region grip = new Region();
        private final DoubleProperty size;

        Side(Node node, boolean isBefore, DoubleProperty size, ObservableValue<Boolean> shown) {
            this.node = node;
            this.isBefore = isBefore;
            this.size = size;
            // Its size is set here whatever it holds, so a change in it need lay out nothing else.
            node.setManaged(false);
            node.visibleProperty().bind(shown);
            node.visibleProperty().subscribe(Split.this::requestLayout);
            size.subscribe(Split.this::requestLayout);
            grip.visibleProperty().bind(shown);
            grip.getStyleClass().addAll("grip", across ? "upright" : "level");
            grip.setOnMouseDragged(this::drag);
            // In front of the sides that are added later, too.
            grip.setViewOrder(-1);
            getChildren().addAll(node, grip);
        }

        double size() {
            return Math.max(SMALLEST_SIDE, size.get());
        }

        private void drag(MouseEvent event) {
            Point2D pointer = node.sceneToLocal(event.getSceneX(), event.getSceneY());
            Bounds bounds = node.getLayoutBounds();
            double fromStart = across ? pointer.getX() : pointer.getY();
            double extent = across ? bounds.getWidth() : bounds.getHeight();
            size.set(Math.rint(isBefore ? fromStart : extent - fromStart));
        }
    }
}
