package nuthatch.ide.debugging.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import nuthatch.ide.debugging.diagram.Router.Point;
import nuthatch.ide.debugging.diagram.Router.Port;
import org.jspecify.annotations.Nullable;

/**
 * Where the boxes and arrows of a picture lie. The {@link Placement} keeps boxes where they were in the last picture,
 * and the {@link Router} leads the arrows round them. The {@link ColumnWidths} widen when they must, and never narrow.
 */
final class Layout {
    static final double ROW = 28;
    static final double CELL = ROW - 3;
    private static final double FOOT = 4;
    private static final double INSET = 4;
    private static final double MARGIN = 12;

    /** The distances between the lines of the grid. */
    private static final double ACROSS = 10;

    private static final double DOWN = ROW / 2;

    private static final int MOST_IN_NARROW_COLUMNS = 6;

    /** An arrow's points are the edge of a row, its bends, and the edge of a box. */
    record Arrow(Key from, int row, Key to, List<Point2D> points) {}

    private record Pointer(Box from, int row, Box to) {}

    private final Map<Key, Box> boxes = new LinkedHashMap<>();
    private final Placement placement;
    private final List<Arrow> arrows;
    private ColumnWidths columns;

    Layout(List<Box> picture, @Nullable Layout before) {
        picture.forEach(box -> boxes.put(box.key(), box));
        placement = new Placement(boxes, before == null ? null : before.placement);
        columns = before == null ? ColumnWidths.NARROW : before.columns;
        List<Pointer> pointers = pointers();
        if (columns.equals(ColumnWidths.NARROW) && !fitsNarrowColumns(pointers)) {
            columns = columns.widened();
        }
        if (before == null || !columns.equals(before.columns)) {
            useSpareWidth();
        }
        Router router = router();
        List<List<Point>> paths = router.route(links(pointers));
        while (router.isCrowded() && columns.canWiden()) {
            columns = columns.widened();
            router = router();
            paths = router.route(links(pointers));
        }
        arrows = arrows(pointers, paths);
    }

    Rectangle2D boundsOf(Key key) {
        Placement.Spot spot = placement.of(key);
        double left = ACROSS * columns.leftOf(spot.column());
        double width = ACROSS * columns.rightOf(spot.column()) - left;
        double top = DOWN * spot.top();
        if (key instanceof Key.OfCell) {
            double inset = spot.column() == 0 ? INSET : 0;
            return new Rectangle2D(left + inset, top + (ROW - CELL) / 2, width - inset, CELL);
        }
        double height = DOWN * spot.bottom() - top;
        return new Rectangle2D(left, top, width, height + (height > ROW ? FOOT : 0));
    }

    List<Arrow> arrows() {
        return arrows;
    }

    /** It has room for a closure and its variable from the start, so that the first of them does not shrink the picture. */
    double width() {
        return corners().mapToDouble(Point2D::getX).reduce(ACROSS * columns.rightOf(2), Math::max) + MARGIN;
    }

    double height() {
        return corners().mapToDouble(Point2D::getY).reduce(0, Math::max) + MARGIN;
    }

    private Stream<Point2D> corners() {
        return Stream.concat(
                boxes.keySet().stream().map(this::boundsOf).map(box -> new Point2D(box.getMaxX(), box.getMaxY())),
                arrows.stream().flatMap(arrow -> arrow.points().stream()));
    }

    /** The short ones come first, and so get the straight paths. */
    private List<Pointer> pointers() {
        List<Pointer> pointers = new ArrayList<>();
        for (Box box : boxes.values()) {
            for (int row = 0; row < box.slots().size(); row++) {
                Box.Slot slot = box.slots().get(row);
                if (slot.target() != null && slot.role() != Box.Role.HOME) {
                    pointers.add(new Pointer(box, row, requireNonNull(boxes.get(slot.target()))));
                }
            }
        }
        pointers.sort(Comparator.comparing((Pointer pointer) -> columnOf(pointer.to) <= columnOf(pointer.from))
                .thenComparingInt(pointer -> Math.abs(columnOf(pointer.to) - columnOf(pointer.from)))
                .thenComparingInt(pointer -> Math.abs(placement.trackOf(pointer.from, pointer.row)
                        - placement.of(pointer.to.key()).entry())));
        return pointers;
    }

