package nuthatch.vm.dagor.math;

import static nuthatch.vm.dagor.math.MathType.POINT3;
import static nuthatch.vm.dagor.math.MathType.QUAT;
import static nuthatch.vm.dagor.math.MathType.TMATRIX;

import java.util.Arrays;
import java.util.List;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.TypeMask;

/** The methods that only {@code TMatrix} and {@code Quat} have. */
final class TransformMethods {
    private static final int ROWS = 3;
    private static final int COLUMNS = 4;

    private TransformMethods() {}

    static List<Builtin> ofMatrix() {
        String setter = "(col: int, arg: instance|number, ...): null";
        return List.of(
                Sqrat.function(
                        "instance.orthonormalize(): null",
                        "Makes the three axes of this very matrix perpendicular and of length 1."
                                + " The first keeps its direction.",
                        call -> {
                            Instance self = TMATRIX.binding.instance(call);
                            Matrix matrix = Matrix.of(TMATRIX.read(self));
                            TMATRIX.write(self, matrix.orthonormalized().elements());
                            return 0;
                        }),
                new Builtin(
                        "instance._mul(other: instance|number): instance",
                        "m * b transforms a Point3, composes with a TMatrix that then acts first,"
                                + " or scales every element by a number.",
                        TransformMethods::multiplyMatrix),
                new Builtin(
                        "instance._modulo(other: instance): instance",
                        "a % b composes with another TMatrix, and leaves out the translation of both.",
                        call -> returns(call, Matrix.argument(call, 1).timesWithoutOrigins(Matrix.argument(call, 2)))),
                new Builtin(
                        "instance._set" + setter, "m[i] = p sets a column to a Point3.", TransformMethods::setColumn),
                new Builtin(
                        "instance.setcol" + setter,
                        "Sets column 0, 1, 2 or 3 to a Point3, or to three numbers.",
                        TransformMethods::setColumn),
                Sqrat.function(
                        "instance.inverse(): instance",
                        "A new TMatrix that undoes this one. Throws if there is none.",
                        call -> returns(call, Matrix.argument(call, 1).inverse())),
                new Builtin(
                        "instance._get(idx: any): instance",
                        "m[i] is a copy of a column, so setting m[i].x leaves the matrix as it is.",
                        TransformMethods::getColumn),
                new Builtin(
                        "instance.getcol(idx: any): instance",
                        "A copy of a column, as a Point3. Columns 0 to 2 are the axes, and 3 is the position.",
                        TransformMethods::getColumn));
    }

    static List<Builtin> ofQuaternion() {
        return List.of(
                new Builtin(
                        "instance._mul(other: instance): instance",
                        "q * b rotates a Point3, or composes with a Quat that then acts first.",
                        TransformMethods::multiplyQuaternion),
                Sqrat.function(
                        "instance.normalize(): instance", "A new Quat of length 1. This one stays as it is.", call -> {
                            Quaternion self = Quaternion.of(QUAT.read(QUAT.binding.instance(call)));
                            return returns(call, self.normalized());
                        }));
    }

    static int returns(NativeCall call, Matrix matrix) {
        return TMATRIX.returns(call, matrix.elements());
    }

    static int returns(NativeCall call, Quaternion quaternion) {
        return QUAT.returns(call, quaternion.toArray());
    }

    private static int multiplyMatrix(NativeCall call) {
        Matrix self = Matrix.argument(call, 1);
        if (TMATRIX.binding.isClassOf(call.plain(2))) {
            return returns(call, self.times(Matrix.argument(call, 2)));
        } else if (POINT3.binding.isClassOf(call.plain(2))) {
            return POINT3.returns(
                    call, self.transformPoint(Vector3.argument(call, 2)).toArray());
        }
        return new VectorMethods(TMATRIX).scale(call);
    }

    private static int multiplyQuaternion(NativeCall call) {
        Quaternion self = Quaternion.argument(call, 1);
        if (QUAT.binding.isClassOf(call.plain(2))) {
            return returns(call, self.times(Quaternion.argument(call, 2)));
        } else if (POINT3.binding.isClassOf(call.plain(2))) {
            Vector3 rotated = self.toMatrix().transformDirection(Vector3.argument(call, 2));
            return POINT3.returns(call, rotated.toArray());
        }
        return new VectorMethods(QUAT).scale(call);
    }

    private static int getColumn(NativeCall call) {
        double[] elements = TMATRIX.argument(call, 1);
        int start = startOfColumn(call);
        return POINT3.returns(call, Arrays.copyOfRange(elements, start, start + ROWS));
    }

    private static int setColumn(NativeCall call) {
        Instance self = TMATRIX.instance(call, 1);
        int start = startOfColumn(call);
        double[] column = call.top() == 3 ? POINT3.argument(call, 3) : threeNumbers(call);
        double[] elements = TMATRIX.read(self);
        System.arraycopy(column, 0, elements, start, ROWS);
        TMATRIX.write(self, elements);
        return 0;
    }

    private static double[] threeNumbers(NativeCall call) {
        if (call.top() < 2 + ROWS) {
            throw Constructors.wrongCount(call, "2 or 4");
        }
        double[] numbers = new double[ROWS];
        Arrays.setAll(numbers, row -> CNumbers.toFloat(call, 3 + row));
        return numbers;
    }

    /** Throws null if the first argument names no column. From a metamethod, that says that there is no such slot. */
    private static int startOfColumn(NativeCall call) {
        long column = TypeMask.NUMBER.allows(call.type(2)) ? call.integer(2) : -1;
        if (column < 0 || column >= COLUMNS) {
            throw new ScriptError(Nil.NULL);
        }
        return (int) column * ROWS;
    }
}
