package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;

/** The data of a {@code TMatrix}: an affine transform, whose columns are where it takes the three axes and the origin. */
record Matrix(Vector3 x, Vector3 y, Vector3 z, Vector3 origin) implements Inspectable {
    static final Matrix IDENTITY = of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);

    private static final float LEAST_DETERMINANT = 1e-12f;

    static Matrix argument(NativeCall call, int index) {
        return of(MathType.TMATRIX.argument(call, index));
    }

    /** The rotation by an angle around an axis of any length. */
    static Matrix around(Vector3 axis, float angle) {
        float length = axis.length();
        if (length == 0) {
            return IDENTITY;
        }
        Vector3 unit = axis.times(1 / length);
        float cos = (float) Math.cos(angle);
        Vector3 squares = unit.timesEach(unit).times(1 - cos);
        return rotation(
                squares.plus(new Vector3(cos, cos, cos)),
                unit.pairProducts().times(1 - cos),
                unit.times(Scalars.sin(angle)));
    }

    /**
     * A rotation from its diagonal, and from the symmetric and the antisymmetric part of the rest. The components of
     * those two belong to the planes yz, zx and xy.
     */
    static Matrix rotation(Vector3 diagonal, Vector3 symmetric, Vector3 skew) {
        return new Matrix(
                new Vector3(diagonal.x(), symmetric.z() + skew.z(), symmetric.y() - skew.y()),
                new Vector3(symmetric.z() - skew.z(), diagonal.y(), symmetric.x() + skew.x()),
                new Vector3(symmetric.y() + skew.y(), symmetric.x() - skew.x(), diagonal.z()),
                Vector3.ZERO);
    }

    static Matrix of(double... elements) {
        return new Matrix(
                Vector3.at(elements, 0), Vector3.at(elements, 3), Vector3.at(elements, 6), Vector3.at(elements, 9));
    }

    double[] elements() {
        return new double[] {
            x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z(), origin.x(), origin.y(), origin.z()
        };
    }

    Vector3 transformDirection(Vector3 direction) {
        return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
    }

    Vector3 transformPoint(Vector3 point) {
        return transformDirection(point).plus(origin);
    }

    Matrix times(Matrix other) {
        // Unlike that of a point, this sum starts with the origin, and so it rounds differently.
        Vector3 moved = origin.plus(x.times(other.origin.x()))
                .plus(y.times(other.origin.y()))
                .plus(z.times(other.origin.z()));
        return timesWithoutOrigins(other).withOrigin(moved);
    }

    Matrix timesWithoutOrigins(Matrix other) {
        return new Matrix(
                transformDirection(other.x), transformDirection(other.y), transformDirection(other.z), Vector3.ZERO);
    }

    private Matrix withOrigin(Vector3 moved) {
        return new Matrix(x, y, z, moved);
    }

    float determinant() {
        return x.x() * y.y() * z.z()
                + x.y() * y.z() * z.x()
                + y.x() * z.y() * x.z()
                - x.z() * y.y() * z.x()
                - x.y() * y.x() * z.z()
                - y.z() * z.y() * x.x();
    }

    Matrix inverse() {
        float determinant = determinant();
        if (Float.isNaN(determinant) || Math.abs(determinant) <= LEAST_DETERMINANT) {
            throw new ScriptError("cannot invert a singular matrix");
        }
        Vector3 first = y.cross(z).times(1 / determinant);
        Vector3 second = z.cross(x).times(1 / determinant);
        Vector3 third = x.cross(y).times(1 / determinant);
        Matrix linear = new Matrix(
                new Vector3(first.x(), second.x(), third.x()),
                new Vector3(first.y(), second.y(), third.y()),
                new Vector3(first.z(), second.z(), third.z()),
                Vector3.ZERO);
        return linear.withOrigin(linear.transformDirection(origin.negated()));
    }

    /** It keeps the direction of x, and the plane of x and y. */
    Matrix orthonormalized() {
        Vector3 newZ = x.cross(y).normalized();
        Vector3 newY = newZ.cross(x).normalized();
        return new Matrix(newY.cross(newZ).normalized(), newY, newZ, origin);
    }

    @Override
    public String typeName() {
        return MathType.TMATRIX.scriptName();
    }

    @Override
    public List<Part> parts() {
        return List.of(new Fixed("[0]", x), new Fixed("[1]", y), new Fixed("[2]", z), new Fixed("[3]", origin));
    }

    @Override
    public int components() {
        return 4;
    }
}
