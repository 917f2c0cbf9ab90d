package nuthatch.ide.debugging.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;

/** Draws one arrow: a dot, curves that are level at each point, and a head. */
final class ArrowView extends Group {
    private static final double HEAD = 8;
    private static final double DOT = 3.5;
    private static final double BULGE = 40;

    private final Layout.Arrow arrow;
    private final Path line = new Path();
    private final Polygon head = new Polygon();
    private final Circle dot = new Circle(DOT);

    ArrowView(Layout.Arrow arrow, Box.Kind target) {
        this.arrow = arrow;
        getStyleClass()
                .addAll(
                        "link",
                        target == Box.Kind.OPEN_CELL
                                ? "to-open"
                                : target == Box.Kind.CLOSED_CELL ? "to-closed" : "to-object");
        line.getStyleClass().add("link-line");
        head.getStyleClass().add("link-end");
        dot.getStyleClass().add("link-end");
        getChildren().addAll(line, head, dot);
        setMouseTransparent(true);
    }

    /** Draws the arrow. While boxes glide, each end is displaced as far as its box is. */
    void draw(Function<Key, Point2D> displacement) {
        List<Point2D> points = new ArrayList<>(arrow.points());
        int last = points.size() - 1;
        boolean rightwards = points.get(last - 1).getX() < points.get(last).getX() && !arrow.loop();
        Point2D start = points.get(0).add(displacement.apply(arrow.from()));
        Point2D tip = points.get(last).add(displacement.apply(arrow.to()));
        Point2D neck = tip.add(rightwards ? -HEAD : HEAD, 0);
        points.set(0, start);
        points.set(last, neck);

        line.getElements().setAll(new MoveTo(start.getX(), start.getY()));
        for (int index = 1; index <= last; index++) {
            Point2D from = points.get(index - 1);
            Point2D to = points.get(index);
            double pull = (to.getX() - from.getX()) * 0.6;
            line.getElements()
                    .add(new CubicCurveTo(
                            from.getX() + (arrow.loop() ? BULGE : pull),
                            from.getY(),
                            to.getX() + (arrow.loop() ? BULGE - HEAD : -pull),
                            to.getY(),
                            to.getX(),
                            to.getY()));
        }
        head.getPoints()
                .setAll(
                        tip.getX(),
                        tip.getY(),
                        neck.getX(),
                        neck.getY() - HEAD / 2,
                        neck.getX(),
                        neck.getY() + HEAD / 2);
        dot.setCenterX(start.getX());
        dot.setCenterY(start.getY());
    }
}
