package nuthatch.vm.dagor.blk;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import nuthatch.vm.runtime.Inspectable;

/** What a parameter holds. */
sealed interface BlkValue {
    ValueType type();

    /** Whether the types are the same and the numbers compare equal, which two zeros do and two NaNs do not. */
    boolean isEqualTo(BlkValue other);

    /** An integer in the narrowest type that holds it. */
    static Scalar integer(long number) {
        return new Scalar(number == (int) number ? ValueType.INT : ValueType.INT64, number);
    }

    static Scalar string(String bytes) {
        return new Scalar(ValueType.STRING, bytes);
    }

    /** A string, a number or a bool, as the Quirrel value that it is. */
    record Scalar(ValueType type, Object content) implements BlkValue {
        @Override
        public boolean isEqualTo(BlkValue other) {
            return other instanceof Scalar that && type == that.type && areEqual(content, that.content);
        }
    }

    /**
     * A point, a color or a matrix.
     *
     * @param numbers Floats or Longs: a color's are red, green, blue and alpha, and a matrix's its columns in turn
     */
    record Tuple(ValueType type, List<? extends Number> numbers) implements BlkValue, Inspectable {
        static final int MATRIX_COLUMNS = 4;
        static final int MATRIX_ROWS = 3;

        Tuple column(int index) {
            return new Tuple(ValueType.POINT3, numbers.subList(index * MATRIX_ROWS, (index + 1) * MATRIX_ROWS));
        }

        @Override
        public boolean isEqualTo(BlkValue other) {
            return other instanceof Tuple that
                    && type == that.type
                    && IntStream.range(0, numbers.size())
                            .allMatch(index -> areEqual(numbers.get(index), that.numbers.get(index)));
        }

        @Override
        public String typeName() {
            return Objects.requireNonNull(type.mathType).scriptName();
        }

        @Override
        public List<Part> parts() {
            return IntStream.range(0, components()).mapToObj(this::part).toList();
        }

        private Part part(int index) {
            String names = type == ValueType.COLOR ? "rgba" : "xyzw";
            return type == ValueType.MATRIX
                    ? new Fixed("[" + index + "]", column(index))
                    : new Fixed(names.substring(index, index + 1), numbers.get(index));
        }

        @Override
        public int components() {
            return type == ValueType.MATRIX ? MATRIX_COLUMNS : numbers.size();
        }
    }

    private static boolean areEqual(Object left, Object right) {
        return (left instanceof Float first && right instanceof Float second)
                ? first.floatValue() == second.floatValue()
                : left.equals(right);
    }
}
