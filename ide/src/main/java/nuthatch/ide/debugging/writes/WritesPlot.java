package nuthatch.ide.debugging.writes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import nuthatch.debugger.session.WriteList.Entry;
import nuthatch.ide.shell.layout.Labels;

/** Plots the values of writes by their numbers. It hides itself if none of them is a finite number. */
final class WritesPlot extends Pane {
    private static final double MARGIN = 12;
    private static final double LABEL_HEIGHT = 20;
    private static final double ROOM_FOR_A_DOT = 8;

    private final Path axes = styled(new Path(), "axes");
    private final Path curve = styled(new Path(), "curve");
    private final Path dots = styled(new Path(), "dots");
    private final Line now = styled(new Line(), "now");
    private final Circle ring = styled(new Circle(6), "ring");
    private final Label greatest = Labels.whole("", "greatest");
    private final Label least = Labels.whole("", "least");
    private final Label first = Labels.whole("", "first");
    private final Label last = Labels.whole("", "last");
    private final Label readout = Labels.whole("", "readout");

    private List<Entry> writes = List.of();
    private double low;
    private double high;

    // Indexes of writes, or -1.
    private int current = -1;
    private int selected = -1;
    private int pointed = -1;

    /** Where the curve has been drawn; empty if it is yet to be. */
    private Rectangle2D area = Rectangle2D.EMPTY;

