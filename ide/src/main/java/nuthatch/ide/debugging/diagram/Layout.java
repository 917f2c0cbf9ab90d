package nuthatch.ide.debugging.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import nuthatch.ide.debugging.diagram.Box.Role;

/**
 * Places boxes in columns. The frames are in the first column, with the outermost on top, so that a call moves nothing.
 * Every other box is one column to the right of the first box that points to it.
 *
 * <p>An arrow that skips a column gets a <em>lane</em> there: a gap between the boxes, so that it crosses none.
 */
final class Layout {
    static final double HEADER = 28;
    static final double ROW = 28;
    static final double CELL = ROW - 3;
    private static final double FOOT = 4;
    private static final double NARROWEST_FRAME = 184;
    private static final double WIDEST_FRAME = 224;
    private static final double NARROWEST = 124;
    private static final double WIDEST = 164;
    /** The width of a letter in the monospaced font of names and values. */
    private static final double LETTER = 7.8;

    private static final double INSET = 4;
    private static final double BETWEEN_COLUMNS = 34;
    private static final double BETWEEN_BOXES = 14;
    private static final double MARGIN = 12;

    /**
     * An arrow's points are the edge of a slot, both ends of each of its lanes, and the edge of a box. A loop has both
     * ends in one column.
     */
    record Arrow(Key from, Key to, List<Point2D> points, boolean loop) {}

    private record Link(Box from, int slot, Box to, List<Double> lanes) {}

    /** A box or a lane that is to be put in a column, with its top as near as possible to the wanted height. */
    private record Item(double wanted, double height, DoubleConsumer put) {}

    private final Map<Key, Box> boxes = new LinkedHashMap<>();
    private final Map<Key, Integer> columns = new LinkedHashMap<>();
    private final Map<Key, Rectangle2D> bounds = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final double frameWidth;
    private final double boxWidth;
    private double bottom;

    Layout(List<Box> picture) {
        frameWidth = widthFor(
                picture.stream().filter(box -> box.isFrame() || box.kind() == Box.Kind.OPEN_CELL),
                NARROWEST_FRAME,
                WIDEST_FRAME);
        boxWidth = widthFor(
                picture.stream().filter(box -> !box.isFrame() && box.kind() != Box.Kind.OPEN_CELL), NARROWEST, WIDEST);
        picture.forEach(box -> boxes.put(box.key(), box));
        placeFrames(picture.stream().filter(Box::isFrame).toList());
        // Two passes, so that the cell of a running closure lies to the right of the closure. It goes next to the frame
        // only if the closure is not in the picture.
        assignColumns(false);
        assignColumns(true);
        for (Key key : columns.keySet()) {
            Box box = box(key);
            for (int slot = 0; slot < box.slots().size(); slot++) {
                Key target = box.slots().get(slot).target();
                if (target != null && box.slots().get(slot).role() != Role.HOME) {
                    links.add(new Link(box, slot, box(target), new ArrayList<>()));
                }
            }
        }
        for (int column = 1; columns.containsValue(column); column++) {
            fill(column);
        }
    }

    Rectangle2D boundsOf(Key key) {
        return requireNonNull(bounds.get(key));
    }

    double width() {
        return bounds.values().stream().mapToDouble(Rectangle2D::getMaxX).max().orElse(0)
                + (links.stream().anyMatch(link -> columnOf(link.from) == columnOf(link.to))
                        ? BETWEEN_COLUMNS
                        : MARGIN);
    }

    double height() {
        return bottom + MARGIN;
    }

    List<Arrow> arrows() {
        return links.stream().map(this::route).toList();
    }

    private void placeFrames(List<Box> innermostFirst) {
        double top = MARGIN;
        for (int index = innermostFirst.size() - 1; index >= 0; index--) {
            Box frame = innermostFirst.get(index);
            columns.put(frame.key(), 0);
            put(frame, new Rectangle2D(MARGIN, top, frameWidth, heightOf(frame)));
            for (int row = 0; row < frame.slots().size(); row++) {
                Box.Slot slot = frame.slots().get(row);
                if (slot.role() == Role.HOME && slot.target() != null) {
                    columns.put(slot.target(), 0);
                    put(
                            box(slot.target()),
                            new Rectangle2D(
                                    MARGIN + INSET,
                                    top + HEADER + row * ROW + (ROW - CELL) / 2,
                                    frameWidth - INSET,
                                    CELL));
                }
            }
            top += heightOf(frame) + BETWEEN_BOXES;
        }
    }

