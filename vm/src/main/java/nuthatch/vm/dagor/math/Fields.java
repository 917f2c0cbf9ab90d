package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;

/** The data of an instance whose components are its native fields. It shows them to the debugger. */
@SuppressWarnings("FieldCanBeFinal") // Made by the million: see HeapObject.
sealed class Fields implements Inspectable {
    private MathType type;
    private Instance owner;

    Fields(MathType type, Instance owner) {
        this.type = type;
        this.owner = owner;
    }

    @Override
    public String typeName() {
        return type.scriptName();
    }

    @Override
    public List<Part> parts() {
        return type.fields.stream()
                .<Part>map(name -> new Stored(name, owner, name))
                .toList();
    }

    @Override
    public int components() {
        return type.size;
    }

    /**
     * The data of a {@code DPoint3}. Scripts have no doubles, so its fields are floats, and the exact values are kept
     * here.
     */
    static final class Precise extends Fields {
        private final double[] exact;

        Precise(MathType type, Instance owner, double[] exact) {
            super(type, owner);
            this.exact = exact.clone();
        }

        /** Replaces the fields' floats by the exact values, except where a script has changed a field. */
        double[] refine(double[] rounded) {
            for (int index = 0; index < rounded.length; index++) {
                if (Float.compare((float) exact[index], (float) rounded[index]) == 0) {
                    rounded[index] = exact[index];
                }
            }
            return rounded;
        }
    }
}
