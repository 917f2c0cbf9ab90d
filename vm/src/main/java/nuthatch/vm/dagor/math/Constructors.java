package nuthatch.vm.dagor.math;

import java.util.function.Function;
import java.util.stream.Collectors;
import nuthatch.vm.dagor.binding.RejectsExtraArguments;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.math.PackedColor.Channel;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.syntax.Type;

/** The constructor of each {@link MathType}. */
final class Constructors {
    private static final String NOT_A_COPY = "Invalid argument for copy ctor";
    private static final String WRONG_COUNT = "Wrong ctor arguments count";
    private static final String CHANNELS = "r: instance|number, g: number, b: number, a: number";
    private static final String FOUR_NUMBERS = ".x|nnnn";

    private Constructors() {}

    static Builtin of(MathType type) {
        return switch (type) {
            case TMATRIX ->
                constructor(
                        type,
                        "source: instance",
                        ".x",
                        "Makes the identity, or a copy of another TMatrix.",
                        Constructors::matrix);
            case QUAT ->
                constructor(
                        type,
                        parameters(type),
                        FOUR_NUMBERS,
                        "Makes a quaternion from four numbers, another Quat or the rotation of a TMatrix."
                                + " Without arguments it is the identity.",
                        Constructors::quaternion);
            case E3DCOLOR ->
                constructor(
                        type,
                        CHANNELS,
                        FOUR_NUMBERS,
                        "Makes a color from channels between 0 and 255, the number 0xAARRGGBB or another E3DCOLOR."
                                + " With three channels it is opaque.",
                        call -> new double[] {packedColor(call)});
            case COLOR4 ->
                constructor(
                        type,
                        CHANNELS,
                        FOUR_NUMBERS,
                        "Makes a color from its channels, or from another Color4. With three channels it is opaque.",
                        Constructors::color);
            default ->
                constructor(
                        type,
                        parameters(type),
                        type == MathType.COLOR3 ? FOUR_NUMBERS : ".x|" + "n".repeat(type.size),
                        "Takes all the components, or another " + type.scriptName()
                                + " to copy. Without arguments they are zeros.",
                        call -> vector(type, call));
        };
    }

    private static String parameters(MathType type) {
        return type.fields.stream()
                .map(field -> field + ": number")
                .collect(Collectors.joining(", "))
                .replaceFirst("number", "instance|number");
    }

    private static Builtin constructor(
            MathType type,
            String parameters,
            String mask,
            String documentation,
            Function<NativeCall, double[]> components) {
        return Sqrat.raw("constructor([" + parameters + "])", 0, mask, documentation, (RejectsExtraArguments) call -> {
            double[] initial = components.apply(call);
            Instance self = type.binding.instance(call);
            type.write(self, initial);
            return 0;
        });
    }

    private static double[] vector(MathType type, NativeCall call) {
        int count = call.top() - 1;
        if (count == type.size) {
            return numbers(type, call);
        } else if (count == 0) {
            return new double[type.size];
        } else if (count == 1) {
            return copy(type, call, "Invalid type passed to copy ctor");
        }
        throw wrongCount(call, "0, 1 or " + type.size);
    }

    private static double[] matrix(NativeCall call) {
        return switch (call.top() - 1) {
            case 0 -> Matrix.IDENTITY.elements();
            case 1 -> copy(MathType.TMATRIX, call, "Expected source matrix to copy from as argument");
            default -> throw wrongCount(call, "0 or 1");
        };
    }

    private static double[] quaternion(NativeCall call) {
        return switch (call.top() - 1) {
            case 0 -> Quaternion.IDENTITY.toArray();
            case 1 ->
                MathType.TMATRIX.binding.isClassOf(call.plain(2))
                        ? Quaternion.of(Matrix.argument(call, 2)).toArray()
                        : copy(MathType.QUAT, call, "Expected source TMatrix or Quat as argument");
            default -> vector(MathType.QUAT, call);
        };
    }

    private static double[] color(NativeCall call) {
        return switch (call.top() - 1) {
            case 0 -> new double[MathType.COLOR4.size];
            case 1 -> copy(MathType.COLOR4, call, NOT_A_COPY);
            case 3, 4 -> channels(MathType.COLOR4, call, 1);
            default -> throw new ScriptError(WRONG_COUNT);
        };
    }

    private static double packedColor(NativeCall call) {
        return switch (call.top() - 1) {
            case 0 -> 0;
            case 1 ->
                call.type(2) == Type.INSTANCE ? copy(MathType.E3DCOLOR, call, NOT_A_COPY)[0] : (int) call.integer(2);
            case 3, 4 -> {
                double[] channels = channels(MathType.E3DCOLOR, call, 255);
                yield new PackedColor(0)
                        .with(Channel.R, (long) channels[0])
                        .with(Channel.G, (long) channels[1])
                        .with(Channel.B, (long) channels[2])
                        .with(Channel.A, (long) channels[3])
                        .argb();
            }
            default -> throw new ScriptError(WRONG_COUNT);
        };
    }

    private static double[] channels(MathType type, NativeCall call, int opaque) {
        double[] given = numbers(type, call);
        return given.length == 4 ? given : new double[] {given[0], given[1], given[2], opaque};
    }

    /** All the arguments. The type mask has checked them, except that it lets the first be an instance. */
    private static double[] numbers(MathType type, NativeCall call) {
        if (call.type(2) == Type.INSTANCE) {
            throw new ScriptError("All components must be numbers");
        }
        double[] numbers = new double[call.top() - 1];
        for (int index = 0; index < numbers.length; index++) {
            if (type.component == MathType.Component.INT) {
                numbers[index] = (int) call.integer(index + 2);
            } else {
                numbers[index] = call.number(index + 2);
            }
        }
        return numbers;
    }

    private static double[] copy(MathType type, NativeCall call, String refusal) {
        if (!type.binding.isClassOf(call.plain(2))) {
            throw new ScriptError(refusal);
        }
        return type.argument(call, 2);
    }

    static ScriptError wrongCount(NativeCall call, String expected) {
        return new ScriptError("Invalid arguments count: " + (call.top() - 1) + " provided, " + expected + " expected");
    }
}
