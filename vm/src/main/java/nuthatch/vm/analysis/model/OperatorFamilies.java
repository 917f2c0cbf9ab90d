package nuthatch.vm.analysis.model;

import static nuthatch.vm.syntax.Expression.BinaryOperator.ADD;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_OR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_XOR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.DIVIDE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.GREATER;
import static nuthatch.vm.syntax.Expression.BinaryOperator.GREATER_OR_EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.IN;
import static nuthatch.vm.syntax.Expression.BinaryOperator.INSTANCEOF;
import static nuthatch.vm.syntax.Expression.BinaryOperator.LESS;
import static nuthatch.vm.syntax.Expression.BinaryOperator.LESS_OR_EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.MODULO;
import static nuthatch.vm.syntax.Expression.BinaryOperator.MULTIPLY;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_IN;
import static nuthatch.vm.syntax.Expression.BinaryOperator.OR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.SHIFT_LEFT;
import static nuthatch.vm.syntax.Expression.BinaryOperator.SHIFT_RIGHT;
import static nuthatch.vm.syntax.Expression.BinaryOperator.SHIFT_RIGHT_UNSIGNED;
import static nuthatch.vm.syntax.Expression.BinaryOperator.SUBTRACT;

import java.util.Set;
import nuthatch.vm.syntax.Expression.BinaryOperator;

/** The sets of binary operators that rules ask about. */
public final class OperatorFamilies {
    public static final Set<BinaryOperator> LOGICAL = Set.of(AND, OR);
    public static final Set<BinaryOperator> BITWISE = Set.of(BIT_AND, BIT_OR, BIT_XOR);
    public static final Set<BinaryOperator> SHIFTS = Set.of(SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED);
    public static final Set<BinaryOperator> ARITHMETIC = Set.of(ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO);
    public static final Set<BinaryOperator> EQUALITY = Set.of(EQUAL, NOT_EQUAL);
    public static final Set<BinaryOperator> ORDER = Set.of(LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL);
    public static final Set<BinaryOperator> MEMBERSHIP = Set.of(IN, NOT_IN, INSTANCEOF);

    private OperatorFamilies() {}

    /** Whether an order holds when its left operand is the greater. */
    public static boolean isGreater(BinaryOperator order) {
        return order == GREATER || order == GREATER_OR_EQUAL;
    }

    /** Whether a comparison holds between equals. */
    public static boolean admitsEqual(BinaryOperator comparison) {
        return comparison == EQUAL || comparison == LESS_OR_EQUAL || comparison == GREATER_OR_EQUAL;
    }
}
