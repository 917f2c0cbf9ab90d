package nuthatch.ide.lab.look;

import static nuthatch.ide.editing.cards.Views.styled;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.TextFlow;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Stylesheets;

/** Makes the nodes that the Lab's views have in common. */
public final class LabNodes {
    public static final String STYLESHEET = Stylesheets.of(LabNodes.class, "lab.css");

    private LabNodes() {}

    /** A paragraph that wraps, in which what stands between backquotes is set as code. */
    public static TextFlow prose(String paragraph, String... styleClasses) {
        var flow = styled(styled(new TextFlow(), "prose"), styleClasses);
        boolean code = false;
        for (String piece : paragraph.split("`", -1)) {
            flow.getChildren().add(styled(new javafx.scene.text.Text(piece), "text", code ? "code" : "words"));
            code = !code;
        }
        flow.setAccessibleRole(AccessibleRole.TEXT);
        flow.setAccessibleText(paragraph.replace("`", ""));
        return flow;
    }

    /** A paragraph with a glyph beside it. */
    public static HBox note(Icon icon, String paragraph, String... styleClasses) {
        TextFlow words = prose(paragraph);
        HBox.setHgrow(words, Priority.ALWAYS);
        return styled(styled(new HBox(icon.node(), words), "note"), styleClasses);
    }

    /** A pane under a strip of titles and tools. */
    public static BorderPane titled(Node content, Node... heading) {
        var pane = new BorderPane(content, styled(new HBox(heading), "heading"), null, null, null);
        pane.setMinSize(0, 0);
        return pane;
    }
}
