package nuthatch.ide.debugging.marks;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;

/**
 * An empty node in a line's gutter, which holds marks that are drawn over that line. As its children, they move with
 * the line and go with it. RichTextFX offers no other way to attach a node to a line.
 */
final class GutterAnchor extends Region {
    private final List<Runnable> placings = new ArrayList<>();

    GutterAnchor() {
        setViewOrder(-1);
        setPickOnBounds(false);
        setMinWidth(0);
        setPrefWidth(0);
    }

    /** Draws a mark over the next column of the gutter. */
    void inGutter(Node mark) {
        mark.setMouseTransparent(true);
        hang(mark, () -> mark.relocate(2, middleFor(mark)));
    }

    void afterText(Node note) {
        note.setMouseTransparent(true);
        parentProperty().subscribe(gutter -> {
            if (gutter != null) {
                // The gutter stays put while the text scrolls sideways.
                note.translateXProperty().bind(gutter.layoutXProperty().negate());
            }
        });
        hang(note, () -> {
            // RichTextFX gives the width of a line's text only through the node that it names for stylesheets.
            Node text = getParent().getParent().lookup(".paragraph-text");
            note.relocate(endOfGutter() + text.prefWidth(-1), middleFor(note));
        });
    }

    /** Draws a banner under the line, which grows to make room for it. */
    void belowText(Region banner) {
        ObservableValue<Parent> line = parentProperty().flatMap(Node::parentProperty);
        Runnable makeRoom = () -> {
            if (line.getValue() != null) {
                line.getValue().setStyle("-fx-padding: 0 0 " + banner.getHeight() + " 0");
            }
        };
        line.subscribe((before, now) -> {
            if (before != null) {
                before.setStyle("");
            }
            makeRoom.run();
        });
        hang(banner, () -> {
            banner.relocate(endOfGutter(), getHeight());
            makeRoom.run();
        });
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

    private double middleFor(Node node) {
        return snapPositionY((getHeight() - node.getLayoutBounds().getHeight()) / 2);
    }
}
