package nuthatch.ide.debugging.measure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** A table that sorts by a click on a heading. A click on a row, or Enter, goes to its source. */
final class FigureTable<T> extends TableView<T> {
    FigureTable(String id, Consumer<T> goTo) {
        setId(id);
        getStyleClass().add("figures");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_NEXT_COLUMN);
        setRowFactory(table -> {
            var row = new TableRow<T>();
            row.setOnMouseClicked(click -> Optional.ofNullable(row.getItem()).ifPresent(goTo));
            return row;
        });
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(goTo);
            } else if (key.getCode() == KeyCode.S && !key.isShortcutDown()) {
                sortByNextColumn();
            }
        });
    }

    /** Replaces the rows, and keeps the order that the user has chosen. */
    void show(List<T> rows) {
        List<TableColumn<T, ?>> order = List.copyOf(getSortOrder());
        getItems().setAll(rows);
        getSortOrder().setAll(order);
        scrollTo(0);
    }

    TableColumn<T, T> addText(String title, double width, Function<T, String> text) {
        return add(title, width, Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER), text);
    }

    /** Adds a column of numbers. The first click on its heading puts the largest first. */
    TableColumn<T, T> addFigure(String title, double width, ToDoubleFunction<T> value, Function<T, String> text) {
        TableColumn<T, T> column =
                add(title, width, Comparator.comparingDouble(value).reversed(), text);
        column.getStyleClass().add("figure");
        column.setMinWidth(width);
        column.setMaxWidth(2 * width);
        return column;
    }

    private TableColumn<T, T> add(String title, double width, Comparator<T> order, Function<T, String> text) {
        var column = new TableColumn<T, T>(title);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setComparator(order);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null ? null : text.apply(row));
            }
        });
        getColumns().add(column);
        return column;
    }

    private void sortByNextColumn() {
        int sorted = getSortOrder().isEmpty()
                ? -1
                : getColumns().indexOf(getSortOrder().get(0));
        getSortOrder()
                .setAll(List.of(getColumns().get((sorted + 1) % getColumns().size())));
    }
}
