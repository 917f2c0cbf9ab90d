package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.heap.Footprint;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Ticker;

/** A Catmull-Rom curve through points of the plane. It never changes. A parameter from 0 to 1 runs along all of it. */
final class Spline implements Footprint, Inspectable {
    /** With more, the parameters of neighboring samples would be the same float. */
    static final int MAX_POINTS = 1 << 20;

    private static final int SAMPLES_PER_SEGMENT = 16;

    record Point(float x, float y) {}

    /** The x and y of each point in turn. */
    private final float[] coordinates;

    private final boolean closed;
    private final float tension;
    private final int segments;

    /** The length of the curve up to each sample. */
    private final float[] distances;

    /** There are at least two points. */
    Spline(float[] coordinates, boolean closed, float tension, Ticker ticker) {
        this.coordinates = coordinates;
        this.closed = closed;
        this.tension = tension;
        segments = closed ? pointCount() : pointCount() - 1;
        distances = new float[segments * SAMPLES_PER_SEGMENT + 1];
        Point previous = evaluate(0);
        for (int sample = 1; sample < distances.length; sample++) {
            ticker.heartbeat();
            Point point = evaluate(parameterOf(sample));
            float dx = point.x - previous.x;
            float dy = point.y - previous.y;
            distances[sample] = distances[sample - 1] + Scalars.sqrt(dx * dx + dy * dy);
            previous = point;
        }
    }

    float length() {
        return distances[distances.length - 1];
    }

    /** Each segment takes an equal share of the parameter. */
    Point at(float parameter) {
        return evaluate(withinCurve(parameter));
    }

    /** The point after a fraction of the length. */
    Point along(float fraction) {
        float within = withinCurve(fraction);
        if (length() == 0) {
            return evaluate(within);
        }
        float distance = within * length();
        int after = firstSampleAt(distance);
        if (after == 0) {
            return evaluate(0);
        }
        float share = (distance - distances[after - 1]) / (distances[after] - distances[after - 1]);
        return evaluate(parameterOf(after - 1) + share * (parameterOf(after) - parameterOf(after - 1)));
    }

    /** A closed curve repeats, and an open one stops at its ends. */
    private float withinCurve(float parameter) {
        if (closed) {
            return parameter - (float) Math.floor(parameter);
        }
        return parameter >= 0 ? Math.min(parameter, 1) : 0;
    }

    /** {@code Arrays.binarySearch} would give any of several samples at one distance, not the first. */
    private int firstSampleAt(float distance) {
        int low = 0;
        int high = distances.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (distances[middle] < distance) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private float parameterOf(int sample) {
        return (float) sample / (distances.length - 1);
    }

    private Point evaluate(float parameter) {
        float position = Math.min(parameter * segments, (float) segments);
        int segment = Math.min((int) position, segments - 1);
        float t = position - segment;
        return new Point(hermite(segment, t, 0), hermite(segment, t, 1));
    }

    /** One coordinate of the cubic that joins a point to the next, with the tangents that their neighbors give them. */
    private float hermite(int segment, float t, int axis) {
        float square = t * t;
        float cube = square * t;
        return (2 * cube - 3 * square + 1) * coordinate(segment, axis)
                + (cube - 2 * square + t) * tangent(segment, axis)
                + (3 * square - 2 * cube) * coordinate(segment + 1, axis)
                + (cube - square) * tangent(segment + 1, axis);
    }

    private float tangent(int point, int axis) {
        return (coordinate(point + 1, axis) - coordinate(point - 1, axis)) * ((1 - tension) / 2);
    }

    private float coordinate(int point, int axis) {
        int index = closed ? Math.floorMod(point, pointCount()) : Math.max(0, Math.min(point, pointCount() - 1));
        return coordinates[2 * index + axis];
    }

    private int pointCount() {
        return coordinates.length / 2;
    }

    @Override
    public String typeName() {
        return SplineClass.BINDING.name();
    }

    @Override
    public List<Part> parts() {
        return List.of(
                new Fixed("points", (long) pointCount()),
                new Fixed("closed", closed),
                new Fixed("tension", tension),
                new Fixed("length", length()));
    }

    @Override
    public long bytes() {
        return (long) Float.BYTES * (coordinates.length + distances.length);
    }
}
