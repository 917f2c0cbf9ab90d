package nuthatch.ide.debugging.variables;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.variables.Row.Fold;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.RowList;

/** Shows a tree of values. A click or Enter opens and closes a row, and so do Right and Left. */
public final class VariableList {
    private static final double INDENT = 12;
    private static final int DEEPEST_INDENT = 10;
    private static final double ARROW = 12;

    /** The most that a name keeps for itself when its row is too narrow. */
    private static final int NAME_KEPT = 20;

    private VariableList() {}

    public static RowList<Row> of(String id, VariableTree tree, Node placeholder) {
        return of(id, tree, placeholder, row -> List.of());
    }

    /** A row's actions show as buttons while it is selected or under the pointer. */
    static RowList<Row> of(String id, VariableTree tree, Node placeholder, Function<Row, List<Action>> actions) {
        var list = new RowList<>(id, tree.rows(), row -> withButtons(render(row), actions.apply(row)), placeholder);
        list.getStylesheets().add(ValueLabels.STYLESHEET);
        list.onChoose(row -> {
            if (row.fold() != Fold.NONE) {
                tree.setOpen(row, row.fold() == Fold.CLOSED);
            }
        });
        list.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> list.selected().ifPresent(row -> {
                    if (event.getCode() == KeyCode.RIGHT || event.getCode() == KeyCode.LEFT) {
                        event.consume();
                        boolean opening = event.getCode() == KeyCode.RIGHT;
                        if (row.fold() == (opening ? Fold.CLOSED : Fold.OPEN)) {
                            tree.setOpen(row, opening);
                        } else if (!opening) {
                            selectParent(list, row);
                        }
                    }
                }));
        return list;
    }

    private static void selectParent(RowList<Row> list, Row row) {
        for (int index = list.getSelectionModel().getSelectedIndex(); index >= 0; index--) {
            if (list.getItems().get(index).depth() < row.depth()) {
                list.getSelectionModel().select(index);
                list.reveal(index);
                return;
            }
        }
    }

    private static Node withButtons(HBox row, List<Action> actions) {
        if (!actions.isEmpty()
                && row.getChildren().stream().noneMatch(part -> HBox.getHgrow(part) == Priority.ALWAYS)) {
            row.getChildren().add(Labels.spring());
        }
        for (Action action : actions) {
            Button button = action.toolButton();
            button.getStyleClass().add("row-action");

            row.getChildren().add(button);
        }
        return row;
    }

    private static HBox render(Row row) {
        Node arrow = (row.fold() == Fold.OPEN ? Icon.UNFOLDED : Icon.FOLDED).node(ARROW);
        arrow.setVisible(row.fold() != Fold.NONE);
        HBox.setMargin(arrow, new Insets(0, -2, 0, INDENT * Math.min(row.depth(), DEEPEST_INDENT)));
        HBox box = RowList.row(arrow);
        box.getStyleClass().add(row.kind().name().toLowerCase(Locale.ROOT) + "-row");
        if (row.showsName()) {
            Label name = Labels.styled(Phrases.shortened(row.name(), 4 * NAME_KEPT), "name");
            name.setMinWidth(row.name().length() <= NAME_KEPT ? Region.USE_PREF_SIZE : 7 * NAME_KEPT);
            box.getChildren().add(name);
        }
        DebugVariable variable = row.variable();
        if (variable == null) {
            box.getChildren().add(ValueLabels.explained(Labels.styled(row.remark(), "remark"), row.remark()));
            return box;
        }
        box.getChildren().addAll(Labels.whole("=", "equals"), ValueLabels.value(variable, row.format()));
        if (variable.cell() != null) {
            box.getChildren().add(new CellBadge(variable.cell()));
        }
        return box;
    }
}
