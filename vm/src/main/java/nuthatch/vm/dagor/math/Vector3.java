package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.NativeCall;

/** A point or a direction in space. */
record Vector3(float x, float y, float z) implements Inspectable {
    static final Vector3 ZERO = new Vector3(0, 0, 0);

    /** The three components that start at an index. */
    static Vector3 at(double[] components, int start) {
        return new Vector3((float) components[start], (float) components[start + 1], (float) components[start + 2]);
    }

    static Vector3 argument(NativeCall call, int index) {
        return at(MathType.POINT3.argument(call, index), 0);
    }

    double[] toArray() {
        return new double[] {x, y, z};
    }

    Vector3 plus(Vector3 other) {
        return new Vector3(x + other.x, y + other.y, z + other.z);
    }

    Vector3 negated() {
        return new Vector3(-x, -y, -z);
    }

    Vector3 times(float factor) {
        return new Vector3(x * factor, y * factor, z * factor);
    }

    Vector3 timesEach(Vector3 other) {
        return new Vector3(x * other.x, y * other.y, z * other.z);
    }

    /** In the place of each component, the product of the other two. */
    Vector3 pairProducts() {
        return new Vector3(y * z, z * x, x * y);
    }

    float dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vector3 cross(Vector3 other) {
        return new Vector3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    float length() {
        return Scalars.sqrt(dot(this));
    }

    Vector3 normalized() {
        return times((float) Scalars.divideOrZero(1, length()));
    }

    @Override
    public String typeName() {
        return MathType.POINT3.scriptName();
    }

    @Override
    public List<Part> parts() {
        return List.of(new Fixed("x", x), new Fixed("y", y), new Fixed("z", z));
    }

    @Override
    public int components() {
        return 3;
    }
}
