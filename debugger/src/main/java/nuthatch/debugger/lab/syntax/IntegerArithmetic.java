package nuthatch.debugger.lab.syntax;

import java.util.Optional;
import nuthatch.debugger.lab.syntax.DataType.Basic;

/** C's operators on integers, which wrap around. Both operands have the given type, but for the count of a shift. */
public final class IntegerArithmetic {
    private IntegerArithmetic() {}

    /** A sentence, if the operation has no result with this right operand. */
    public static Optional<String> whyUndefined(String operator, Basic type, long right) {
        return switch (operator) {
            case "/", "%" -> right == 0 ? Optional.of("This divides an integer by zero.") : Optional.empty();
            case "<<", ">>" ->
                right < 0 || right >= (long) Byte.SIZE * type.size()
                        ? Optional.of("`" + type + "` cannot be shifted by " + right + " bits.")
                        : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** A comparison gives 0 or 1. */
    public static long apply(String operator, Basic type, long left, long right) {
        boolean signed = type.isSigned();
        return switch (operator) {
            case "+" -> type.wrap(left + right);
            case "-" -> type.wrap(left - right);
            case "*" -> type.wrap(left * right);
            case "/" -> type.wrap(signed ? left / right : Long.divideUnsigned(left, right));
            case "%" -> signed ? left % right : Long.remainderUnsigned(left, right);
            case "&" -> left & right;
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "<<" -> type.wrap(left << right);
            case ">>" -> signed ? left >> right : left >>> right;
            default -> compare(operator, signed ? Long.compare(left, right) : Long.compareUnsigned(left, right));
        };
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