    WritesPlot(IntConsumer onSelect, Consumer<Entry> onChoose) {
        setId("writes-plot");
        setAccessibleText("Plot of the writes");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        managedProperty().bind(visibleProperty());
        getChildren().addAll(axes, now, curve, dots, ring, greatest, least, first, last, readout);
        setOnMouseMoved(event -> point(nearest(event)));
        setOnMouseExited(event -> point(-1));
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                requestFocus();
                onSelect.accept(nearest(event));
                onChoose.accept(writes.get(nearest(event)));
            }
        });
        setOnKeyPressed(event -> {
            switch (event.getCode()) {
                case LEFT -> onSelect.accept(Math.max(0, selected - 1));
                case RIGHT -> onSelect.accept(Math.min(writes.size() - 1, selected + 1));
                case HOME -> onSelect.accept(0);
                case END -> onSelect.accept(writes.size() - 1);
                case ENTER -> onChoose.accept(writes.get(Math.max(0, selected)));
                default -> {
                    return;
                }
            }
            point(-1);
            event.consume();
        });
    }

    private static <T extends Node> T styled(T shape, String styleClass) {
        shape.getStyleClass().add(styleClass);
        shape.setManaged(false);
        return shape;
    }

    void show(List<Entry> all) {
        writes = all;
        current = -1;
        selected = -1;
        pointed = -1;
        area = Rectangle2D.EMPTY;
        List<Entry> ordered = all.stream()
                .filter(WritesPlot::isPlotted)
                .sorted(Comparator.comparingDouble(Entry::asNumber))
                .toList();
        setVisible(!ordered.isEmpty());
        if (isVisible()) {
            low = ordered.get(0).asNumber();
            high = ordered.get(ordered.size() - 1).asNumber();
            least.setText(ordered.get(0).value());
            greatest.setText(low == high ? "" : ordered.get(ordered.size() - 1).value());
            first.setText("#" + all.get(0).number());
            last.setText(all.size() == 1 ? "" : "#" + all.get(all.size() - 1).number());
        }
        requestLayout();
    }

    /** Marks the last write that has happened. */
    void markCurrent(int index) {
        current = index;
        requestLayout();
    }

    void select(int index) {
        selected = index;
        point(pointed);
    }

    private void point(int index) {
        pointed = index;
        readout.setText(highlighted()
                .map(write -> "#" + write.number() + " = " + write.value())
                .orElse(""));
        requestLayout();
    }

    private Optional<Entry> highlighted() {
        int index = pointed < 0 ? selected : pointed;
        return index < 0 || index >= writes.size() ? Optional.empty() : Optional.of(writes.get(index));
    }

    private static boolean isPlotted(Entry write) {
        return Double.isFinite(write.asNumber());
    }

    /** Distance across counts for more than height, which only decides among writes that crowd. */
    private int nearest(MouseEvent event) {
        return IntStream.range(0, writes.size())
                .boxed()
                .min(Comparator.comparingDouble(index -> {
                    Entry write = writes.get(index);
                    double above = isPlotted(write) ? yOf(write) - event.getY() : 0;
                    return Math.hypot(xOf(write) - event.getX(), above / ROOM_FOR_A_DOT);
                }))
                .orElseThrow();
    }

    private double xOf(Entry write) {
        long start = writes.get(0).number();
        long span = writes.get(writes.size() - 1).number() - start;
        return area.getMinX() + area.getWidth() * (span == 0 ? 0.5 : (double) (write.number() - start) / span);
    }

    private double yOf(Entry write) {
        return area.getMaxY() - area.getHeight() * (low == high ? 0.5 : (write.asNumber() - low) / (high - low));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (!isVisible()) {
            return;
        }
        double left = Math.max(least.getWidth(), greatest.getWidth()) + 2 * MARGIN;
        var room = new Rectangle2D(
                left,
                MARGIN,
                Math.max(1, getWidth() - left - 2 * MARGIN),
                Math.max(1, getHeight() - 2 * MARGIN - LABEL_HEIGHT));
        if (!room.equals(area)) {
            area = room;
            drawCurve();
        }
        placeLabels();
        now.setVisible(current >= 0);
        if (current >= 0) {
            now.setTranslateX(xOf(writes.get(current)));
            now.setEndY(area.getMaxY() + MARGIN / 2);
        }
        Optional<Entry> ringed = highlighted().filter(WritesPlot::isPlotted);
        ring.setVisible(ringed.isPresent());
        ringed.ifPresent(write -> {
            ring.setCenterX(xOf(write));
            ring.setCenterY(yOf(write));
        });
    }

    private void placeLabels() {
        double right = area.getMinX() - MARGIN;
        double leastY = low == high ? area.getMinY() + area.getHeight() / 2 : area.getMaxY();
        double below = area.getMaxY() + MARGIN;
        greatest.relocate(right - greatest.getWidth(), area.getMinY() - greatest.getHeight() / 2);
        least.relocate(right - least.getWidth(), leastY - least.getHeight() / 2);
        first.relocate(area.getMinX(), below);
        last.relocate(area.getMaxX() - last.getWidth(), below);
        readout.resize(Math.min(readout.getWidth(), area.getWidth() / 2), readout.getHeight());
        readout.relocate(area.getMinX() + (area.getWidth() - readout.getWidth()) / 2, below);
    }

    /** A value that is no number breaks the curve. A point that this leaves alone gets a dot, as all do if there is room. */
    private void drawCurve() {
        double left = area.getMinX() - MARGIN / 2;
        double bottom = area.getMaxY() + MARGIN / 2;
        axes.getElements()
                .setAll(new MoveTo(left, area.getMinY()), new LineTo(left, bottom), new LineTo(area.getMaxX(), bottom));
        boolean hasRoom = area.getWidth() / writes.size() >= ROOM_FOR_A_DOT;
        List<PathElement> line = new ArrayList<>();
        List<PathElement> points = new ArrayList<>();
        for (int index = 0; index < writes.size(); index++) {
            if (isPlotted(writes.get(index))) {
                double x = xOf(writes.get(index));
                double y = yOf(writes.get(index));
                boolean joins = index > 0 && isPlotted(writes.get(index - 1));
                line.add(joins ? new LineTo(x, y) : new MoveTo(x, y));
                if (hasRoom || !(joins || (index + 1 < writes.size() && isPlotted(writes.get(index + 1))))) {
                    points.addAll(List.of(new MoveTo(x, y), new LineTo(x, y)));
                }
            }
        }
        curve.getElements().setAll(line);
        dots.getElements().setAll(points);
        // Drawing thousands of segments again for each move of the ring would be slow.
        curve.setCache(!hasRoom);
    }
}
