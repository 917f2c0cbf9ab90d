package nuthatch.vm.dagor.math;

import static nuthatch.vm.dagor.math.TransformMethods.returns;

import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.math}. */
public final class DagorMathModule {
    private DagorMathModule() {}

    public static Object exports(Fiber fiber, Host host) {
        Table exports = Builtin.table(fiber.vm().heap(), functions());
        for (MathType type : MathType.values()) {
            exports.put(type.scriptName(), type.binding.in(fiber));
        }
        exports.put(SplineClass.BINDING.name(), SplineClass.BINDING.in(fiber));
        return exports;
    }

    private static List<Builtin> functions() {
        return List.of(
                Sqrat.function(
                        "matrix_to_euler(tm: instance): instance",
                        "The rotation of a TMatrix as a Point3 of heading, attitude and bank, in radians.",
                        call -> MathType.POINT3.returns(
                                call, EulerAngles.of(Matrix.argument(call, 2)).toArray())),
                Sqrat.function(
                        "euler_to_quat(angles: instance): instance",
                        "The Quat for a Point3 of heading (around y), attitude (around z) and bank (around x), in radians.",
                        call -> {
                            Vector3 angles = Vector3.argument(call, 2);
                            return returns(call, new EulerAngles(angles.x(), angles.y(), angles.z()).toQuaternion());
                        }),
                Sqrat.function(
                        "dir_to_quat(direction: instance): instance",
                        "The Quat that turns the x axis towards a Point3, without banking.",
                        call -> returns(
                                call,
                                EulerAngles.facing(Vector3.argument(call, 2)).toQuaternion())),
                Sqrat.function(
                        "quat_to_euler(quat: instance): instance",
                        "The rotation of a Quat as a Point3 of heading, attitude and bank, in radians.",
                        call -> MathType.POINT3.returns(
                                call,
                                EulerAngles.of(Quaternion.argument(call, 2)).toArray())),
                Sqrat.function(
                        "quat_to_matrix(quat: instance): instance",
                        "The TMatrix that rotates as a Quat of length 1 does.",
                        call -> returns(call, Quaternion.argument(call, 2).toMatrixFromAxis())),
                Sqrat.function(
                        "quat_rotation_arc(start: instance, end: instance): instance",
                        "The Quat of the shortest rotation from the direction of one Point3 to that of another.",
                        call -> returns(call, Quaternion.arc(Vector3.argument(call, 2), Vector3.argument(call, 3)))),
                Sqrat.function(
                        "qinterp(start: instance, end: instance, t: float): instance",
                        "The Quat that lies a fraction t of the way between two others, along the shorter arc.",
                        call -> returns(
                                call,
                                Quaternion.argument(call, 2).towards(Quaternion.argument(call, 3), call.number(4)))),
                Sqrat.function(
                        "cvt(value: float, in_start: float, in_end: float, out_start: float, out_end: float): float",
                        "Maps a value linearly from one range to another. Outside the first, it gives the nearer end of the second.",
                        call -> call.returnsFloat(Scalars.remap(
                                call.number(2), call.number(3), call.number(4), call.number(5), call.number(6)))),
                Sqrat.function(
                        "make_tm_quat(quat: instance): instance",
                        "The TMatrix that rotates as a Quat does. A Quat of zeros gives the identity.",
                        call -> {
                            Quaternion rotation = Quaternion.argument(call, 2);
                            return returns(call, rotation.isZero() ? Matrix.IDENTITY : rotation.toMatrix());
                        }),
                Sqrat.function(
                        "make_tm_axis(axis: instance, angle: float): instance",
                        "The TMatrix that rotates around a Point3 by an angle in radians.",
                        call -> returns(call, Matrix.around(Vector3.argument(call, 2), call.number(3)))),
                Sqrat.function(
                        "norm_s_ang(angle: float): float",
                        "The same angle in radians, brought between -PI and PI.",
                        call -> call.returnsFloat(Scalars.signedAngle(call.number(2)))));
    }
}
