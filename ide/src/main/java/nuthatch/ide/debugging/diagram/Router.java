package nuthatch.ide.debugging.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds paths for arrows along the lines of a grid, as for the wires of a circuit. Each is an A* search for few bends
 * and crossings. The arrows to one box make up a <em>net</em>, and may join. Those of different nets only cross at right
 * angles, unless there is no room for that.
 */
final class Router {
    private static final int HORIZONTAL = 0;
    private static final int VERTICAL = 1;
    private static final int NOBODY = 0;
    private static final int BOX = -1;

    // Costs.
    private static final int STEP_ACROSS = 2;
    private static final int STEP_DOWN = 3;
    private static final int BEND = 8;
    private static final int BESIDE_ANOTHER = 1;
    private static final int CROSSING = 16;
    private static final int OVERLAP = 2000;

    record Point(int x, int y) {}

    /** A point on the side of a box. Its direction, away from the box, is 1 or -1. */
    record Port(int x, int y, int direction) {
        Point at(int steps) {
            return new Point(x + steps * direction, y);
        }
    }

    /** An arrow may use any of its ports. The first of each list is kept clear for it. Nets count from 1. */
    record Link(int net, List<Port> starts, List<Port> ends) {}

    private record Step(
            int state, int cost, int estimate, @Nullable Step previous) {}

    private final int width;
    private final int height;

    /** Who runs through each point along each axis. An index into it is a <em>state</em> of the search. */
    private final int[] owners;

    private final int[] costs;
    private final Set<Integer> overlapping = new HashSet<>();

    Router(int width, int height) {
        this.width = width;
        this.height = height;
        owners = new int[2 * width * height];
        costs = new int[owners.length];
    }

    /** No arrow touches a box but at a port, or runs right beside it, where the heads are. */
    void block(int left, int top, int right, int bottom) {
        for (int y = top; y <= bottom; y++) {
            for (int x = left - 1; x <= right + 1; x++) {
                owners[state(new Point(x, y), VERTICAL)] = BOX;
                if (left <= x && x <= right) {
                    owners[state(new Point(x, y), HORIZONTAL)] = BOX;
                }
            }
        }
    }

