package nuthatch.ide.shell.layout;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.KeyNames;

/** Small pieces that views are made of. */
public final class Labels {
    private Labels() {}

    public static Label styled(String text, String styleClass) {
        var label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** A label that is never shortened; others in its row give way. */
    public static Label whole(String text, String styleClass) {
        Label label = styled(text, styleClass);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Takes up the spare room in a row. */
    public static Node spring() {
        var spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** What an empty pane shows: what it is for, and perhaps a button that fills it. */
    public static Node placeholder(Icon icon, String purpose, Action... remedies) {
        Label text = KeyNames.follow(styled(purpose, "purpose"));
        text.setWrapText(true);
        text.setMinHeight(Region.USE_PREF_SIZE);
        var box = new VBox(icon.node(24), text);
        Stream.of(remedies).map(Action::button).forEach(box.getChildren()::add);
        box.getStyleClass().add("empty-pane");
        return box;
    }
}
