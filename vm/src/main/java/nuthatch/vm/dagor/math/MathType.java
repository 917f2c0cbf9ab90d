package nuthatch.vm.dagor.math;

import java.util.List;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;

/**
 * The classes of {@code dagor.math} whose instances are a fixed count of numbers, their components. Components are passed
 * around as doubles, which hold every kind exactly, and are narrowed as they are stored. That gives a sum or a product
 * of two floats the very result of float arithmetic, so one operator serves all the classes.
 */
public enum MathType {
    POINT2("Point2", Component.FLOAT, "x", "y"),
    POINT3("Point3", Component.FLOAT, "x", "y", "z"),
    POINT4("Point4", Component.FLOAT, "x", "y", "z", "w"),
    TMATRIX("TMatrix", Component.FLOAT, 12, List.of()),
    IPOINT2("IPoint2", Component.INT, "x", "y"),
    IPOINT3("IPoint3", Component.INT, "x", "y", "z"),
    IPOINT4("IPoint4", Component.INT, "x", "y", "z", "w"),
    DPOINT3("DPoint3", Component.DOUBLE, "x", "y", "z"),
    E3DCOLOR("E3DCOLOR", Component.INT, 1, List.of()),
    COLOR3("Color3", Component.FLOAT, "r", "g", "b"),
    COLOR4("Color4", Component.FLOAT, "r", "g", "b", "a"),
    QUAT("Quat", Component.FLOAT, "x", "y", "z", "w");

    /** The C++ type of a class's components. */
    enum Component {
        FLOAT,
        DOUBLE,
        INT;

        /** The number as this type holds it. */
        double narrow(double number) {
            return switch (this) {
                case FLOAT -> (float) number;
                case DOUBLE -> number;
                case INT -> (int) (long) number;
            };
        }
    }

    final Component component;
    final int size;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
    final List<String> fields;

    @SuppressWarnings("ImmutableEnumChecker") // It only describes the class.
    final SqratClass<Inspectable> binding;

    MathType(String name, Component component, String... fields) {
        this(name, component, fields.length, List.of(fields));
    }

    MathType(String name, Component component, int size, List<String> fields) {
        this.component = component;
        this.size = size;
        this.fields = fields;
        binding = new SqratClass<>(name, Inspectable.class, members -> MathClasses.define(this, members));
    }

    /** As {@code typeof} gives it. */
    public String scriptName() {
        return binding.name();
    }

    /**
     * The instance at an index of a call, which may be its {@code this}. One of a subclass is refused. Only the methods
     * that Sqrat itself wraps accept that, and they ask {@link SqratClass#instance}.
     */
    Instance instance(NativeCall call, int index) {
        if (!binding.isClassOf(call.plain(index))) {
            throw Sqrat.wrongArgument(call, index, scriptName());
        }
        return (Instance) call.plain(index);
    }

    /** The components of that instance. */
    double[] argument(NativeCall call, int index) {
        return read(instance(call, index));
    }

    /** Makes a new instance the result of a call. */
    int returns(NativeCall call, double... components) {
        return call.returns(create(call.fiber(), components));
    }

    Instance create(Fiber fiber, double... components) {
        Instance instance = binding.in(fiber).instantiate(fiber);
        write(instance, components);
        return instance;
    }

    /**
     * The components of an instance. They are zeros until something writes them, since a subclass need not call the
     * constructor.
     */
    double[] read(Instance instance) {
        Object data = instance.hostData();
        if (data instanceof Matrix matrix) {
            return matrix.elements();
        } else if (data instanceof PackedColor color) {
            return new double[] {color.argb()};
        }
        double[] components = new double[size];
        for (int index = 0; index < fields.size(); index++) {
            components[index] = instance.nativeField(index);
        }
        return data instanceof Fields.Precise precise ? precise.refine(components) : components;
    }

    void write(Instance instance, double... components) {
        for (int index = 0; index < fields.size(); index++) {
            if (component == Component.INT) {
                instance.setIntegerField(index, (int) (long) components[index]);
            } else {
                instance.setFloatField(index, (float) components[index]);
            }
        }
        instance.setHostData(
                switch (this) {
                    case TMATRIX -> Matrix.of(components);
                    case E3DCOLOR -> new PackedColor((int) (long) components[0]);
                    case DPOINT3 -> new Fields.Precise(this, instance, components);
                    default -> new Fields(this, instance);
                });
    }
}
