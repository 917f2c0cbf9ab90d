package nuthatch.debugger.lab.memory;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.IntegerArithmetic;

/** C's arithmetic. Integers wrap around, and a float is rounded after every operation. */
public final class CppArithmetic {
    private static final double TWO_TO_THE_63 = 0x1p63;

    private CppArithmetic() {}

    /** Between any two of the numbers, enums and pointers. */
    public static Object convert(Object value, DataType from, DataType to) {
        if (to.isAddress()) {
            return value instanceof Long number ? new Address(null, number) : value;
        } else if (to == Basic.BOOL) {
            return isTrue(value) ? 1L : 0L;
        } else if (value instanceof Address address) {
            return address.number();
        } else if (value instanceof Double real) {
            return to.isInteger() ? (Object) to.wrap(truncate(real)) : (Object) round(real, to);
        }
        long integer = (Long) value;
        if (to.isInteger()) {
            return to.wrap(integer);
        }
        Number exact = integer < 0 && !Objects.requireNonNull(from.promoted()).isSigned()
                ? new BigInteger(Long.toUnsignedString(integer))
                : Long.valueOf(integer);
        return to == Basic.FLOAT ? exact.floatValue() : exact.doubleValue();
    }

    public static boolean isTrue(Object value) {
        return value instanceof Address address ? !address.isNull() : ((Number) value).doubleValue() != 0;
    }

    private static long truncate(double real) {
        return real >= TWO_TO_THE_63 ? (long) (real - TWO_TO_THE_63) ^ Long.MIN_VALUE : (long) real;
    }

    private static double round(double real, DataType type) {
        return type == Basic.FLOAT ? (float) real : real;
    }

    /** Both operands have the type, but for the count of a shift. A comparison gives 0 or 1. */
    public static Object apply(String operator, Basic type, Object left, Object right) {
        if (left instanceof Double first) {
            return floating(operator, type, first, (Double) right);
        }
        Optional<String> undefined = IntegerArithmetic.whyUndefined(operator, type, (Long) right);
        if (undefined.isPresent()) {
            throw new HostFault(HostFault.Kind.UNDEFINED, undefined.get());
        }
        return IntegerArithmetic.apply(operator, type, (Long) left, (Long) right);
    }

    private static Object floating(String operator, Basic type, double left, double right) {
        return switch (operator) {
            case "+" -> round(left + right, type);
            case "-" -> round(left - right, type);
            case "*" -> round(left * right, type);
            case "/" -> round(left / right, type);
            default -> {
                boolean unordered = Double.isNaN(left) || Double.isNaN(right);
                long notEqual = operator.equals("!=") ? 1 : 0;
                yield Long.valueOf(
                        unordered
                                ? notEqual
                                : IntegerArithmetic.compare(operator, left == right ? 0 : left < right ? -1 : 1));
            }
        };
    }
}
