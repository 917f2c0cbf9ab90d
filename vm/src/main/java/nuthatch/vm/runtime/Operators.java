package nuthatch.vm.runtime;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/**
 * What Quirrel's operators do to any values. Instructions handle the common cases themselves and leave the rest here.
 */
public final class Operators {
    /** Refusing more at once beats filling the heap first. */
    public static final int MAX_STRING_LENGTH = 1 << 30;

    private Operators() {}

    /** The operators that evaluate both operands. */
    public static Object binary(Fiber fiber, Expression.BinaryOperator operator, Object left, Object right) {
        return switch (operator) {
            case ADD -> arithmetic(fiber, '+', Metamethod.ADD, left, right);
            case SUBTRACT -> arithmetic(fiber, '-', Metamethod.SUB, left, right);
            case MULTIPLY -> arithmetic(fiber, '*', Metamethod.MUL, left, right);
            case DIVIDE -> arithmetic(fiber, '/', Metamethod.DIV, left, right);
            case MODULO -> arithmetic(fiber, '%', Metamethod.MODULO, left, right);
            case BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> {
                if (!areIntegers(Values.plain(left), Values.plain(right))) {
                    throw new ScriptError("bitwise op between " + typeNames(left, right));
                }
                checkNull(fiber, "bitwise op", left, right);
                yield bitwise(
                        operator, toNumber(left).longValue(), toNumber(right).longValue());
            }
            case EQUAL -> Values.equal(left, right);
            case NOT_EQUAL -> !Values.equal(left, right);
            case COMPARE -> compare(fiber, left, right);
            case LESS -> compare(fiber, left, right) < 0;
            case LESS_OR_EQUAL -> compare(fiber, left, right) <= 0;
            case GREATER -> compare(fiber, left, right) > 0;
            case GREATER_OR_EQUAL -> compare(fiber, left, right) >= 0;
            case IN -> Members.contains(fiber, right, left);
            case NOT_IN -> !Members.contains(fiber, right, left);
            case INSTANCEOF -> {
                if (!(Values.plain(right) instanceof ScriptClass type)) {
                    throw new ScriptError("cannot apply instanceof between a " + Values.typeName(right) + " and a "
                            + Values.typeName(left));
                }
                yield Values.isInstance(left, type);
            }
            case AND -> Values.isTrue(left) ? right : left;
            case OR -> Values.isTrue(left) ? left : right;
            case COALESCE -> Values.isNull(left) ? right : left;
        };
    }

    /** The operators that are functions of one value. */
    public static Object unary(Fiber fiber, Expression.UnaryOperator operator, Object operand) {
        return switch (operator) {
            case NEGATE -> negate(fiber, operand);
            case NOT -> !Values.isTrue(operand);
            case COMPLEMENT -> {
                if (!(Values.plain(operand) instanceof Long integer)) {
                    throw new ScriptError("attempt to perform a bitwise op on a " + Values.typeName(operand));
                }
                yield ~integer;
            }
            case TYPEOF -> typeOf(fiber, operand);
            case CLONE -> copy(fiber, operand);
            case DELETE, RESUME, AWAIT, STATIC, CONST ->
                throw new IllegalArgumentException(operator + " is not a function of a value");
        };
    }

