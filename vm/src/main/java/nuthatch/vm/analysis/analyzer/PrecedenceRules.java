package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isNamedLikeConstant;
import static nuthatch.vm.analysis.model.Forms.isTest;
import static nuthatch.vm.analysis.model.Forms.numberOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.ARITHMETIC;
import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.analysis.model.OperatorFamilies.LOGICAL;
import static nuthatch.vm.analysis.model.OperatorFamilies.SHIFTS;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_OR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_XOR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_IN;
import static nuthatch.vm.syntax.Expression.BinaryOperator.OR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.SUBTRACT;

import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Conditional;

/** Operators that may not group as their author thought. */
final class PrecedenceRules {
    private PrecedenceRules() {}

    @Rule(
            number = 202,
            id = "and-or-paren",
            message =
                    "Priority of the '&&' operator is higher than that of the '||' operator. Perhaps parentheses are missing?",
            explanation = "`a || b && c` means `a || (b && c)`; say which you mean with parentheses")
    static void andInsideOr(Binary binary, Inspection at) {
        if (is(binary, OR) && hasOperand(binary, Set.of(AND))) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 203,
            id = "bitwise-bool-paren",
            message = "Result of bitwise operation used in boolean expression. Perhaps parentheses are missing?",
            explanation =
                    "a single `&` or `|` among `&&` and `||` looks like a slip; double it, or put it in parentheses")
    static void bitwiseInsideLogical(Binary binary, Inspection at) {
        if (is(binary, LOGICAL) && hasOperand(binary, Set.of(BIT_AND, BIT_OR))) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 215,
            id = "ternary-priority",
            message =
                    "The '?:' operator has lower priority than the '%s' operator. Perhaps the '?:' operator works in a different way than it was expected.",
            explanation = "`a + b ? c : d` tests the whole sum; put the condition or the choice in parentheses")
    static void calculationAsCondition(Conditional choice, Inspection at) {
        if (!(choice.condition() instanceof Binary condition)) {
            return;
        }
        boolean testsFlag = is(condition, BIT_AND)
                && (isNamedLikeConstant(condition.left())
                        || isNamedLikeConstant(condition.right())
                        || numberOf(condition.right()) != null);
        if (!isTest(condition) && !is(condition, LOGICAL) && !is(condition, BIT_XOR) && !testsFlag) {
            at.warn(condition, condition.operator().spelling());
        }
    }

    @Rule(
            number = 236,
            id = "shift-priority",
            message = "Shift operator has lower priority. Perhaps parentheses are missing?",
            explanation = "`1 << a + b` shifts by the whole sum; say which you mean with parentheses")
    static void arithmeticInsideShift(Binary binary, Inspection at) {
        if (is(binary, SHIFTS) && hasOperand(binary, ARITHMETIC)) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 240,
            id = "null-coalescing-priority",
            message =
                    "The '??' operator has a lower priority than the '%s' operator (a??b > c == a??(b > c)). Perhaps the '??' operator works in a different way than it was expected.",
            explanation = "`??` is the last operator to be applied; say what its operands are with parentheses")
    static void operatorInsideCoalescing(Binary binary, Inspection at) {
        if (is(binary, COALESCE)) {
            for (Expression side : List.of(binary.left(), binary.right())) {
                if (side instanceof Binary operand && !is(operand, Set.of(COALESCE, SUBTRACT, NOT_IN))) {
                    at.warn(operand, operand.operator().spelling());
                }
            }
        }
    }

    @Rule(
            number = 306,
            id = "eq-paren-miss",
            message = "Suspicious expression, probably parens are missing.",
            explanation = "`a == b == c` compares a boolean with `c`; use `&&`, or add parentheses")
    static void chainedEquality(Binary binary, Inspection at) {
        if (isChainedEquality(binary)) {
            at.warn(binary);
        }
    }

    static boolean isChainedEquality(Binary binary) {
        return is(binary, EQUALITY) && hasOperand(binary, EQUALITY);
    }

    private static boolean hasOperand(Binary binary, Set<BinaryOperator> operators) {
        return is(binary.left(), operators) || is(binary.right(), operators);
    }
}
