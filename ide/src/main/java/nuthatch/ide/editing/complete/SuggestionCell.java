package nuthatch.ide.editing.complete;

import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Labels;
import org.jspecify.annotations.Nullable;

/** Draws a suggestion. It keeps its nodes, since the rows change with every key. */
final class SuggestionCell extends ListCell<Suggestion> {
    private final Label text = Labels.whole("", "suggested");
    private final Label detail = Labels.styled("", "remark");
    private final HBox row = new HBox(new Region(), text, detail, Labels.spring(), Labels.whole("Tab", "taking-key"));
    private @Nullable Icon icon;

    SuggestionCell(Consumer<Suggestion> choose) {
        // The list gives the cell its width, and a long detail is shortened to fit.
        setPrefWidth(0);
        row.getStyleClass().add("place");
        setGraphic(row);
        addEventFilter(MouseEvent.MOUSE_PRESSED, Event::consume);
        addEventFilter(MouseEvent.MOUSE_RELEASED, Event::consume);
        setOnMouseClicked(event -> {
            if (!isEmpty()) {
                choose.accept(getItem());
            }
        });
    }

    @Override
    protected void updateItem(Suggestion suggestion, boolean empty) {
        super.updateItem(suggestion, empty);
        row.setVisible(!empty);
        if (!empty) {
            text.setText(suggestion.text());
            if (icon != suggestion.icon()) {
                icon = suggestion.icon();
                row.getChildren().set(0, icon.node());
            }
            detail.setText(suggestion.detail());
            setAccessibleText(suggestion.text() + " " + suggestion.detail());
        }
    }
}
