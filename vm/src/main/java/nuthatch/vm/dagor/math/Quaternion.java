package nuthatch.vm.dagor.math;

import nuthatch.vm.runtime.NativeCall;

/** A rotation, if its length is 1. */
record Quaternion(float x, float y, float z, float w) {
    static final Quaternion IDENTITY = new Quaternion(0, 0, 0, 1);

    private static final Quaternion ZERO = new Quaternion(0, 0, 0, 0);
    private static final int SIGN_CHOICES = 16;

    /** Two directions count as parallel if the cosine between them is as near as this to 1 or -1. */
    private static final float PARALLEL = 0.9999f;

    static Quaternion of(double[] components) {
        return new Quaternion(
                (float) components[0], (float) components[1], (float) components[2], (float) components[3]);
    }

    static Quaternion argument(NativeCall call, int index) {
        return of(MathType.QUAT.argument(call, index));
    }

    private static Quaternion of(Vector3 vector, float w) {
        return new Quaternion(vector.x(), vector.y(), vector.z(), w);
    }

    /**
     * The rotation of a matrix. Its diagonal gives the size of each component. Of all choices of signs, the first that
     * best matches the rest of the matrix is taken.
     */
    static Quaternion of(Matrix matrix) {
        Matrix proper = matrix.determinant() < 0
                ? new Matrix(matrix.x(), matrix.y(), matrix.z().negated(), matrix.origin())
                : matrix;
        float a = proper.x().x();
        float b = proper.y().y();
        float c = proper.z().z();
        Quaternion sizes = new Quaternion(
                halfRoot(1 + a - b - c), halfRoot(1 - a + b - c), halfRoot(1 - a - b + c), halfRoot(1 + a + b + c));
        Quaternion best = ZERO;
        float leastError = Float.MAX_VALUE;
        for (int signs = 0; signs < SIGN_CHOICES; signs++) {
            Quaternion candidate = sizes.withSigns(signs);
            float error = errorOffDiagonal(candidate.toMatrix(), proper);
            if (error < leastError) {
                leastError = error;
                best = candidate;
            }
        }
        return best;
    }

    private static float halfRoot(float value) {
        return value <= 0 ? 0 : Scalars.sqrt(value) / 2;
    }

    /** Each of four bits negates a component; the highest is that of x. */
    private Quaternion withSigns(int bits) {
        return new Quaternion(
                (bits & 8) == 0 ? x : -x, (bits & 4) == 0 ? y : -y, (bits & 2) == 0 ? z : -z, (bits & 1) == 0 ? w : -w);
    }

    private static float errorOffDiagonal(Matrix one, Matrix other) {
        return square(one.y().x() - other.y().x())
                + square(one.z().x() - other.z().x())
                + square(one.x().y() - other.x().y())
                + square(one.z().y() - other.z().y())
                + square(one.x().z() - other.x().z())
                + square(one.y().z() - other.y().z());
    }

    private static float square(float value) {
        return value * value;
    }

    /** The shortest rotation that takes one direction to another. */
    static Quaternion arc(Vector3 from, Vector3 to) {
        Vector3 start = from.normalized();
        Vector3 end = to.normalized();
        float cos = start.dot(end);
        if (cos < -PARALLEL) {
            return of(perpendicular(start), 0);
        }
        float scale = Scalars.sqrt((1 + cos) * 2);
        return of(start.cross(end).times((float) Scalars.divideOrZero(1, scale)), scale / 2);
    }

    private static Vector3 perpendicular(Vector3 unit) {
        return Math.abs(unit.z()) > Math.sqrt(0.5)
                ? new Vector3(0, -unit.z(), unit.y()).normalized()
                : new Vector3(-unit.y(), unit.x(), 0).normalized();
    }

    double[] toArray() {
        return new double[] {x, y, z, w};
    }

    Quaternion times(Quaternion other) {
        return new Quaternion(
                w * other.x + x * other.w + y * other.z - z * other.y,
                w * other.y + y * other.w + z * other.x - x * other.z,
                w * other.z + z * other.w + x * other.y - y * other.x,
                w * other.w - x * other.x - y * other.y - z * other.z);
    }

    Quaternion normalized() {
        float length = Scalars.sqrt(dot(this));
        return length == 0 ? ZERO : new Quaternion(x / length, y / length, z / length, w / length);
    }

    /** Spherical interpolation, the short way round. Between rotations that are almost the same it is linear. */
    Quaternion towards(Quaternion end, float fraction) {
        float cos = dot(end);
        if (cos >= PARALLEL) {
            return plus(end.plus(scaled(-1)).scaled(fraction));
        } else if (cos <= -PARALLEL) {
            return plus(end).scaled(fraction).plus(scaled(-1));
        }
        float angle = (float) Math.acos(Math.abs(cos));
        float sin = Scalars.sin(angle);
        return scaled(Scalars.sin(angle * (1 - fraction)) / sin)
                .plus(end.scaled(cos < 0 ? -1 : 1).scaled(Scalars.sin(angle * fraction) / sin));
    }

    private Quaternion plus(Quaternion other) {
        return new Quaternion(x + other.x, y + other.y, z + other.z, w + other.w);
    }

    private Quaternion scaled(float factor) {
        return new Quaternion(x * factor, y * factor, z * factor, w * factor);
    }

    private float dot(Quaternion other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }

    boolean isZero() {
        return x == 0 && y == 0 && z == 0 && w == 0;
    }

    /** The matrix by which this rotates points. */
    Matrix toMatrix() {
        return withDiagonal((x * x + w * w) * 2 - 1, (y * y + w * w) * 2 - 1, (z * z + w * w) * 2 - 1);
    }

    /** The same matrix by another formula, which rounds differently. The length must be 1. */
    Matrix toMatrixFromAxis() {
        return withDiagonal(1 - (y * y + z * z) * 2, 1 - (x * x + z * z) * 2, 1 - (x * x + y * y) * 2);
    }

    private Matrix withDiagonal(float first, float second, float third) {
        Vector3 axis = new Vector3(x, y, z);
        return Matrix.rotation(
                new Vector3(first, second, third),
                axis.pairProducts().times(2),
                axis.times(w).times(2));
    }
}