    private void assignColumns(boolean followingFreeVariablesOfFrames) {
        Queue<Key> queue = new ArrayDeque<>(columns.keySet());
        while (!queue.isEmpty()) {
            Box box = box(queue.remove());
            for (Box.Slot slot : box.slots()) {
                boolean follows = followingFreeVariablesOfFrames || !box.isFrame() || slot.role() != Role.FREE;
                if (follows && slot.target() != null && columns.putIfAbsent(slot.target(), columnOf(box) + 1) == null) {
                    queue.add(slot.target());
                }
            }
        }
    }

    private void fill(int column) {
        List<Item> items = new ArrayList<>();
        Map<Box, List<Double>> arrivals = new LinkedHashMap<>();
        for (Link link : links) {
            int from = columnOf(link.from);
            int to = columnOf(link.to);
            if (Math.min(from, to) < column && column < Math.max(from, to)) {
                items.add(new Item(levelSoFar(link), 0, link.lanes::add));
            } else if (from < column && to == column) {
                arrivals.computeIfAbsent(link.to, first -> new ArrayList<>()).add(levelSoFar(link));
            }
        }
        // Cells are spaced like the rows that point to them.
        arrivals.forEach((box, levels) -> items.add(new Item(
                Collections.min(levels) - (box.isCell() ? CELL : HEADER) / 2,
                box.isCell() ? ROW - BETWEEN_BOXES : heightOf(box),
                top -> put(box, new Rectangle2D(leftOf(column), top, boxWidth, heightOf(box))))));
        items.sort(Comparator.comparingDouble(Item::wanted));
        double free = MARGIN;
        for (Item item : items) {
            double top = Math.max(free, item.wanted);
            item.put.accept(top);
            free = top + item.height + BETWEEN_BOXES;
            bottom = Math.max(bottom, top);
        }
    }

    /** The height that a link has reached, from its left end up to the last column that has been filled. */
    private double levelSoFar(Link link) {
        if (!link.lanes.isEmpty()) {
            return link.lanes.get(link.lanes.size() - 1);
        }
        return columnOf(link.from) < columnOf(link.to) ? startLevel(link) : endLevel(link);
    }

    private Arrow route(Link link) {
        int from = columnOf(link.from);
        int to = columnOf(link.to);
        Rectangle2D source = boundsOf(link.from.key());
        Rectangle2D target = boundsOf(link.to.key());
        List<Point2D> points = new ArrayList<>();
        for (int lane = 0; lane < link.lanes.size(); lane++) {
            double left = leftOf(Math.min(from, to) + 1 + lane);
            points.add(new Point2D(left, link.lanes.get(lane)));
            points.add(new Point2D(left + boxWidth, link.lanes.get(lane)));
        }
        if (to < from) {
            Collections.reverse(points);
        }
        points.add(0, new Point2D(to < from ? source.getMinX() : source.getMaxX(), startLevel(link)));
        points.add(new Point2D(to > from ? target.getMinX() : target.getMaxX(), endLevel(link)));
        return new Arrow(link.from.key(), link.to.key(), points, from == to);
    }

    private double startLevel(Link link) {
        Rectangle2D box = boundsOf(link.from.key());
        return box.getMinY() + (link.from.isCell() ? box.getHeight() / 2 : HEADER + (link.slot + 0.5) * ROW);
    }

    private double endLevel(Link link) {
        Rectangle2D box = boundsOf(link.to.key());
        return box.getMinY() + (link.to.isCell() ? box.getHeight() : HEADER) / 2;
    }

    private void put(Box box, Rectangle2D place) {
        bounds.put(box.key(), place);
        bottom = Math.max(bottom, place.getMaxY());
    }

    private Box box(Key key) {
        return requireNonNull(boxes.get(key));
    }

    private int columnOf(Box box) {
        return requireNonNull(columns.get(box.key()));
    }

    private double leftOf(int column) {
        return MARGIN + frameWidth + BETWEEN_COLUMNS + (column - 1) * (boxWidth + BETWEEN_COLUMNS);
    }

    /** The least width that fits these boxes, within limits. Narrow boxes let the picture be drawn larger. */
    private static double widthFor(Stream<Box> boxes, double least, double most) {
        return Math.min(most, boxes.mapToDouble(Layout::widthOf).reduce(least, Math::max));
    }

    /** Besides its letters, a row has padding, a cell its badge, and a title the kind of its box. */
    private static double widthOf(Box box) {
        int row = box.slots().stream().mapToInt(BoxView::lettersOf).max().orElse(0);
        return Math.max(box.title().length() * LETTER + 68, row * LETTER + (box.isCell() ? 76 : 34));
    }

    private static double heightOf(Box box) {
        int rows = box.slots().size() + (box.hidden() > 0 ? 1 : 0);
        return box.isCell() ? CELL : HEADER + rows * ROW + (rows > 0 ? FOOT : 0);
    }
}
