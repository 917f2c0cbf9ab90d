package nuthatch.vm.dagor.blk;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.blk.BlkValue.Scalar;
import nuthatch.vm.dagor.blk.BlkValue.Tuple;
import nuthatch.vm.dagor.math.MathType;
import nuthatch.vm.dagor.math.MathValues;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import org.jspecify.annotations.Nullable;

/** Converts between the values of parameters and those of scripts. */
final class ScriptValues {
    private static final int MAX_CHANNEL = 255;

    /** Where red, green, blue and alpha lie in an {@code E3DCOLOR}. */
    private static final List<Integer> CHANNEL_SHIFTS = List.of(16, 8, 0, 24);

    /** What an assignment to a slot takes, besides colors. */
    private static final List<ValueType> SLOT_TUPLES = List.of(
            ValueType.POINT2,
            ValueType.POINT3,
            ValueType.POINT4,
            ValueType.IPOINT2,
            ValueType.IPOINT3,
            ValueType.MATRIX);

    private ScriptValues() {}

    /** A value as a getter such as {@code getE3dcolor} returns it. */
    static Object typed(Fiber fiber, BlkValue value) {
        if (!(value instanceof Tuple tuple)) {
            return ((Scalar) value).content();
        }
        double[] numbers =
                tuple.numbers().stream().mapToDouble(Number::doubleValue).toArray();
        if (tuple.type() == ValueType.COLOR) {
            int packed = IntStream.range(0, numbers.length)
                    .map(channel -> (int) numbers[channel] << CHANNEL_SHIFTS.get(channel))
                    .sum();
            return MathValues.create(fiber, MathType.E3DCOLOR, packed);
        }
        return MathValues.create(fiber, Objects.requireNonNull(tuple.type().mathType), numbers);
    }

    /** A value as reading a slot returns it. A color is then a {@code Color4}. */
    static Object untyped(Fiber fiber, BlkValue value) {
        if (value instanceof Tuple color && color.type() == ValueType.COLOR) {
            double[] channels = color.numbers().stream()
                    .mapToDouble(channel -> channel.floatValue() / MAX_CHANNEL)
                    .toArray();
            return MathValues.create(fiber, MathType.COLOR4, channels);
        }
        return typed(fiber, value);
    }

    /** The argument of a typed method. For {@link ValueType#INT} it is widened if it must be. */
    static BlkValue argument(NativeCall call, int index, ValueType type) {
        return switch (type) {
            case STRING -> BlkValue.string(Sqrat.cString(call, index));
            case INT -> BlkValue.integer(call.integer(index));
            case INT64 -> new Scalar(type, call.integer(index));
            case REAL -> new Scalar(type, call.number(index));
            case BOOL -> new Scalar(type, call.isTrue(index));
            default -> tuple(call, index, type);
        };
    }

    private static Tuple tuple(NativeCall call, int index, ValueType type) {
        MathType mathType = Objects.requireNonNull(type.mathType);
        if (MathValues.typeOf(call.plain(index)) != mathType) {
            throw Sqrat.wrongArgument(call, index, mathType.scriptName());
        }
        double[] components = MathValues.components(mathType, call.plain(index));
        return new Tuple(
                type,
                switch (type) {
                    case COLOR ->
                        CHANNEL_SHIFTS.stream()
                                .map(shift -> ((long) components[0] >> shift) & MAX_CHANNEL)
                                .toList();
                    case IPOINT2, IPOINT3, IPOINT4 ->
                        Arrays.stream(components).mapToObj(each -> (long) each).toList();
                    default ->
                        Arrays.stream(components).mapToObj(each -> (float) each).toList();
                });
    }

    /** An argument that is assigned to a slot; null if no parameter can hold it. */
    static @Nullable BlkValue assigned(NativeCall call, int index) {
        return switch (call.type(index)) {
            case STRING -> argument(call, index, ValueType.STRING);
            case INTEGER -> argument(call, index, ValueType.INT);
            case FLOAT -> argument(call, index, ValueType.REAL);
            case BOOL -> argument(call, index, ValueType.BOOL);
            default -> assignedInstance(call, index);
        };
    }

    private static @Nullable BlkValue assignedInstance(NativeCall call, int index) {
        MathType given = MathValues.typeOf(call.plain(index));
        if (given == MathType.COLOR4) {
            double[] channels = MathValues.components(given, call.plain(index));
            return new Tuple(
                    ValueType.COLOR,
                    Arrays.stream(channels).mapToObj(ScriptValues::toByte).toList());
        }
        return SLOT_TUPLES.stream()
                .filter(type -> type.mathType == given)
                .findFirst()
                .map(type -> tuple(call, index, type))
                .orElse(null);
    }

    /**
     * Converts a channel from 0..1 to a byte as the engine does: it adds 1, and takes the top eight bits of the
     * fraction. Values below -1 wrap around.
     */
    private static long toByte(double channel) {
        float shifted = (float) channel + 1;
        return shifted >= 0 && shifted < 2 ? (long) (Math.max(0, shifted - 1) * (MAX_CHANNEL + 1)) : MAX_CHANNEL;
    }
}
