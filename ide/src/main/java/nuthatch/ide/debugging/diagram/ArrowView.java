package nuthatch.ide.debugging.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.QuadCurveTo;

/** Draws one arrow: a dot, a line with rounded bends, and a head. */
final class ArrowView extends Group {
    private static final double HEAD = 8;
    private static final double DOT = 3.5;
    private static final double RADIUS = 9;

    private final Layout.Arrow arrow;
    private final Path line = new Path();

    /** A wider line that is not seen, for the pointer to hit. */
    private final Path reach = new Path();

    private final BooleanProperty highlighted = new SimpleBooleanProperty();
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
        getChildren().addAll(reach, line, head, dot);
        reach.getStyleClass().add("link-reach");
        highlighted.subscribe(on -> {
            pseudoClassStateChanged(PseudoClass.getPseudoClass("highlighted"), on);
            setViewOrder(on ? -1 : 0);
        });
    }

    /** Makes it stand out while a condition holds, or the pointer is on it. */
    void highlightWhen(BooleanExpression condition) {
        highlighted.bind(condition.or(hoverProperty()));
    }

    /** Draws the arrow. While boxes glide, each end is displaced as far as its box is. */
    void draw(Function<Key, Point2D> displacement) {
        List<Point2D> points = new ArrayList<>(arrow.points());
        int last = points.size() - 1;
        boolean rightwards = points.get(last - 1).getX() < points.get(last).getX();
        Point2D start = points.get(0).add(displacement.apply(arrow.from()));
        Point2D tip = points.get(last).add(displacement.apply(arrow.to()));
        Point2D neck = tip.add(rightwards ? -HEAD : HEAD, 0);
        points.set(0, start);
        points.set(last, neck);

        line.getElements().setAll(new MoveTo(start.getX(), start.getY()));
        for (int index = 1; index < last; index++) {
            Point2D bend = points.get(index);
            Point2D before = towards(bend, points.get(index - 1));
            Point2D after = towards(bend, points.get(index + 1));
            line.getElements()
                    .addAll(
                            new LineTo(before.getX(), before.getY()),
                            new QuadCurveTo(bend.getX(), bend.getY(), after.getX(), after.getY()));
        }
        line.getElements().add(new LineTo(neck.getX(), neck.getY()));
        reach.getElements().setAll(line.getElements());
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

    private static Point2D towards(Point2D bend, Point2D other) {
        return bend.add(other.subtract(bend).normalize().multiply(Math.min(RADIUS, bend.distance(other) / 2)));
    }
}
