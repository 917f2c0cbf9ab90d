package nuthatch.ide.editing.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import nuthatch.ide.model.text.Selection;

/**
 * An editor's selections besides the main one, and their shapes. Only those in sight are drawn: RichTextFX's own further
 * carets would each listen to every edit and every row.
 */
final class OtherCarets {
    private final ForwardingArea area;
    private final Projection shown;
    private final IntConsumer onCount;
    private final List<Path> shapes = new ArrayList<>();
    private List<Selection> selections = List.of();
    private boolean held;

    /** Tells a listener how many there are, with the main one. */
    OtherCarets(ForwardingArea area, Projection shown, IntConsumer onCount) {
        this.onCount = onCount;
        this.area = area;
        this.shown = shown;
    }

    List<Selection> all() {
        return selections;
    }

    void set(List<Selection> now) {
        if (!now.equals(selections)) {
            selections = List.copyOf(now);
            onCount.accept(now.size() + 1);
            area.requestLayout();
        }
    }

    /** While they are held, they stay when the main caret moves by itself. */
    void setHeld(boolean now) {
        held = now;
    }

    void mainMoved() {
        if (!held) {
            set(List.of());
        }
    }

    /** Call it when the rows have been laid out. The shapes are unmanaged, so they ask for no further layout. */
    void draw() {
        for (Path shape : shapes) {
            shape.opacityProperty().unbind();
            shape.visibleProperty().unbind();
            if (shape.getParent() instanceof TextFlow text) {
                text.getChildren().remove(shape);
            }
        }
        shapes.clear();
        if (selections.isEmpty()) {
            return;
        }
        area.flow().layout();
        int first = area.flow().getFirstVisibleIndex();
        int last = area.flow().getLastVisibleIndex();
        for (Selection selection : selections) {
            int end = Math.min(last, shown.rowOf(selection.end().line()));
            for (int row = Math.max(first, shown.rowOf(selection.start().line())); row <= end; row++) {
                int line = shown.lineAt(row);
                area.textOf(row).ifPresent(text -> draw(selection, line, text));
            }
        }
    }

    private void draw(Selection selection, int line, TextFlow text) {
        if (!selection.isEmpty()) {
            int start = selection.start().line() == line ? shown.indexInRow(selection.start()) : 0;
            int end = selection.end().line() == line
                    ? shown.indexInRow(selection.end())
                    : area.getParagraphLength(shown.rowOf(line));
            // Over the backgrounds of other marks, and under the text.
            int depth = (int) text.getChildren().stream()
                    .takeWhile(child -> !(child instanceof Text))
                    .count();
            add(text, depth, text.rangeShape(start, end), "selection").setStrokeWidth(0);
        }
        if (selection.caret().line() == line) {
            PathElement[] bar = text.caretShape(shown.indexInRow(selection.caret()), true);
            Path caret = add(text, text.getChildren().size(), bar, "caret");
            Node main = area.getCaretSelectionBind().getUnderlyingCaret();
            caret.opacityProperty().bind(main.opacityProperty());
            caret.visibleProperty().bind(main.visibleProperty());
        }
    }

    private Path add(TextFlow text, int depth, PathElement[] outline, String styleClass) {
        var shape = new Path(outline);
        shape.getStyleClass().add(styleClass);
        shape.setManaged(false);
        shape.setMouseTransparent(true);
        shape.setLayoutX(text.getInsets().getLeft());
        shape.setLayoutY(text.getInsets().getTop());
        text.getChildren().add(depth, shape);
        shape.applyCss();
        shapes.add(shape);
        return shape;
    }
}
