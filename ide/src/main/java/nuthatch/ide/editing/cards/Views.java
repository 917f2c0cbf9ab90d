package nuthatch.ide.editing.cards;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.KeyNames;

/** Makes the small nodes that the cards and the views around them share. {@code cards.css} styles them. */
public final class Views {
    private Views() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** A paragraph that wraps, in which what stands between backquotes is set as code. */
    public static TextFlow prose(String paragraph, String... styleClasses) {
        var flow = styled(styled(new TextFlow(), "prose"), styleClasses);
        boolean code = false;
        for (String piece : paragraph.split("`", -1)) {
            Text text = styled(new Text(piece), "text", code ? "code" : "words");
            if (!code) {
                KeyNames.follow(text, piece, text::setText);
            }
            flow.getChildren().add(text);
            code = !code;
        }
        flow.setAccessibleRole(AccessibleRole.TEXT);
        flow.setAccessibleText(paragraph.replace("`", ""));
        KeyNames.follow(flow, flow.getAccessibleText(), flow::setAccessibleText);
        return flow;
    }

    /** A paragraph with a glyph beside it. */
    public static HBox note(Icon icon, String paragraph, String... styleClasses) {
        TextFlow words = prose(paragraph);
        HBox.setHgrow(words, Priority.ALWAYS);
        return styled(styled(new HBox(icon.node(), words), "note"), styleClasses);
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
