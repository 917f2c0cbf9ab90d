package nuthatch.ide.editing.callout;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.ide.shell.layout.Stylesheets;

/**
 * Where callouts are drawn, over the rest of the window. They are no popups, because to open a window for every word
 * would cost more than the typing does.
 */
public final class CalloutLayer extends Pane {
    private static final String ID = "callouts";

    private CalloutLayer() {
        setId(ID);
        setPickOnBounds(false);
        // A card that changes lays out only this layer again.
        setManaged(false);
        getStylesheets().add(Stylesheets.of(CalloutLayer.class, "callout.css"));
    }

    /** Puts the layer over a window's content. */
    public static Node over(Node content) {
        var layer = new CalloutLayer();
        var both = new StackPane(content, layer);
        both.setMinSize(0, 0);
        both.layoutBoundsProperty().subscribe(bounds -> layer.resize(bounds.getWidth(), bounds.getHeight()));
        return both;
    }

    static CalloutLayer of(Node inWindow) {
        return (CalloutLayer) inWindow.getScene().lookup("#" + ID);
    }

    @Override
    protected void layoutChildren() {
        for (Node child : getChildren()) {
            if (child.isVisible()) {
                ((Card) child).placeIn(getWidth(), getHeight());
            }
        }
    }

    /** A card above or below a character. If its own side has no room, it goes to the other. */
    static final class Card extends VBox {
        private static final double GAP = 2;

        private final VPos side;
        private Bounds character = new BoundingBox(0, 0, 0, 0);

        Card(VPos side) {
            this.side = side;
            getStyleClass().addAll("hover-card", "callout");
            setVisible(false);
        }

        /** Takes bounds in the layer. */
        void showBeside(Bounds bounds) {
            character = bounds;
            setVisible(true);
            requestLayout();
        }

        private void placeIn(double layerWidth, double layerHeight) {
            double width = Math.min(snapSizeX(prefWidth(-1)), layerWidth);
            double height = snapSizeY(prefHeight(width));
            double roomAbove = character.getMinY() - GAP;
            double roomBelow = layerHeight - character.getMaxY() - GAP;
            // A card's maximum height says how far it may grow. Choose a side with room for that, so that it need not
            // change sides later.
            double needed = Math.max(height, getMaxHeight());
            boolean above =
                    (side == VPos.TOP ? roomAbove : roomBelow) >= needed ? side == VPos.TOP : roomAbove > roomBelow;
            height = Math.min(height, above ? roomAbove : roomBelow);
            resizeRelocate(
                    Math.rint(Math.max(0, Math.min(character.getMinX(), layerWidth - width))),
                    Math.rint(above ? roomAbove - height : character.getMaxY() + GAP),
                    width,
                    height);
        }
    }
}
