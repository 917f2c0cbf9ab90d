package nuthatch.debugger.lab.paths;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.debugger.lab.paths.flow.FunctionResult;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.picture.Picture;

/** A function that uses a stack, and what is known of that after each of its lines. */
public final class CheckedFunction {
    /** The states at the last point of a line, and how to draw them. */
    private record Point(int offset, List<PathState> states, PathPictures pictures) {}

    private final String name;
    private final int firstLine;
    private final int lastLine;
    private final boolean followed;
    private final List<String> unknownCalls;
    private final NavigableMap<Integer, Point> points = new TreeMap<>();

    CheckedFunction(FunctionResult result, HostLines lines, PathPictures pictures) {
        name = result.function().title();
        firstLine = lines.lineOf(result.function().at().start());
        lastLine = lines.lineOf(result.function().end().start());
        followed = result.obstacle().isEmpty();
        unknownCalls = result.unknownCalls();
        result.states()
                .forEach((offset, states) -> points.put(lines.lineOf(offset), new Point(offset, states, pictures)));
    }

    private CheckedFunction(CheckedFunction first, CheckedFunction other) {
        name = first.name;
        firstLine = first.firstLine;
        lastLine = Math.max(first.lastLine, other.lastLine);
        followed = first.followed && other.followed;
        unknownCalls = Stream.concat(first.unknownCalls.stream(), other.unknownCalls.stream())
                .distinct()
                .toList();
        points.putAll(other.points);
        points.putAll(first.points);
    }

    /** Adds what another choice of {@code #if} branches shows. */
    CheckedFunction with(CheckedFunction other) {
        return new CheckedFunction(this, other);
    }

    public String name() {
        return name;
    }

    public int firstLine() {
        return firstLine;
    }

    public int lastLine() {
        return lastLine;
    }

    /** If not, the report has a hint that says why. */
    public boolean followed() {
        return followed;
    }

    /** The code that it hands a VM to and that is not followed. A mistake after such a call can go unseen. */
    public List<String> unknownCalls() {
        return unknownCalls;
    }

    String depthAt(int line) {
        Point point = points.get(line);
        return point == null ? "" : point.pictures().depths(point.states());
    }

    List<Picture> picturesAt(int line) {
        Map.Entry<Integer, Point> before = points.floorEntry(line);
        Map.Entry<Integer, Point> nearest = before == null ? points.firstEntry() : before;
        if (nearest == null) {
            return List.of();
        }
        Point point = nearest.getValue();
        return point.pictures().at(point.offset(), point.states());
    }
}
