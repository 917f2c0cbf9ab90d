package nuthatch.ide.debugging.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each box a column and a height. The frames are in the first column, with the outermost on top, so that a call
 * moves nothing. Any other box stays where it was, unless that is taken. A new one goes to the right of the row that
 * points to it, as near as it can without making the picture much taller than wide.
 *
 * <p>Heights count <em>tracks</em>, the lines along which arrows run. A row is two tracks high.
 */
final class Placement {
    /** Room for an arrow to pass. */
    private static final int BETWEEN_BOXES = 2;

    /** With more than these, new boxes leave room for three to pass. */
    private static final int MANY_ARROWS = 24;

    /** A column with its gap is as wide as so many tracks are high, allowing for a pane that is wider than high. */
    private static final int COLUMN_IN_TRACKS = 12;

    /** A picture may grow to this size at no cost. */
    private static final int FREE_EXTENT = 48;

    private static final int MOST_COLUMNS_SKIPPED = 4;
    private static final int MOST_REMEMBERED = 1000;

    // Costs, in tracks of an arrow's length.
    private static final long SKIPPING_A_COLUMN = 8;
    private static final int GOING_ROUND_A_BOX = 8;
    private static final int CROSSING_AN_ARROW = 5;
    private static final int TURNING_BACK = 10;
    private static final long GROWING = 2;

    /** @param bottom the track along its lower edge */
    record Spot(int column, int top, int bottom) {
        /** The track of its title, or of a cell's one row. */
        int entry() {
            return top + 1;
        }
    }

    /** An arrow from a track at the left of a column to a box in that column, or beyond. */
    private record Lead(int column, int track, Spot to) {
        /** Whether a box lies in its way, which is taken to be level with its end. */
        boolean passes(Spot spot) {
            return column <= spot.column()
                    && spot.column() < to.column()
                    && spot.top() <= to.entry()
                    && to.entry() <= spot.bottom();
        }

        boolean crosses(Lead other) {
            return column == other.column && (long) (track - other.track) * (to.entry() - other.to.entry()) <= 0;
        }
    }

    private final Map<Key, Box> boxes;
    private final int spacing;
    private final Map<Key, Spot> spots = new LinkedHashMap<>();
    private final Map<Key, Spot> remembered = new HashMap<>();
    private final List<Lead> leads = new ArrayList<>();

    /** The frames come first among the boxes, and the innermost of those first. */
    Placement(Map<Key, Box> boxes, @Nullable Placement before) {
        this.boxes = boxes;
        long arrows = boxes.values().stream()
                .flatMap(box -> box.slots().stream())
                .filter(slot -> slot.target() != null)
                .count();
        spacing = arrows > MANY_ARROWS ? 2 * BETWEEN_BOXES : BETWEEN_BOXES;
        List<Box> frames =
                new ArrayList<>(boxes.values().stream().filter(Box::isFrame).toList());
        Collections.reverse(frames);
        int top = BETWEEN_BOXES;
        for (Box frame : frames) {
            top = placeFrame(frame, top) + BETWEEN_BOXES;
        }
        if (before != null) {
            keep(before.spots);
            keep(before.remembered);
            remembered.putAll(before.remembered.size() < MOST_REMEMBERED ? before.remembered : Map.of());
        }
        Map<Key, Key> parents = parents(frames);
        frames.forEach(frame -> placeTargets(frame, parents));
        remembered.putAll(spots);
    }

    Spot of(Key key) {
        return requireNonNull(spots.get(key));
    }

    /** The track on which the arrow of a box's row starts. */
    int trackOf(Box box, int row) {
        return of(box.key()).entry() + (box.isCell() ? 0 : 2 * (row + 1));
    }

    private int placeFrame(Box frame, int top) {
        spots.put(frame.key(), spotFor(frame, 0, top));
        for (int row = 0; row < frame.slots().size(); row++) {
            Box.Slot slot = frame.slots().get(row);
            if (slot.role() == Box.Role.HOME && slot.target() != null) {
                spots.put(slot.target(), spotFor(box(slot.target()), 0, trackOf(frame, row) - 1));
            }
        }
        return of(frame.key()).bottom();
    }

