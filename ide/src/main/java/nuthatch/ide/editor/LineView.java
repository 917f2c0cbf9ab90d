package nuthatch.ide.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.HitInfo;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** Draws one line and its part of the gutter. It keeps its nodes from one look to the next, and changes only what differs. */
final class LineView extends Region {
    private static final PseudoClass HAS_CARET = PseudoClass.getPseudoClass("has-caret");
    private static final double WAVE = 2;

    private final TextFlow flow = new TextFlow();
    private final List<Text> texts = new ArrayList<>();
    private final List<Region> boxes = new ArrayList<>();
    private final List<Path> underlines = new ArrayList<>();
    private @Nullable Path selection;
    private @Nullable Node gutter;
    private Styling.Look look = new Styling.Look(0, List.of(), List.of(), List.of(), List.of());
    private int length;
    private int selectionStart;
    private int selectionEnd;
    private double textHeight;
    private double shift;

    LineView() {
        getStyleClass().add("paragraph-box");
        flow.getStyleClass().add("paragraph-text");
        // A drag must not end because the piece where it began has gone.
        flow.setMouseTransparent(true);
        getChildren().add(flow);
    }

    boolean hasGutter() {
        return gutter != null;
    }

    void setGutter(@Nullable Node node) {
        getChildren().remove(gutter);
        gutter = node;
        if (node != null) {
            getChildren().add(node);
        }
    }

    void setHasCaret(boolean has) {
        pseudoClassStateChanged(HAS_CARET, has);
    }

    void show(Styling.Look wanted) {
        if (wanted.equals(look)) {
            return;
        }
        if (!wanted.lineClasses().equals(look.lineClasses())) {
            flow.getStyleClass().removeAll(look.lineClasses());
            flow.getStyleClass().addAll(wanted.lineClasses());
        }
        look = wanted;
        length = 0;
        keep(texts, look.pieces().size(), Text::new);
        for (int index = 0; index < texts.size(); index++) {
            Styling.Piece piece = look.pieces().get(index);
            texts.get(index).setText(piece.text());
            dress(texts.get(index), piece.classes());
            length += piece.text().length();
        }
        keep(boxes, look.boxes().size(), () -> behindText(new Region()));
        for (int index = 0; index < boxes.size(); index++) {
            dress(boxes.get(index), List.of(look.boxes().get(index).styleClass()));
        }
        keep(underlines, look.underlines().size(), () -> behindText(new Path()));
        for (int index = 0; index < underlines.size(); index++) {
            dress(
                    underlines.get(index),
                    List.of("underline", look.underlines().get(index).styleClass()));
        }
        requestLayout();
    }

    /** An end past the text takes in the line's ending. */
    void select(int start, int end) {
        if (start != selectionStart || end != selectionEnd) {
            selectionStart = start;
            selectionEnd = end;
            if (selection == null) {
                selection = behindText(new Path());
                selection.getStyleClass().add("selection");
                selection.setViewOrder(2);
                flow.getChildren().add(selection);
            }
            requestLayout();
        }
    }

    /** Lays it out, with its text shifted sideways, and answers with its height. A banner under the text adds to that. */
    double place(double y, double width, double textHeight, double shift) {
        if (textHeight != this.textHeight || shift != this.shift) {
            this.textHeight = textHeight;
            this.shift = shift;
            requestLayout();
        }
        if (isNeedsLayout()) {
            applyCss();
        }
        resizeRelocate(0, y, width, textHeight + snappedBottomInset());
        layout();
        return getHeight();
    }

    double gutterWidth() {
        return gutter == null ? 0 : snapSizeX(gutter.prefWidth(-1));
    }

    /** With the space around it. */
    double textWidth() {
        return flow.prefWidth(-1);
    }

    /** Of the nearest column that is drawn. */
    double xOf(int column) {
        return flow.getLayoutX() + inFlow(column);
    }

