package nuthatch.debugger.lab.typing;

import java.util.Set;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.DataType.Basic;
import nuthatch.debugger.lab.syntax.DataType.Pointer;
import nuthatch.debugger.lab.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** Gives operators their types, and works out those whose operands are constants. */
final class OperatorChecker {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");
    private static final Set<String> ON_INTEGERS = Set.of("%", "&", "|", "^", "<<", ">>");

    private OperatorChecker() {}

    static TypedExpression binary(HostPosition place, String operator, TypedExpression left, TypedExpression right) {
        DataType first = left.type();
        DataType second = right.type();
        if (operator.equals("&&")) {
            return choose(
                    Conversions.condition(left, place),
                    Conversions.condition(right, place),
                    TypedExpression.truth(false));
        } else if (operator.equals("||")) {
            return choose(
                    Conversions.condition(left, place),
                    TypedExpression.truth(true),
                    Conversions.condition(right, place));
        } else if ((first.isScoped() || second.isScoped())
                && !(first.equals(second) && COMPARISONS.contains(operator))) {
            throw new SourceError(
                    place,
                    "`" + operator + "` does not take `" + first + "` and `" + second
                            + "`. An `enum class` needs a cast.");
        } else if (ON_INTEGERS.contains(operator)
                ? first.isInteger() && second.isInteger()
                : first.isArithmetic() && second.isArithmetic()) {
            return arithmetic(place, operator, left, right);
        }
        TypedExpression other;
        if ((StdString.isString(left) || StdString.isString(right))
                && StdString.isText(left)
                && StdString.isText(right)) {
            other = StdString.binary(place, operator, left, right);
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

    private static TypedExpression arithmetic(
            HostPosition place, String operator, TypedExpression left, TypedExpression right) {
        boolean shifts = operator.equals("<<") || operator.equals(">>");
        Basic type = Conversions.common(left.type(), shifts ? Basic.INT : right.type());
        TypedExpression first = Conversions.convert(left, type);
        TypedExpression second = Conversions.convert(right, shifts ? Basic.LONG : type);
        DataType result = COMPARISONS.contains(operator) ? Basic.BOOL : type;
        if (first instanceof TypedExpression.Constant one && second instanceof TypedExpression.Constant other) {
            try {
                return new TypedExpression.Constant(
                        result, CppArithmetic.apply(operator, type, one.value(), other.value()));
            } catch (HostFault undefined) {
                // Leave it for the run: it is a fault only if the program gets there.
            }
        }
        return new TypedExpression.Binary(place, result, operator, first, second);
    }

    private static @Nullable TypedExpression compare(
            HostPosition place, String operator, TypedExpression left, TypedExpression right) {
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

    private static @Nullable TypedExpression move(
            HostPosition place, String operator, TypedExpression left, TypedExpression right) {
        if (operator.equals("+") && left.type().isInteger() && right.type() instanceof Pointer) {
            return move(place, operator, right, left);
        }
        int size = left.type() instanceof Pointer pointer ? pointer.target().size() : 0;
        if (size == 0 || !(operator.equals("+") || operator.equals("-"))) {
            return null;
        } else if (right.type().isInteger()) {
            return new TypedExpression.Offset(
                    left.type(), left, Conversions.convert(right, Basic.LONG), operator.equals("+") ? size : -size);
        } else if (operator.equals("-") && right.type().equals(left.type())) {
            TypedExpression bytes = arithmetic(
                    place, "-", Conversions.convert(left, Basic.LONG), Conversions.convert(right, Basic.LONG));
            return arithmetic(place, "/", bytes, new TypedExpression.Constant(Basic.LONG, (long) size));
        }
        return null;
    }

    static TypedExpression unary(HostPosition place, String operator, TypedExpression operand) {
        if (operator.equals("!")) {
            return choose(
                    Conversions.condition(operand, place), TypedExpression.truth(false), TypedExpression.truth(true));
        } else if (operator.equals("~")
                ? !operand.type().isInteger()
                : !operand.type().isArithmetic()) {
            throw new SourceError(place, "`" + operator + "` does not take `" + operand.type() + "`.");
        }
        TypedExpression factor = new TypedExpression.Constant(Basic.INT, operator.equals("+") ? 1L : -1L);
        return arithmetic(place, operator.equals("~") ? "^" : "*", operand, factor);
    }

    static TypedExpression conditional(
            HostPosition place, TypedExpression condition, TypedExpression whenTrue, TypedExpression whenFalse) {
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

    private static TypedExpression choose(
            TypedExpression condition, TypedExpression whenTrue, TypedExpression whenFalse) {
        return new TypedExpression.Conditional(whenTrue.type(), condition, whenTrue, whenFalse);
    }
}
