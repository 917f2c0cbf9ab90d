package nuthatch.ide.editing.cards;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Small things that the cards, and the views around them, do to nodes. */
public final class Views {
    private Views() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        var scroller = new ScrollPane(content);
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroller;
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
