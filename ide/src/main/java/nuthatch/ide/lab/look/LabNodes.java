package nuthatch.ide.lab.look;

import static nuthatch.ide.editing.cards.Views.styled;

import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import nuthatch.ide.shell.layout.Stylesheets;

/** Makes the nodes that the Lab's views have in common. */
public final class LabNodes {
    public static final String STYLESHEET = Stylesheets.of(LabNodes.class, "lab.css");

    private LabNodes() {}

    /** A pane under a strip of titles and tools. */
    public static BorderPane titled(Node content, Node... heading) {
        var pane = new BorderPane(content, styled(new HBox(heading), "heading"), null, null, null);
        pane.setMinSize(0, 0);
        return pane;
    }
}
