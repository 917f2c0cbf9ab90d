package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.shape.LineTo;
import javafx.scene.text.TextFlow;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/**
 * The strip to the left of the text. It has a column, or <em>lane</em>, for each part that a feature adds, from left to
 * right.
 */
public final class Gutter {
    /** One lane of the gutter. */
    @FunctionalInterface
    public interface Part {
        /**
         * A new node, as wide as those of all other lines, or null while the lane is not in use. Nodes are thrown away
         * often, so they hold no state.
         */
        @Nullable
        Node nodeFor(int line);
    }

    private final CodeArea area;
    private final IntUnaryOperator lineAtRow;
    private final IntConsumer onRowDrawn;
    private final List<Part> parts = new ArrayList<>();
    private final List<IntConsumer> clickListeners = new ArrayList<>();
    private IntFunction<List<Action>> menu = line -> List.of();

    Gutter(CodeArea area, IntUnaryOperator lineAtRow, IntConsumer onRowDrawn) {
        this.lineAtRow = lineAtRow;
        this.area = area;
        this.onRowDrawn = onRowDrawn;
    }

    public void add(Part part) {
        parts.add(part);
        refresh();
    }

    /** Calls a listener with the line of each click, in whatever lane, unless a node there consumes it. */
    public void onClick(IntConsumer listener) {
        clickListeners.add(listener);
    }

    /** Sets what the context menu of a line's gutter offers. */
    public void setMenu(IntFunction<List<Action>> actions) {
        menu = actions;
    }

    /** Draws the visible lines' nodes again. */
    public void refresh() {
        area.setParagraphGraphicFactory(row -> {
            onRowDrawn.accept(row);
            return row(lineAtRow.applyAsInt(row));
        });
    }

    /** Draws nothing until {@link #resume}. Each edit that adds or removes a line would draw all the rows after it. */
    void suspend() {
        area.setParagraphGraphicFactory(null);
    }

    void resume() {
        if (area.getParagraphGraphicFactory() == null && !parts.isEmpty()) {
            refresh();
        }
    }

    private Node row(int line) {

        var row = new Lanes();
        row.getStyleClass().add("gutter");
        // A node that a lane draws over the text must not make that text count as gutter for clicks.
        row.setPickOnBounds(false);
        row.getChildren()
                .setAll(parts.stream()
                        .map(part -> part.nodeFor(line))
                        .filter(Objects::nonNull)
                        .toList());
        row.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            event.consume();
            area.requestFocus();
            if (event.getButton() == MouseButton.PRIMARY) {
                clickListeners.forEach(listener -> listener.accept(line));
            }
        });
        row.setOnContextMenuRequested(request -> Actions.showMenu(menu.apply(line), request));
        row.addEventHandler(MouseEvent.MOUSE_DRAGGED, Event::consume);
        row.addEventHandler(MouseEvent.MOUSE_RELEASED, Event::consume);
        return row;
    }

    /** Beside a wrapped line, what does not fill the height stands at the first row rather than in the middle. */
    private final class Lanes extends HBox {
        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            if (area.isWrapText()
                    && getParent() != null
                    && getParent().lookup(".paragraph-text") instanceof TextFlow text) {
                double firstRow = ((LineTo) text.caretShape(0, true)[1]).getY()
                        + text.getInsets().getTop()
                        + text.getInsets().getBottom();
                for (Node part : getManagedChildren()) {
                    double height = part.getLayoutBounds().getHeight();
                    if (height < getHeight()) {
                        part.setLayoutY(snapPositionY((firstRow - height) / 2)
                                - part.getLayoutBounds().getMinY());
                    }
                }
            }
        }
    }
}
