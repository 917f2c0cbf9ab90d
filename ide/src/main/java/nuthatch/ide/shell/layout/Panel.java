package nuthatch.ide.shell.layout;

import java.util.List;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import nuthatch.ide.shell.action.Action;

/**
 * A titled pane.
 *
 * @param tools shown as buttons beside the title
 * @param count shown beside the title unless it is 0
 */
public record Panel(String title, Node content, List<Action> tools, ObservableValue<Number> count) {
    public Panel(String title, Node content, List<Action> tools) {
        this(title, content, tools, new SimpleIntegerProperty());
    }

    Node heading() {
        var badge = Labels.styled("", "badge");
        count.subscribe(number -> {
            badge.setText(number.toString());
            badge.setVisible(number.intValue() > 0);
            badge.setManaged(badge.isVisible());
        });
        var heading = new HBox(Labels.styled(title, "panel-title"), badge);
        heading.getStyleClass().add("panel-heading");
        return heading;
    }

    List<Button> toolButtons() {
        return tools.stream().map(Action::toolButton).toList();
    }
}
