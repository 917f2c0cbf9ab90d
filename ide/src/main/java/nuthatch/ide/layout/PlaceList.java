package nuthatch.ide.layout;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import nuthatch.icons.Icon;

/** A list of places in scripts. A click or Enter goes to one. */
public final class PlaceList<T> extends ListView<T> {
    /**
     * How an item looks.
     *
     * @param remark follows the text, in a quieter colour
     */
    public record Row(Icon icon, String text, String remark) {}

    public PlaceList(ObservableList<T> items, Function<T, Row> describe, Consumer<T> goTo, Node placeholder) {
        super(items);
        getStyleClass().add("place-list");
        setPlaceholder(placeholder);
        setCellFactory(list -> new RowCell<>(describe, goTo));
        setOnKeyPressed(event -> {
            T selected = getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && selected != null) {
                goTo.accept(selected);
            }
        });
    }

    private static final class RowCell<T> extends ListCell<T> {
        private final Function<T, Row> describe;

        RowCell(Function<T, Row> describe, Consumer<T> goTo) {
            this.describe = describe;
            // The list gives the cell its width, and a long text is shortened to fit.
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    goTo.accept(getItem());
                }
            });
        }

        @Override
        protected void updateItem(T item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(empty ? null : render(describe.apply(item)));
        }

        private static Node render(Row row) {
            Label remark = Labels.styled(row.remark(), "remark");
            remark.setMinWidth(USE_PREF_SIZE);
            var box = new HBox(row.icon().node(), new Label(row.text()), remark);
            box.getStyleClass().add("place");
            return box;
        }
    }
}
