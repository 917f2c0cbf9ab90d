package nuthatch.ide.debugging.variables;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.RowList;

/** A text field that lies over a row of a list. Enter submits it; Escape, or going elsewhere, drops it. */
final class InPlaceField {
    private static final double MARGIN = 8;

    private final RowList<?> list;
    private final TextField field = new TextField();
    private final Label objection = Labels.styled("", "objection");
    private final VBox box = new VBox(field, objection);
    private Function<String, CompletableFuture<String>> submit = text -> completedFuture("");

    InPlaceField(RowList<?> list) {
        this.list = list;
        box.setId("in-place");
        box.setVisible(false);
        box.setMaxHeight(Region.USE_PREF_SIZE);
        StackPane.setAlignment(box, Pos.TOP_LEFT);
        objection.setWrapText(true);
        objection.setMaxWidth(Double.MAX_VALUE);
        objection.setGraphic(Icon.ERROR.node(14));
        objection.visibleProperty().bind(objection.textProperty().isNotEmpty());
        objection.managedProperty().bind(objection.visibleProperty());
        field.setOnAction(event -> Tasks.forget(submit.apply(field.getText()).thenAccept(refusal -> {
            objection.setText(refusal);
            if (refusal.isEmpty()) {
                close();
            }
        })));
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
        field.focusedProperty().subscribe((was, focused) -> box.setVisible(focused));
        list.addEventFilter(ScrollEvent.SCROLL, event -> close());
    }

    /** Goes in front of the list, in a stack pane. */
    Node view() {
        return box;
    }

    /**
     * Opens over the value of a row, or across the top for -1.
     *
     * @param onSubmit answers with why the text will not do, or with nothing
     */
    void open(int index, String purpose, String initial, Function<String, CompletableFuture<String>> onSubmit) {
        submit = onSubmit;
        list.reveal(index);
        Point2D corner = list.cellOf(index)
                .map(cell -> requireNonNullElse(cell.lookup(".value-row > .value"), cell))
                .map(part -> list.sceneToLocal(
                        part.localToScene(0, part.getLayoutBounds().getCenterY())))
                .orElse(new Point2D(0, RowList.ROW_HEIGHT / 2));
        double left = Math.max(MARGIN, Math.min(corner.getX() - 5, list.getWidth() / 2));
        StackPane.setMargin(box, new Insets(corner.getY() - RowList.ROW_HEIGHT / 2, MARGIN, 0, left));
        objection.setText("");
        field.setPromptText(purpose);
        field.setAccessibleText(purpose);
        field.setText(initial);
        box.setVisible(true);
        field.requestFocus();
        field.selectAll();
    }

    void close() {
        if (box.isVisible()) {
            list.requestFocus();
            box.setVisible(false);
        }
    }
}
