package nuthatch.debugger.lab.memory;

import java.math.BigInteger;
import java.util.Objects;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;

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
            return to.isInteger() ? (Object) wrap(truncate(real), to) : (Object) round(real, to);
        }
        long integer = (Long) value;
        if (to.isInteger()) {
            return wrap(integer, to);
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

    private static long wrap(long value, DataType type) {
        int spare = Long.SIZE - Byte.SIZE * type.size();
        boolean signed = !(type instanceof Basic basic) || basic.isSigned();
        return signed ? value << spare >> spare : value << spare >>> spare;
    }

    /** Both operands have the type, but for the count of a shift. A comparison gives 0 or 1. */
    public static Object apply(String operator, Basic type, Object left, Object right) {
        if (left instanceof Double first) {
            return floating(operator, type, first, (Double) right);
        }
        long first = (Long) left;
        long second = (Long) right;
        return switch (operator) {
            case "+" -> wrap(first + second, type);
            case "-" -> wrap(first - second, type);
            case "*" -> wrap(first * second, type);
            case "/", "%" -> divide(operator, type, first, second);
            case "&" -> first & second;
            case "|" -> first | second;
            case "^" -> first ^ second;
            case "<<", ">>" -> shift(operator, type, first, second);
            default ->
                compare(operator, type.isSigned() ? Long.compare(first, second) : Long.compareUnsigned(first, second));
        };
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
                yield Long.valueOf(unordered ? notEqual : compare(operator, left == right ? 0 : left < right ? -1 : 1));
            }
        };
    }

    private static long divide(String operator, Basic type, long left, long right) {
        if (right == 0) {
            throw new HostFault(HostFault.Kind.UNDEFINED, "This divides an integer by zero.");
        } else if (operator.equals("/")) {
            return wrap(type.isSigned() ? left / right : Long.divideUnsigned(left, right), type);
        }
        return type.isSigned() ? left % right : Long.remainderUnsigned(left, right);
    }

    private static long shift(String operator, Basic type, long value, long count) {
        if (count < 0 || count >= (long) Byte.SIZE * type.size()) {
            throw new HostFault(HostFault.Kind.UNDEFINED, "`" + type + "` cannot be shifted by " + count + " bits.");
        }
        return operator.equals("<<") ? wrap(value << count, type) : type.isSigned() ? value >> count : value >>> count;
    }

    /** Gives 1 if a comparison holds, else 0. The order is a result of the kind that {@link Long#compare} gives. */
    public static long compare(String operator, int order) {
        boolean holds = switch (operator) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            case ">=" -> order >= 0;
            default -> throw new IllegalArgumentException(operator);
        };
        return holds ? 1 : 0;
    }
}