    /** Every point of each link's path. All are routed twice, since the first did not know of the later ones. */
    List<List<Point>> route(List<Link> links) {
        List<List<Point>> paths = new ArrayList<>(Collections.nCopies(links.size(), List.of()));
        Map<Integer, List<Integer>> nets = IntStream.range(0, links.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> links.get(index).net(), TreeMap::new, Collectors.toList()));
        links.forEach(this::reservePorts);
        for (int round = 0; round < 2; round++) {
            nets.forEach((net, members) -> {
                Arrays.setAll(owners, state -> owners[state] == net ? NOBODY : owners[state]);
                overlapping.remove(net);
                Map<Point, List<Point>> onward = new HashMap<>();
                for (int index : members) {
                    List<Point> path = search(links.get(index), onward);
                    paths.set(index, path);
                    occupy(path, net);
                    for (int at = 2; at < path.size() - 2; at++) {
                        onward.putIfAbsent(path.get(at), path.subList(at + 1, path.size()));
                    }
                }
            });
        }
        return paths;
    }

    /** Whether some arrow has had to run along another. */
    boolean isCrowded() {
        return !overlapping.isEmpty();
    }

    private void reservePorts(Link link) {
        for (Port port : List.of(link.starts().get(0), link.ends().get(0))) {
            claim(state(port.at(1), HORIZONTAL), link.net());
            claim(state(port.at(2), HORIZONTAL), link.net());
        }
    }

    private void occupy(List<Point> path, int net) {
        for (int at = 1; at < path.size() - 1; at++) {
            for (Point neighbour : List.of(path.get(at - 1), path.get(at + 1))) {
                if (!claim(state(path.get(at), neighbour.y() == path.get(at).y() ? HORIZONTAL : VERTICAL), net)) {
                    overlapping.add(net);
                }
            }
        }
    }

    private boolean claim(int state, int net) {
        if (owners[state] == NOBODY) {
            owners[state] = net;
        }
        return owners[state] == net;
    }

    /** The first arrow of a net ends at a port. Each later one ends where it meets the net, and goes on as that does. */
    private List<Point> search(Link link, Map<Point, List<Point>> net) {
        Map<Point, List<Point>> goals = new HashMap<>(net);
        if (net.isEmpty()) {
            link.ends().forEach(port -> goals.put(port.at(1), List.of(port.at(0))));
        }
        IntSummaryStatistics xs = goals.keySet().stream().mapToInt(Point::x).summaryStatistics();
        IntSummaryStatistics ys = goals.keySet().stream().mapToInt(Point::y).summaryStatistics();
        Arrays.fill(costs, Integer.MAX_VALUE);
        var queue = new PriorityQueue<>(Comparator.comparingInt(Step::estimate).thenComparingInt(step -> -step.cost));
        for (Port port : link.starts()) {
            int state = state(port.at(1), HORIZONTAL);
            Step edge = new Step(state(port.at(0), HORIZONTAL), 0, 0, null);
            costs[state] = toll(state, link.net());
            queue.add(new Step(state, costs[state], 0, edge));
        }
        while (true) {
            Step step = queue.remove();
            Point point = pointOf(step.state);
            List<Point> rest = goals.get(point);
            if (rest != null && (!isOthers(step.state ^ 1, link.net()) || step.cost >= OVERLAP)) {
                return pathTo(step, rest);
            } else if (step.cost > costs[step.state]) {
                continue;
            }
            for (int next : neighbours(step.state)) {
                int length = next == (step.state ^ 1) ? BEND : next % 2 == HORIZONTAL ? STEP_ACROSS : STEP_DOWN;
                int cost = step.cost + length + toll(next, link.net());
                if (owners[next] != BOX && cost < costs[next]) {
                    costs[next] = cost;
                    Point at = pointOf(next);
                    int left = STEP_ACROSS * distance(at.x(), xs) + STEP_DOWN * distance(at.y(), ys);
                    queue.add(new Step(next, cost, cost + left, step));
                }
            }
        }
    }

    private static int distance(int coordinate, IntSummaryStatistics range) {
        return Math.max(0, Math.max(range.getMin() - coordinate, coordinate - range.getMax()));
    }

    /** A turn, and a step each way. The outermost lines are left out, since they are the edge of the picture. */
    private int[] neighbours(int state) {
        Point point = pointOf(state);
        boolean across = state % 2 == HORIZONTAL;
        int stride = across ? 2 : 2 * width;
        int place = across ? point.x() : point.y();
        return new int[] {
            state ^ 1,
            place > 1 ? state - stride : state,
            place < (across ? width : height) - 1 ? state + stride : state
        };
    }

    private int toll(int state, int net) {
        boolean isHemmedIn = state % 2 == VERTICAL
                && (isOthers(state - 2, net) || (state + 2 < owners.length && isOthers(state + 2, net)));
        return (isHemmedIn ? BESIDE_ANOTHER : 0)
                + (isOthers(state, net) ? OVERLAP : 0)
                + (isOthers(state ^ 1, net) ? CROSSING : 0);
    }

    private boolean isOthers(int state, int net) {
        return owners[state] > NOBODY && owners[state] != net;
    }

    private List<Point> pathTo(Step last, List<Point> rest) {
        Deque<Point> path = new ArrayDeque<>(rest);
        for (Step step = last; step != null; step = step.previous) {
            if (!pointOf(step.state).equals(path.getFirst())) {
                path.addFirst(pointOf(step.state));
            }
        }
        return List.copyOf(path);
    }

    private int state(Point point, int axis) {
        return 2 * (point.y() * width + point.x()) + axis;
    }

    private Point pointOf(int state) {
        return new Point(state / 2 % width, state / 2 / width);
    }
}
