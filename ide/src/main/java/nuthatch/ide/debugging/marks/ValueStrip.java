package nuthatch.ide.debugging.marks;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.MoveTo;
import javafx.scene.text.TextFlow;
import nuthatch.debugger.session.FrameParts;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** The values of a line's parts, each hanging under the start of its part, or as near to that as the others allow. */
final class ValueStrip extends Region {
    record Entry(Position start, FrameParts.Value value) {}

    private static final int LONGEST_LATEST = 60;
    private static final int LONGEST_EARLIER = 20;
    private static final double GAP = 4;

    private final Editor editor;
    private List<Entry> entries = List.of();
    private @Nullable TextFlow text;

    ValueStrip(Editor editor) {
        this.editor = editor;
        getStyleClass().add("value-strip");
        setMouseTransparent(true);
        translateXProperty().subscribe(this::layoutChildren);
    }

    void show(List<Entry> shown) {
        entries = shown.stream().sorted(Comparator.comparing(Entry::start)).toList();
        getChildren().setAll(entries.stream().map(entry -> labelOf(entry.value)).toList());
    }

    /** Sets the node that shows the line. It is another whenever the line is drawn anew. */
    void alignWith(TextFlow line) {
        text = line;
        layoutChildren();
    }

    private static Label labelOf(FrameParts.Value value) {
        String shown = Phrases.shortened(value.variable().value(), value.latest() ? LONGEST_LATEST : LONGEST_EARLIER);
        Label label = Labels.whole(shown, "part-value");
        label.getStyleClass().add(value.latest() ? "latest" : "earlier");
        label.setAccessibleText(value.variable().name() + " is " + shown);
        return label;
    }

    @Override
    protected double computePrefHeight(double width) {
        double tallest = getChildren().stream()
                .mapToDouble(label -> label.prefHeight(-1))
                .max()
                .orElse(0);
        return tallest + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        // The value of a part that starts out of sight to the left stays in sight.
        double free = -getTranslateX();
        for (int index = 0; index < entries.size(); index++) {
            Node label = getChildren().get(index);
            label.autosize();
            label.relocate(
                    snapPositionX(Math.max(free, text == null ? 0 : xOf(entries.get(index).start, editor, text))), 0);
            free = label.getLayoutX() + label.getLayoutBounds().getWidth() + GAP;
        }
    }

    /** How far a position is from the left of the node that shows its line. */
    static double xOf(Position position, Editor editor, TextFlow text) {
        Position inText = editor.document().clamp(position);
        int index = editor.offset(inText) - editor.offset(new Position(inText.line(), 0));
        return text.caretShape(index, true)[0] instanceof MoveTo caret
                ? text.getInsets().getLeft() + caret.getX()
                : 0;
    }
}
