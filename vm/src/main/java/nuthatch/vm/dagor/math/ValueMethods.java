package nuthatch.vm.dagor.math;

import java.util.StringJoiner;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.math.MathType.Component;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.stdlib.Builtin;

/** The methods by which an instance of any {@link MathType} is copied, compared, printed, saved and restored. */
record ValueMethods(MathType type) {
    /** The unit of a saved state, in bytes. A double takes two units. */
    private static final int WORD = 4;

    private static final int DIGITS = 6;

    /** Enough to read a float back, so that the printed axes of a matrix stay orthonormal. */
    private static final int AXIS_DIGITS = 9;

    Builtin cloned() {
        return Sqrat.raw("instance._cloned(original: instance)", 0, "", "Copies the components for clone.", call -> {
            if (call.top() < 2 || !type.binding.owns(call.plain(2))) {
                throw Sqrat.wrongType(call, -1, type.scriptName());
            }
            type.write(type.binding.instance(call), type.read((Instance) call.plain(2)));
            return 0;
        });
    }

    Builtin text() {
        return Sqrat.raw("instance._tostring(): string", 0, "", "The name of the class, with the components.", call -> {
            double[] components = type.argument(call, 1);
            String inner =
                    type == MathType.TMATRIX ? columns(components) : list(components, 0, components.length, DIGITS);
            return call.returns(type.scriptName() + "(" + inner + ")");
        });
    }

    private String columns(double[] elements) {
        StringJoiner text = new StringJoiner("] [", "[", "]");
        for (int start = 0; start < elements.length; start += 3) {
            text.add(list(elements, start, start + 3, start + 3 < elements.length ? AXIS_DIGITS : DIGITS));
        }
        return text.toString();
    }

    private String list(double[] components, int from, int to, int digits) {
        StringJoiner text = new StringJoiner(", ");
        for (int index = from; index < to; index++) {
            text.add(
                    type.component == Component.INT
                            ? Integer.toString((int) components[index])
                            : ValueText.general(components[index], digits));
        }
        return text.toString();
    }

    Builtin isEqual() {
        return new Builtin(
                "instance.isEqual(other: any): bool",
                "Whether the other value is a " + type.scriptName() + " with equal components. == compares identity.",
                call -> {
                    double[] own = type.argument(call, 1);
                    return call.returns(type.binding.isClassOf(call.plain(2)) && areEqual(own, type.argument(call, 2)));
                });
    }

    /** Unlike {@code Arrays.equals}, this takes the two zeros as equal, and NaN as equal to nothing. */
    private static boolean areEqual(double[] left, double[] right) {
        for (int index = 0; index < left.length; index++) {
            if (left[index] != right[index]) {
                return false;
            }
        }
        return true;
    }

    Builtin getState() {
        return new Builtin(
                "instance.__getstate([dummy: any]): array",
                "The contents as an array of numbers, for serialization.",
                call -> {
                    if (call.top() > 2) {
                        throw Constructors.wrongCount(call, "1 or 2");
                    }
                    return call.returns(stateOf(call, type.argument(call, 1)));
                });
    }

    private Array stateOf(NativeCall call, double[] components) {
        Array state = new Array(call.heap());
        for (double component : components) {
            switch (type.component) {
                case FLOAT -> state.add((float) component);
                case INT -> state.add((long) component);
                case DOUBLE -> {
                    long bits = Double.doubleToRawLongBits(component);
                    state.add((long) (int) bits);
                    state.add(bits >> Integer.SIZE);
                }
            }
        }
        return state;
    }

    Builtin setState() {
        return new Builtin(
                "instance.__setstate(state: array, [dummy: any]): null",
                "Takes the contents from an array that __getstate gave.",
                call -> {
                    if (call.top() > 3) {
                        throw Constructors.wrongCount(call, "1 or 2");
                    }
                    type.write(type.instance(call, 1), componentsOf(call, call.array(2)));
                    return 0;
                });
    }

    private double[] componentsOf(NativeCall call, Array state) {
        int words = type.component == Component.DOUBLE ? 2 * type.size : type.size;
        if (state.size() != words) {
            throw new ScriptError("raw_" + (type.component == Component.FLOAT ? "float" : "int32")
                    + "_setstate: invalid data size = " + state.size() * WORD + " bytes, expected " + words * WORD);
        }
        int first = call.top() + 1;
        for (int word = 0; word < words; word++) {
            call.pushElement(state, word);
        }
        double[] components = new double[type.size];
        for (int index = 0; index < components.length; index++) {
            components[index] = switch (type.component) {
                case FLOAT -> (double) CNumbers.toFloat(call, first + index);
                case INT -> (double) CNumbers.toInt(call, first + index);
                case DOUBLE -> doubleAt(call, first + 2 * index);
            };
        }
        return components;
    }

    private static double doubleAt(NativeCall call, int index) {
        long low = Integer.toUnsignedLong(CNumbers.toInt(call, index));
        return Double.longBitsToDouble((long) CNumbers.toInt(call, index + 1) << Integer.SIZE | low);
    }
}
