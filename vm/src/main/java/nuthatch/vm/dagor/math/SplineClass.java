package nuthatch.vm.dagor.math;

import java.util.function.BiFunction;
import nuthatch.vm.dagor.binding.RejectsExtraArguments;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;
import org.jspecify.annotations.Nullable;

/** The class {@code CatmullRomSplineBuilder2D}. An instance has no data until it is built, and gives zeros till then. */
final class SplineClass {
    static final SqratClass<Spline> BINDING =
            new SqratClass<>("CatmullRomSplineBuilder2D", Spline.class, SplineClass::define);

    private SplineClass() {}

    private static void define(SqratMembers members) {
        members.method(Sqrat.raw(
                        "constructor()", 0, ".", "Makes an empty curve; build gives it points.", (RejectsExtraArguments)
                                call -> {
                                    if (call.top() > 1) {
                                        throw Constructors.wrongCount(call, "0");
                                    }
                                    BINDING.instance(call).setHostData(null);
                                    return 0;
                                }))
                .method(Sqrat.raw(
                        "instance._cloned(original: instance)", 0, "", "Copies the curve for clone.", call -> {
                            BINDING.instance(call).setHostData(BINDING.dataOf(call.plain(-1)));
                            return 0;
                        }))
                .method(new Builtin(
                        "instance.build(points: array, [is_closed: bool, tension: number]): bool",
                        "Lays a smooth curve through two or more points, given as [x0, y0, x1, y1, ...]."
                                + " The tension is 0 by default, and 1 gives straight lines.",
                        SplineClass::build))
                .method(Sqrat.function("instance.getTotalSplineLength(): float", "The length of the curve.", call -> {
                    Spline spline = self(call);
                    return call.returnsFloat(spline == null ? 0 : spline.length());
                }))
                .method(point(
                        "getMonotonicPoint", "The Point2 after this fraction of the curve's length.", Spline::along))
                .method(point(
                        "getRawPoint",
                        "The Point2 at a place from 0 to 1, of which each segment takes an equal share.",
                        Spline::at))
                .method(point(
                        "getMonotonicNormal",
                        "As in the engine, this gives no normal but the Point2 of getMonotonicPoint.",
                        Spline::along))
                .method(point(
                        "getRawNormal",
                        "As in the engine, this gives no normal but the Point2 of getRawPoint.",
                        Spline::at));
    }

    private static Builtin point(String name, String documentation, BiFunction<Spline, Float, Spline.Point> locate) {
        return Sqrat.function("instance." + name + "(t: float): instance", documentation, call -> {
            Spline spline = self(call);
            Spline.Point point = spline == null ? new Spline.Point(0, 0) : locate.apply(spline, call.number(2));
            return MathType.POINT2.returns(call, point.x(), point.y());
        });
    }

    private static @Nullable Spline self(NativeCall call) {
        return BINDING.dataOf(BINDING.instance(call));
    }

    private static int build(NativeCall call) {
        if (call.top() > 4) {
            throw Constructors.wrongCount(call, "1..3");
        } else if (!BINDING.isClassOf(call.plain(1))) {
            throw Sqrat.wrongArgument(call, 1, BINDING.name());
        }
        boolean closed = call.top() >= 3 && call.isTrue(3);
        float tension = call.top() >= 4 ? call.number(4) : 0;
        Spline spline = new Spline(
                coordinates(call.array(2)), closed, tension, call.vm().ticker());
        ((Instance) call.plain(1)).setHostData(spline);
        return call.returns(true);
    }

    /** An odd one at the end is left out, and what is no number or bool counts as zero. */
    private static float[] coordinates(Array numbers) {
        int points = numbers.size() / 2;
        if (points < 2) {
            throw new ScriptError(points == 0 ? "Failed to parse points" : "At least 2 points are required");
        } else if (points > Spline.MAX_POINTS) {
            throw new ScriptError("At most " + Spline.MAX_POINTS + " points are allowed");
        }
        float[] coordinates = new float[2 * points];
        for (int index = 0; index < coordinates.length; index++) {
            Object value = Values.plain(numbers.getRaw(index));
            coordinates[index] = value instanceof Number number ? number.floatValue() : value.equals(true) ? 1 : 0;
        }
        return coordinates;
    }
}