    private static Object arithmetic(Fiber fiber, char symbol, Metamethod metamethod, Object left, Object right) {
        Object first = Values.plain(left);
        Object second = Values.plain(right);
        if (countsAsNumber(first) && countsAsNumber(second) && first instanceof Nil != second instanceof Nil) {
            checkNull(fiber, "arith op " + symbol, left, right);
        }
        if (areIntegers(first, second)) {
            return integers(
                    symbol, toNumber(first).longValue(), toNumber(second).longValue());
        } else if ((first instanceof Float && countsAsNumber(second))
                || (second instanceof Float && countsAsNumber(first))) {
            return floats(symbol, toNumber(first).floatValue(), toNumber(second).floatValue());
        } else if (symbol == '+' && (first instanceof String || second instanceof String)) {
            return concatenate(fiber.heap(), toString(fiber, left), toString(fiber, right));
        }
        Object function = metamethod.of(first);
        if (function == null) {
            throw new ScriptError("arith op " + symbol + " between " + typeNames(left, right));
        }
        return Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, function, left, right);
    }

    private static void checkNull(Fiber fiber, String operation, Object left, Object right) {
        LanguageVersion version = fiber.vm.version();
        if (!version.has(VersionDifference.NULL_AS_ZERO) && (Values.isNull(left) || Values.isNull(right))) {
            throw new ScriptError(operation + " between " + typeNames(left, right))
                    .withHelp(version.hint(VersionDifference.NULL_AS_ZERO));
        }
    }

    /** Beside a number, Quirrel 4.38 takes null for zero. */
    private static boolean countsAsNumber(Object plain) {
        return plain instanceof Number || plain instanceof Nil;
    }

    private static boolean areIntegers(Object first, Object second) {
        return first instanceof Long
                ? second instanceof Long || second instanceof Nil
                : first instanceof Nil && second instanceof Long;
    }

    private static Number toNumber(Object value) {
        return Values.plain(value) instanceof Number number ? number : Long.valueOf(0);
    }

    private static long integers(char symbol, long left, long right) {
        if (right == 0 && (symbol == '/' || symbol == '%')) {
            throw new ScriptError(symbol == '/' ? "integer division by zero" : "integer modulo by zero");
        } else if (symbol == '/' && right == -1 && left == Long.MIN_VALUE) {
            throw new ScriptError("integer overflow");
        }
        return switch (symbol) {
            case '+' -> left + right;
            case '-' -> left - right;
            case '*' -> left * right;
            case '/' -> left / right;
            default -> left % right;
        };
    }

    private static float floats(char symbol, float left, float right) {
        if (right == 0 && (symbol == '/' || symbol == '%')) {
            throw new ScriptError(symbol == '/' ? "float division by zero" : "float modulo by zero");
        }
        return switch (symbol) {
            case '+' -> left + right;
            case '-' -> left - right;
            case '*' -> left * right;
            case '/' -> left / right;
            default -> left % right;
        };
    }

    private static String concatenate(Heap heap, String left, String right) {
        long length = (long) left.length() + right.length();
        checkStringLength(length);
        heap.allowance().spendOnString(length);
        return left.concat(right);
    }

    /** For a native to call as it builds a string whose length a script controls. */
    public static void requireStringLength(Heap heap, long length) {
        checkStringLength(length);
        heap.allowance().require(length);
    }

    /** Throws if no string can be so long. */
    public static void checkStringLength(long length) {
        if (length > MAX_STRING_LENGTH) {
            throw new ScriptError("a string cannot hold more than " + MAX_STRING_LENGTH + " bytes");
        }
    }

    static long bitwise(Expression.BinaryOperator operator, long left, long right) {
        return switch (operator) {
            case BIT_AND -> left & right;
            case BIT_OR -> left | right;
            case BIT_XOR -> left ^ right;
            default -> shift(operator, left, right);
        };
    }

    /** A negative count shifts the other way, and a count of 64 or more shifts every bit out. */
    private static long shift(Expression.BinaryOperator operator, long left, long right) {
        int distance = right <= -Long.SIZE || right >= Long.SIZE ? Long.SIZE : (int) Math.abs(right);
        long shiftedLeft = distance == Long.SIZE ? 0 : left << distance;
        return switch (operator) {
            case SHIFT_LEFT -> right >= 0 ? shiftedLeft : left >> Math.min(distance, Long.SIZE - 1);
            case SHIFT_RIGHT -> {
                boolean signFills = right >= 0 || distance == Long.SIZE;
                yield signFills ? left >> Math.min(distance, Long.SIZE - 1) : shiftedLeft;
            }
            case SHIFT_RIGHT_UNSIGNED -> right < 0 || distance == Long.SIZE ? shiftedLeft : left >>> distance;
            default -> throw new IllegalArgumentException(operator + " is not bitwise");
        };
    }

    /** Quirrel's {@code <=>}: negative, zero or positive. Null is less than anything else. */
    public static long compare(Fiber fiber, Object left, Object right) {
        Object first = Values.plain(left);
        Object second = Values.plain(right);
        if (first instanceof Long one && second instanceof Long other) {
            return Long.compare(one, other);
        } else if (first instanceof Number one && second instanceof Number other) {
            return compareFloats(one.floatValue(), other.floatValue());
        } else if (first instanceof String one && second instanceof String other) {
            return compareStrings(one, other);
        } else if (first.equals(second)) {
            return 0;
        } else if (first instanceof Boolean one && second instanceof Boolean) {
            return one ? 1 : -1;
        } else if (first instanceof Nil || second instanceof Nil) {
            return first instanceof Nil ? -1 : 1;
        }
        Object function = Values.typeOf(first) == Values.typeOf(second) ? Metamethod.CMP.of(first) : null;
        if (function == null) {
            throw new ScriptError("comparison between " + ValueText.quoted(left) + " and " + ValueText.quoted(right));
        } else if (Values.plain(Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, function, left, right))
                instanceof Long order) {
            return order;
        }
        throw new ScriptError("_cmp must return an integer");
    }

    /** NaN equals itself here, and is greater than anything else from either side. */
    static int compareFloats(float left, float right) {
        if (left < right) {
            return -1;
        }
        return left == right || Float.floatToRawIntBits(left) == Float.floatToRawIntBits(right) ? 0 : 1;
    }

    /** As C's {@code strcmp}, which stops at a NUL and gives the difference of the first bytes that differ. */
    private static int compareStrings(String left, String right) {
        for (int index = 0; ; index++) {
            int one = index < left.length() ? left.charAt(index) : 0;
            int other = index < right.length() ? right.charAt(index) : 0;
            if (one != other || one == 0) {
                return one - other;
            }
        }
    }

    private static Object negate(Fiber fiber, Object operand) {
        Object plain = Values.plain(operand);
        if (plain instanceof Long integer) {
            return -integer;
        } else if (plain instanceof Float real) {
            return -real;
        }
        Object function = Metamethod.UNM.of(plain);
        if (function == null) {
            throw new ScriptError("attempt to negate a " + Values.typeName(plain));
        }
        return Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, function, operand);
    }

    public static Object typeOf(Fiber fiber, Object value) {
        Object function = Metamethod.TYPEOF.of(value);
        return function == null
                ? Values.typeName(value)
                : Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, function, value);
    }

    public static String toString(Fiber fiber, Object value) {
        return toString(fiber, value, CallFlags.PLAIN);
    }

    /** As {@link #toString(Fiber, Object)}, but null if {@code _tostring} fails. */
    public static @Nullable String tryToString(Fiber fiber, Object value) {
        try {
            return toString(fiber, value, CallFlags.CATCHES);
        } catch (ScriptError failure) {
            return null;
        }
    }

    private static String toString(Fiber fiber, Object value, int flags) {
        if (value instanceof String text) {
            return text;
        }
        Object function = Metamethod.TOSTRING.of(value);
        Object converted = function == null ? value : Interpreter.invokeMetamethod(fiber, flags, function, value);
        return Values.plain(converted) instanceof String text ? text : ValueText.of(value);
    }

    /** Quirrel's {@code freeze}, which takes only what has slots. */
    public static Object freeze(Object value) {
        return switch (Values.typeOf(value)) {
            case TABLE, ARRAY, CLASS, INSTANCE, USERDATA -> Values.freeze(value);
            default -> throw new ScriptError("Cannot freeze " + Values.typeName(value));
        };
    }

    /** Quirrel's {@code clone}: a shallow copy that is not frozen. */
    public static Object copy(Fiber fiber, Object value) {
        Object plain = Values.plain(value);
        Object copy;
        if (plain instanceof Array array) {
            return array.copy();
        } else if (plain instanceof Table table) {
            copy = table.copy();
        } else if (plain instanceof Instance instance) {
            copy = new Instance(instance);
        } else if (plain instanceof ScriptUserData || plain instanceof ScriptClass) {
            throw new ScriptError("cloning a " + Values.typeName(plain));
        } else {
            return value;
        }
        Object function = Metamethod.CLONED.of(copy);
        if (function != null) {
            Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, function, copy, value);
        }
        return copy;
    }

    private static String typeNames(Object left, Object right) {
        return "'" + Values.typeName(left) + "' and '" + Values.typeName(right) + "'";
    }
}
