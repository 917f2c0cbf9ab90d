package nuthatch.ide.shell.layout;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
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
        setCellFactory(list -> new PlaceCell<>(describe, goTo));
        ListRows.onEnter(this, goTo);
    }

    private static final class PlaceCell<T> extends RowCell<T> {
        private final Function<T, Row> describe;

        PlaceCell(Function<T, Row> describe, Consumer<T> goTo) {
            this.describe = describe;
            onClick(goTo);
        }

        @Override
        protected Node render(T item) {
            Row row = describe.apply(item);
            var box = new HBox(row.icon().node(), new Label(row.text()), Labels.whole(row.remark(), "remark"));
            box.getStyleClass().add("place");
            setAccessibleText(row.text() + " " + row.remark());
            return box;
        }
    }
}