    /** If a box has grown into the one below, it is that one that must go. */
    private void keep(Map<Key, Spot> earlier) {
        boxes.values().stream()
                .filter(box -> !spots.containsKey(box.key()) && earlier.containsKey(box.key()))
                .sorted(Comparator.comparingInt(
                        box -> requireNonNull(earlier.get(box.key())).top()))
                .forEachOrdered(box -> {
                    Spot old = requireNonNull(earlier.get(box.key()));
                    Spot spot = spotFor(box, old.column(), old.top());
                    if (old.column() > 0 && isFree(box, spot, BETWEEN_BOXES)) {
                        spots.put(box.key(), spot);
                    }
                });
    }

    /**
     * For each box, the one that points to it on a shortest way from the frames. The cell of a running closure hangs on
     * that closure, and on its frame only if the closure is not drawn.
     */
    private Map<Key, Key> parents(List<Box> frames) {
        Map<Key, Key> parents = new LinkedHashMap<>();
        frames.forEach(frame -> parents.put(frame.key(), frame.key()));
        for (boolean followsAll : List.of(false, true)) {
            Deque<Key> queue = new ArrayDeque<>(parents.keySet());
            while (!queue.isEmpty()) {
                Box box = box(queue.remove());
                for (Box.Slot slot : box.slots()) {
                    boolean follows = followsAll || !box.isFrame() || slot.role() != Box.Role.FREE;
                    if (follows && slot.target() != null && parents.putIfAbsent(slot.target(), box.key()) == null) {
                        // A cell in a frame is as near as the frame itself.
                        if (slot.role() == Box.Role.HOME) {
                            queue.addFirst(slot.target());
                        } else {
                            queue.addLast(slot.target());
                        }
                    }
                }
            }
        }
        return parents;
    }

    /** Depth first, so that all that hangs on one variable stays together. */
    private void placeTargets(Box source, Map<Key, Key> parents) {
        int column = of(source.key()).column() + 1;
        for (int row = 0; row < source.slots().size(); row++) {
            Key target = source.slots().get(row).target();
            if (target != null && parents.remove(target, source.key())) {
                if (!spots.containsKey(target)) {
                    spots.put(target, bestSpot(box(target), column, trackOf(source, row)));
                }
                if (of(target).column() >= column) {
                    leads.add(new Lead(column, trackOf(source, row), of(target)));
                }
                placeTargets(box(target), parents);
            }
        }
    }

    private Spot bestSpot(Box box, int firstColumn, int wantedTrack) {
        int bottom = spots.values().stream().mapToInt(Spot::bottom).max().orElse(0);
        int extent = spots.values().stream().mapToInt(Placement::extentOf).reduce(FREE_EXTENT, Math::max);
        return IntStream.rangeClosed(
                        Math.max(1, firstColumn - MOST_COLUMNS_SKIPPED), firstColumn + MOST_COLUMNS_SKIPPED)
                .boxed()
                .flatMap(column -> IntStream.rangeClosed(BETWEEN_BOXES, bottom + spacing)
                        .mapToObj(top -> spotFor(box, column, top)))
                .filter(spot -> isFree(box, spot, spacing))
                .map(spot -> Map.entry(spot, costOf(new Lead(firstColumn, wantedTrack, spot), extent)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private long costOf(Lead lead, int extent) {
        long inTheWay = spots.values().stream().filter(lead::passes).count()
                + leads.stream().filter(other -> other.passes(lead.to)).count();
        return Math.abs(lead.to.entry() - lead.track)
                + SKIPPING_A_COLUMN * Math.abs(lead.to.column() - lead.column)
                + (lead.to.column() < lead.column ? TURNING_BACK : 0)
                + GOING_ROUND_A_BOX * inTheWay
                + CROSSING_AN_ARROW * leads.stream().filter(lead::crosses).count()
                + GROWING * Math.max(0, extentOf(lead.to) - extent);
    }

    private static int extentOf(Spot spot) {
        return Math.max(spot.bottom(), (spot.column() + 1) * COLUMN_IN_TRACKS);
    }

    /** Cells may lie as close as the rows that point to them. */
    private boolean isFree(Box box, Spot spot, int apart) {
        return spots.entrySet().stream().allMatch(entry -> {
            Spot other = entry.getValue();
            int gap = box.isCell() && entry.getKey() instanceof Key.OfCell ? 0 : apart;
            return other.column() != spot.column()
                    || other.bottom() + gap <= spot.top()
                    || spot.bottom() + gap <= other.top();
        });
    }

    private static Spot spotFor(Box box, int column, int top) {
        return new Spot(column, top, top + 2 * box.rows());
    }

    private Box box(Key key) {
        return requireNonNull(boxes.get(key));
    }
}
