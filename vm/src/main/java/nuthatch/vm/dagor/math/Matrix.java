package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.runtime.Inspectable;

/** The data of a {@code TMatrix}: an affine transform, whose columns are where it takes the three axes and the origin. */
record Matrix(Vector3 x, Vector3 y, Vector3 z, Vector3 origin) implements Inspectable {
    static Matrix of(double... elements) {
        return new Matrix(
                Vector3.at(elements, 0), Vector3.at(elements, 3), Vector3.at(elements, 6), Vector3.at(elements, 9));
    }

    double[] elements() {
        return new double[] {
            x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z(), origin.x(), origin.y(), origin.z()
        };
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
