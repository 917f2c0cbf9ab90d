package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.runtime.Inspectable;

/** A point or a direction in space. */
record Vector3(float x, float y, float z) implements Inspectable {
    /** The three components that start at an index. */
    static Vector3 at(double[] components, int start) {
        return new Vector3((float) components[start], (float) components[start + 1], (float) components[start + 2]);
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
