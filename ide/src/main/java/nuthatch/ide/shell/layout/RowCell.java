package nuthatch.ide.shell.layout;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;

/** A cell that is as wide as its list, and shows a node that is made anew for each item. */
public abstract class RowCell<T> extends ListCell<T> {
    protected RowCell() {
        // The list gives the cell its width, and a long text is shortened to fit.
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    }

    protected abstract Node render(T item);

    protected final void onClick(Consumer<T> listener) {
        setOnMouseClicked(event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                listener.accept(getItem());
            }
        });
    }

    protected final void setMenu(Function<T, List<Action>> actions) {
        setOnContextMenuRequested(event -> {
            if (!isEmpty()) {
                Actions.showMenu(actions.apply(getItem()), event);
            }
        });
    }

    @Override
    protected final void updateItem(T item, boolean empty) {
        super.updateItem(item, empty);
        setAccessibleText(null);
        setGraphic(empty ? null : render(item));
    }
}
