package nuthatch.ide.debugging.marks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.TextFlow;

/**
 * An empty node in a line's gutter, which holds marks that are drawn over that line. As its children, they move with
 * the line and go with it. RichTextFX offers no other way to attach a node to a line.
 */
final class GutterAnchor extends Region {
    private static final Point2D BEYOND_TEXT = new Point2D(1e6, 1e6);

    private final List<Runnable> placings = new ArrayList<>();
    private final List<Region> below = new ArrayList<>();
    private final ObservableValue<Parent> line = parentProperty().flatMap(Node::parentProperty);

    GutterAnchor() {
        setViewOrder(-1);
        setPickOnBounds(false);
        setMinWidth(0);
        setPrefWidth(0);
    }

    /** Draws a mark over the next column of the gutter. */
    void inGutter(Node mark) {
        mark.setMouseTransparent(true);
        hang(mark, () -> mark.relocate(2, middleFor(mark, caretAt(0))));
    }

    void afterText(Node note) {
        note.setMouseTransparent(true);
        scrollWithText(note);
        // Like the text, it goes under the gutter.
        var visible = new Rectangle();
        note.setClip(visible);
        hang(note, () -> {
            Bounds end = caretAt(text().hitTest(BEYOND_TEXT).getInsertionIndex());
            double start = text().getInsets().getLeft()
                    + end.getCenterX()
                    + text().getInsets().getRight();
            note.relocate(endOfGutter() + start, middleFor(note, end));
            visible.xProperty()
                    .bind(Bindings.max(0, note.translateXProperty().negate().subtract(start)));
            visible.setWidth(note.getLayoutBounds().getWidth());
            visible.setHeight(note.getLayoutBounds().getHeight());
        });
    }

    /** Draws values under their parts of the line, which grows to make room for them. */
    void underText(ValueStrip strip) {
        scrollWithText(strip);
        belowText(strip);
        withText(strip::alignWith);
    }

    /** Runs an action whenever the line has been laid out. */
    void withText(Consumer<TextFlow> action) {
        placings.add(() -> action.accept(text()));
    }

    /** Draws a banner under the line and all else that hangs there. The line grows to make room for it. */
    void belowText(Region banner) {
        List<Region> above = List.copyOf(below);
        below.add(banner);
        if (above.isEmpty()) {
            line.subscribe((before, now) -> {
                if (before != null) {
                    before.setStyle("");
                }
                makeRoom();
            });
        }
        hang(banner, () -> {
            banner.relocate(endOfGutter(), getHeight() + heightOf(above));
            makeRoom();
        });
    }

    private void makeRoom() {
        if (line.getValue() != null) {
            line.getValue().setStyle("-fx-padding: 0 0 " + heightOf(below) + " 0");
        }
    }

    private static double heightOf(List<Region> regions) {
        return regions.stream().mapToDouble(Region::getHeight).sum();
    }

    /** The gutter stays put while the text scrolls sideways. */
    private void scrollWithText(Node node) {
        parentProperty().subscribe(gutter -> {
            if (gutter != null) {
                node.translateXProperty().bind(gutter.layoutXProperty().negate());
            }
        });
    }

    /** RichTextFX gives the geometry of a line's text only through the node that it names for stylesheets. */
    private TextFlow text() {
        return (TextFlow) line.getValue().lookup(".paragraph-text");
    }

    @Override
    protected void layoutChildren() {
        getChildren().forEach(Node::autosize);
        placings.forEach(Runnable::run);
    }

    @Override
    protected double computeMinHeight(double width) {
        return 0;
    }

    private void hang(Node node, Runnable placing) {
        getChildren().add(node);
        placings.add(placing);
    }

    private double endOfGutter() {
        return getParent().getLayoutBounds().getWidth() - getLayoutX();
    }

    private Bounds caretAt(int index) {
        return new Path(text().caretShape(index, true)).getLayoutBounds();
    }

    /** A wrapped line has several rows, and a caret tells which is meant. */
    private double middleFor(Node node, Bounds caret) {
        return snapPositionY(text().getInsets().getTop()
                + caret.getCenterY()
                - node.getLayoutBounds().getHeight() / 2);
    }
}
