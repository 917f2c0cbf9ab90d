package nuthatch.ide.shell.layout;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.collections.ObservableList;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;

/** A dense list, as the debug panes have. It keeps its place while its rows are replaced. */
public final class RowList<T> extends ListView<T> {
    public static final double ROW_HEIGHT = 22;

    private Consumer<T> chosen = row -> {};
    private Function<T, List<Action>> menu = row -> List.of();

    /** Follows a list of rows, which is best changed all at once. */
    public RowList(String id, ObservableList<T> rows, Function<T, Node> render, Node placeholder) {
        setId(id);
        getStyleClass().add("row-list");
        getStylesheets().add(Stylesheets.of(RowList.class, "rows.css"));
        setPlaceholder(placeholder);
        setCellFactory(list -> new Cell(render));
        getItems().setAll(rows);
        rows.subscribe(() -> replace(rows));
        ListRows.onEnter(this, row -> chosen.accept(row));
        setOnContextMenuRequested(request -> selected().ifPresent(row -> Actions.showMenu(menu.apply(row), request)));
    }

    public static HBox row(Node... parts) {
        var row = new HBox(parts);
        row.getStyleClass().add("row");
        return row;
    }

    /** Sets what a click on a row does, and Enter. */
    public void onChoose(Consumer<T> listener) {
        chosen = listener;
    }

    /** Sets what the context menu of the selected row offers. */
    public void setMenu(Function<T, List<Action>> actions) {
        menu = actions;
    }

    public Optional<T> selected() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem());
    }

    /** Scrolls no further than it must to show a row. */
    public void reveal(int index) {
        applyCss();
        layout();
        VirtualFlow<?> flow = ListRows.flowOf(this);
        if (flow != null && index >= 0) {
            flow.scrollTo(index);
            flow.layout();
        }
    }

    /** The cell that shows a row, if that row is in sight. */
    public Optional<Node> cellOf(int index) {
        VirtualFlow<?> flow = ListRows.flowOf(this);
        return flow == null || index < 0 || index >= getItems().size()
                ? Optional.empty()
                : Optional.ofNullable(flow.getVisibleCell(index));
    }

    private void replace(List<T> rows) {
        int selected = getSelectionModel().getSelectedIndex();
        getItems().setAll(rows);
        if (selected >= 0 && !rows.isEmpty()) {
            getSelectionModel().select(Math.min(selected, rows.size() - 1));
        }
    }

    /** What a screen reader says of one part of a row. Buttons and icons add nothing. */
    private static String spokenText(Node part) {
        if (part instanceof Label label) {
            return label.getText();
        }
        return part.getAccessibleRole() == AccessibleRole.TEXT ? Objects.toString(part.getAccessibleText(), "") : "";
    }

    private final class Cell extends RowCell<T> {
        private final Function<T, Node> render;

        Cell(Function<T, Node> render) {
            this.render = render;
            onClick(row -> chosen.accept(row));
        }

        @Override
        protected Node render(T row) {
            Node node = render.apply(row);
            if (node instanceof Parent parent) {
                setAccessibleText(parent.getChildrenUnmodifiable().stream()
                        .map(RowList::spokenText)
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining(" ")));
            }
            return node;
        }
    }
}