    /** The height of a tall picture decides its zoom, so its arrows may as well have the width. */
    private void useSpareWidth() {
        int last = boxes.values().stream().mapToInt(this::columnOf).reduce(2, Math::max);
        int bottom = boxes.keySet().stream()
                .mapToInt(key -> placement.of(key).bottom())
                .max()
                .orElse(0);
        while (columns.canWiden() && ACROSS * columns.widened().rightOf(last) < DOWN * bottom) {
            columns = columns.widened();
        }
    }

    /** Those leave no way round the frames. */
    private boolean fitsNarrowColumns(List<Pointer> pointers) {
        return boxes.size() <= MOST_IN_NARROW_COLUMNS
                && boxes.values().stream()
                        .allMatch(box ->
                                columnOf(box) <= 2 && BoxView.widthOf(box) <= ACROSS * columns.widthOf(columnOf(box)))
                && pointers.stream().noneMatch(pointer -> columnOf(pointer.to) == 0 && pointsOn(pointer.to));
    }

    private static boolean pointsOn(Box box) {
        return box.isCell() && box.slots().get(0).target() != null;
    }

    private Router router() {
        List<Placement.Spot> spots = boxes.keySet().stream().map(placement::of).toList();
        int spare = columns.between() + 1;
        var router = new Router(
                spots.stream()
                                .mapToInt(spot -> columns.rightOf(spot.column()))
                                .max()
                                .orElse(0)
                        + spare,
                spots.stream().mapToInt(Placement.Spot::bottom).max().orElse(0) + spare);
        spots.forEach(spot ->
                router.block(columns.leftOf(spot.column()), spot.top(), columns.rightOf(spot.column()), spot.bottom()));
        return router;
    }

    private List<Router.Link> links(List<Pointer> pointers) {
        List<Box> targets = pointers.stream().map(Pointer::to).distinct().toList();
        return pointers.stream()
                .map(pointer -> new Router.Link(targets.indexOf(pointer.to) + 1, starts(pointer), ends(pointer.to)))
                .toList();
    }

    private List<Port> starts(Pointer pointer) {
        int column = columnOf(pointer.from);
        int track = placement.trackOf(pointer.from, pointer.row);
        if (pointer.from.isCell()) {
            return List.of(right(column, track));
        }
        return columnOf(pointer.to) < column
                ? List.of(left(column, track), right(column, track))
                : List.of(right(column, track), left(column, track));
    }

    /** A cell has one row, so if an arrow leaves on its right, those that arrive must go round to its left. */
    private List<Port> ends(Box box) {
        int column = columnOf(box);
        int track = placement.of(box.key()).entry();
        if (pointsOn(box)) {
            return List.of(left(column, track));
        }
        return column == 0
                ? List.of(right(column, track), left(column, track))
                : List.of(left(column, track), right(column, track));
    }

    private static List<Arrow> arrows(List<Pointer> pointers, List<List<Point>> paths) {
        return IntStream.range(0, pointers.size())
                .mapToObj(index -> {
                    Pointer pointer = pointers.get(index);
                    return new Arrow(pointer.from.key(), pointer.row, pointer.to.key(), bendsOf(paths.get(index)));
                })
                .toList();
    }

    private static List<Point2D> bendsOf(List<Point> path) {
        return IntStream.range(0, path.size())
                .filter(at -> at == 0
                        || at == path.size() - 1
                        || (path.get(at - 1).x() != path.get(at + 1).x()
                                && path.get(at - 1).y() != path.get(at + 1).y()))
                .mapToObj(at -> new Point2D(
                        ACROSS * path.get(at).x(), DOWN * path.get(at).y()))
                .toList();
    }

    private Port left(int column, int track) {
        return new Port(columns.leftOf(column), track, -1);
    }

    private Port right(int column, int track) {
        return new Port(columns.rightOf(column), track, 1);
    }

    private int columnOf(Box box) {
        return placement.of(box.key()).column();
    }
}
