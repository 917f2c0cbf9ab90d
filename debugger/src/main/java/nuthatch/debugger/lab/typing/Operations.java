package nuthatch.debugger.lab.typing;

import java.util.Set;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.memory.Numbers;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Gives operators their types, and works out those whose operands are constants. */
final class Operations {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");
    private static final Set<String> ON_INTEGERS = Set.of("%", "&", "|", "^", "<<", ">>");

    private Operations() {}

    static Code binary(Place place, String operator, Code left, Code right) {
        DataType first = left.type();
        DataType second = right.type();
        if (operator.equals("&&")) {
            return choose(Conversions.condition(left, place), Conversions.condition(right, place), Code.truth(false));
        } else if (operator.equals("||")) {
            return choose(Conversions.condition(left, place), Code.truth(true), Conversions.condition(right, place));
        } else if (ON_INTEGERS.contains(operator)
                ? first.isInteger() && second.isInteger()
                : first.isArithmetic() && second.isArithmetic()) {
            return arithmetic(place, operator, left, right);
        }
        Code other;
        if ((Strings.isString(left) || Strings.isString(right)) && Strings.isText(left) && Strings.isText(right)) {
            other = Strings.binary(place, operator, left, right);
        } else {
            other = COMPARISONS.contains(operator)
                    ? compare(place, operator, left, right)
                    : move(place, operator, left, right);
        }
        if (other == null) {
            throw new SourceError(place, "`" + operator + "` does not take `" + first + "` and `" + second + "`.");
        }
        return other;
    }

    private static Code arithmetic(Place place, String operator, Code left, Code right) {
        boolean shifts = operator.equals("<<") || operator.equals(">>");
        Basic type = Conversions.common(left.type(), shifts ? Basic.INT : right.type());
        Code first = Conversions.convert(left, type);
        Code second = Conversions.convert(right, shifts ? Basic.LONG : type);
        DataType result = COMPARISONS.contains(operator) ? Basic.BOOL : type;
        if (first instanceof Code.Constant one && second instanceof Code.Constant other) {
            try {
                return new Code.Constant(result, Numbers.apply(operator, type, one.value(), other.value()));
            } catch (Fault undefined) {
                // It is a fault only if it is reached.
            }
        }
        return new Code.Binary(place, result, operator, first, second);
    }

    private static @Nullable Code compare(Place place, String operator, Code left, Code right) {
        boolean ordered = !operator.equals("==") && !operator.equals("!=");
        if (Conversions.commonPointer(left, right) == null
                || (ordered && !(left.type() instanceof Pointer && right.type() instanceof Pointer))) {
            return null;
        }
        return arithmetic(
                place,
                operator,
                Conversions.convert(left, Basic.UNSIGNED_LONG),
                Conversions.convert(right, Basic.UNSIGNED_LONG));
    }

    private static @Nullable Code move(Place place, String operator, Code left, Code right) {
        if (operator.equals("+") && left.type().isInteger() && right.type() instanceof Pointer) {
            return move(place, operator, right, left);
        }
        int size = left.type() instanceof Pointer pointer ? pointer.target().size() : 0;
        if (size == 0 || !(operator.equals("+") || operator.equals("-"))) {
            return null;
        } else if (right.type().isInteger()) {
            return new Code.Offset(
                    left.type(), left, Conversions.convert(right, Basic.LONG), operator.equals("+") ? size : -size);
        } else if (operator.equals("-") && right.type().equals(left.type())) {
            Code bytes = arithmetic(
                    place, "-", Conversions.convert(left, Basic.LONG), Conversions.convert(right, Basic.LONG));
            return arithmetic(place, "/", bytes, new Code.Constant(Basic.LONG, (long) size));
        }
        return null;
    }

    static Code unary(Place place, String operator, Code operand) {
        if (operator.equals("!")) {
            return choose(Conversions.condition(operand, place), Code.truth(false), Code.truth(true));
        } else if (operator.equals("~")
                ? !operand.type().isInteger()
                : !operand.type().isArithmetic()) {
            throw new SourceError(place, "`" + operator + "` does not take `" + operand.type() + "`.");
        }
        Code factor = new Code.Constant(Basic.INT, operator.equals("+") ? 1L : -1L);
        return arithmetic(place, operator.equals("~") ? "^" : "*", operand, factor);
    }

    static Code conditional(Place place, Code condition, Code whenTrue, Code whenFalse) {
        DataType type = whenTrue.type();
        if (!type.equals(whenFalse.type())) {
            type = type.isArithmetic() && whenFalse.type().isArithmetic()
                    ? Conversions.common(type, whenFalse.type())
                    : Conversions.commonPointer(whenTrue, whenFalse);
        }
        if (type == null) {
            throw new SourceError(
                    place,
                    "The two sides of `?:` have no type in common: `" + whenTrue.type() + "` and `" + whenFalse.type()
                            + "`.");
        }
        return choose(
                Conversions.condition(condition, place),
                Conversions.convert(whenTrue, type),
                Conversions.convert(whenFalse, type));
    }

    private static Code choose(Code condition, Code whenTrue, Code whenFalse) {
        return new Code.Conditional(whenTrue.type(), condition, whenTrue, whenFalse);
    }
}