    /** The nearest place between two characters. */
    int columnAt(double x) {
        return look.start() + Math.min(length, hit(x).getInsertionIndex());
    }

    /** The column of the character at a place, or -1. */
    int characterAt(double x) {
        boolean onText = Math.max(gutterWidth(), xOf(look.start())) <= x && x < xOf(look.start() + length);
        return onText ? look.start() + hit(x).getCharIndex() : -1;
    }

    @Override
    protected void layoutChildren() {
        double gutterWidth = gutterWidth();
        if (gutter != null) {
            gutter.resizeRelocate(0, 0, gutterWidth, textHeight);
        }
        double x = snapPositionX(gutterWidth + shift);
        // A pixel to spare, or rounding could wrap the text.
        flow.resizeRelocate(x, 0, Math.max(Math.ceil(textWidth()) + 1, getWidth() - x), textHeight);
        flow.layout();
        for (int index = 0; index < boxes.size(); index++) {
            double start = inFlow(look.boxes().get(index).start());
            double end = inFlow(look.boxes().get(index).end());
            boxes.get(index)
                    .resizeRelocate(
                            snapPositionX(Math.min(start, end)), 0, snapSizeX(Math.abs(end - start)), textHeight);
        }
        for (int index = 0; index < underlines.size(); index++) {
            drawWave(underlines.get(index), look.underlines().get(index));
        }
        if (selection != null) {
            drawSelection(selection);
        }
    }

    private void drawWave(Path wave, Styling.Span span) {
        double start = inFlow(span.start());
        double end = inFlow(span.end());
        double y = textHeight - 1;
        var points = new ArrayList<PathElement>(List.of(new MoveTo(start, y)));
        for (int step = 1; start + step * WAVE <= end; step++) {
            points.add(new LineTo(start + step * WAVE, y - step % 2 * WAVE));
        }
        wave.getElements().setAll(points);
    }

    /** Text that runs both ways may make several rectangles of it. */
    private void drawSelection(Path path) {
        var outline = new ArrayList<PathElement>();
        if (indexOf(selectionStart) < indexOf(selectionEnd)) {
            Collections.addAll(outline, flow.rangeShape(indexOf(selectionStart), indexOf(selectionEnd)));
        }
        if (selectionEnd == Integer.MAX_VALUE) {
            double x = inFlow(selectionEnd) - flow.snappedLeftInset();
            double end = x + textHeight / 3;
            Collections.addAll(outline, new MoveTo(x, 0), new LineTo(end, 0), new LineTo(end, 1), new LineTo(x, 1));
        }
        for (PathElement corner : outline) {
            // The selections of two lines must meet, whatever the height of their letters.
            if (corner instanceof LineTo to && to.getY() > 0) {
                to.setY(textHeight);
            }
        }
        path.setLayoutX(flow.snappedLeftInset());
        path.getElements().setAll(outline);
    }

    private int indexOf(int column) {
        return Math.max(0, Math.min(length, column - look.start()));
    }

    private double inFlow(int column) {
        return flow.snappedLeftInset() + ((MoveTo) flow.caretShape(indexOf(column), true)[0]).getX();
    }

    private HitInfo hit(double x) {
        return flow.hitTest(new Point2D(x - flow.getLayoutX() - flow.snappedLeftInset(), textHeight / 2));
    }

    /** Adds or removes nodes at the end, until there are so many. */
    private <T extends Node> void keep(List<T> nodes, int count, Supplier<T> maker) {
        while (nodes.size() > count) {
            flow.getChildren().remove(nodes.remove(nodes.size() - 1));
        }
        while (nodes.size() < count) {
            T node = maker.get();
            nodes.add(node);
            flow.getChildren().add(node);
        }
    }

    private static void dress(Node node, List<String> classes) {
        if (!classes.equals(node.getStyleClass())) {
            node.getStyleClass().setAll(classes);
        }
    }

    private static <T extends Node> T behindText(T node) {
        node.setManaged(false);
        node.setViewOrder(1);
        return node;
    }
}
