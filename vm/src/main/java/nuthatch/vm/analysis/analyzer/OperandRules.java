package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isObjectLiteral;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.numberOf;
import static nuthatch.vm.analysis.model.Forms.operationOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.BITWISE;
import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.analysis.model.OperatorFamilies.LOGICAL;
import static nuthatch.vm.analysis.model.OperatorFamilies.MEMBERSHIP;
import static nuthatch.vm.analysis.model.OperatorFamilies.ORDER;
import static nuthatch.vm.syntax.Expression.BinaryOperator.ADD;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.BIT_OR;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COMPARE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.DIVIDE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.MODULO;
import static nuthatch.vm.syntax.Expression.BinaryOperator.MULTIPLY;
import static nuthatch.vm.syntax.Expression.BinaryOperator.OR;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Index;

/** Operands that make no sense for their operator. */
final class OperandRules {
    private OperandRules() {}

    @Rule(
            number = 216,
            id = "same-operands",
            message = "Left and right operands of '%s' operator are the same.",
            explanation = "one of the two was probably meant to be something else")
    static void sameOperands(Binary binary, Inspection at) {
        if (!is(binary, Set.of(ADD, MULTIPLY, COALESCE))
                && !is(binary, MEMBERSHIP)
                && numberOf(bare(binary.left())) == null
                && at.sameValue(binary.left(), binary.right())) {
            at.warn(binary, binary.operator().spelling());
        }
    }

    @Rule(
            number = 229,
            id = "copy-of-expression",
            message = "Duplicate expression found inside the sequence of operations.",
            explanation = "an operand of this chain repeats an earlier one; drop it, or correct it")
    static void repeatedOperand(Binary chain, Inspection at) {
        BinaryOperator operator = chain.operator();
        if (!is(chain, Set.of(AND, OR, BIT_OR)) || is(at.nodes().parent(chain), operator)) {
            return;
        }
        // These operators group to the right. A repeat within the last pair has a rule of its own.
        Map<Integer, Expression> earlier = new HashMap<>();
        Binary link = chain;
        while (link.right() instanceof Binary next && is(next, operator)) {
            earlier.put(at.spellingOf(link.left()), link.left());
            for (Expression operand : List.of(next.left(), next.right())) {
                Expression twin = earlier.get(at.spellingOf(operand));
                if (twin != null && at.sameValue(twin, operand)) {
                    at.warn(next);
                }
            }
            link = next;
        }
    }

    @Rule(
            number = 234,
            id = "div-by-zero",
            message = "Integer division by zero.",
            explanation = "the divisor is always zero here, so this fails when it runs")
    static void divisionByZero(Expression expression, Inspection at) {
        Binary binary = operationOf(expression);
        if (binary != null && (is(binary, DIVIDE) || is(binary, MODULO))) {
            Number divisor = numberOf(at.valueOf(binary.right()));
            if (divisor != null && divisor.doubleValue() == 0) {
                at.warn(binary);
            }
        }
    }

    @Rule(
            number = 235,
            id = "round-to-int",
            message = "Result of division will be integer.",
            explanation = "a division of integers drops the remainder; write one of them with `.0`")
    static void roundedDivision(Expression expression, Inspection at) {
        Binary binary = operationOf(expression);
        if (binary != null
                && is(binary, DIVIDE)
                && numberOf(at.valueOf(binary.left())) instanceof Long dividend
                && numberOf(at.valueOf(binary.right())) instanceof Long divisor
                && divisor != 0
                && dividend % divisor != 0) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 304,
            id = "integer-overflow",
            message = "Integer Overflow.",
            explanation = "the least integer divided by -1 does not fit in an integer")
    static void overflowingDivision(Expression expression, Inspection at) {
        Binary binary = operationOf(expression);
        if (binary != null
                && (is(binary, DIVIDE) || is(binary, MODULO))
                && Objects.equals(numberOf(at.valueOf(binary.left())), Long.MIN_VALUE)
                && Objects.equals(numberOf(at.valueOf(binary.right())), -1L)) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 250,
            id = "cmp-with-container",
            message = "Comparison with a %s.",
            explanation =
                    "objects compare by identity, and a new one equals nothing; to test for emptiness, use `len()`")
    static void comparedWithNewObject(Binary binary, Inspection at) {
        if (is(binary, EQUALITY) || is(binary, ORDER) || is(binary, COMPARE)) {
            for (Expression operand : List.of(binary.left(), binary.right())) {
                if (isObjectLiteral(operand)) {
                    at.warn(binary, operand instanceof ArrayLiteral ? "array" : "declaration");
                }
            }
        }
    }

    @Rule(
            number = 286,
            id = "decl-in-expression",
            message = "Declaration used in arith expression as operand.",
            explanation =
                    "this operand is a function, class, table or array itself; perhaps a call or a field is missing")
    static void objectAsOperand(Expression expression, Inspection at) {
        Binary binary = operationOf(expression);
        if (binary == null
                || is(binary, EQUALITY)
                || is(binary, MEMBERSHIP)
                || is(binary, BITWISE)
                || is(binary, COALESCE)) {
            return;
        }
        for (Expression operand :
                is(binary, LOGICAL) ? List.of(binary.left()) : List.of(binary.left(), binary.right())) {
            if (isObjectLiteral(at.valueOf(operand))) {
                at.warn(operand);
            }
        }
    }

    @Rule(
            number = 287,
            id = "range-check",
            message =
                    "It looks like the range boundaries are not checked correctly. Pay attention to checking with minimum and maximum index.",
            explanation =
                    "the valid indexes are those with `0 <= index && index < count`; one of these bounds is off by one")
    static void boundOffByOne(Binary binary, Inspection at) {
        List<Bound> second = is(binary, LOGICAL) ? Bound.readings(at.valueOf(binary.right())) : List.of();
        if (!second.isEmpty()) {
            Bound upper = second.get(0);
            for (Bound lower : Bound.readings(at.valueOf(binary.left()))) {
                if (Objects.equals(numberOf(lower.limit()), 0L)
                        && lower.above() != upper.above()
                        && lower.inclusive() == upper.inclusive()
                        && at.same(lower.subject(), upper.subject())
                        && looksLikeCount(at.valueOf(upper.limit()))) {
                    at.warn(binary);
                }
            }
        }
    }

    private static boolean looksLikeCount(Expression expression) {
        if (expression instanceof Call call) {
            return looksLikeCount(bare(call.callee()));
        }
        String name = nameOf(expression instanceof Index index ? bare(index.key()) : expression);
        return Arrays.stream(name.split("_|(?<=[a-z])(?=[A-Z])"))
                .anyMatch(word -> word.matches("[lL]en(gth)?|[cC](ou)?nt|[sS]ize|Num(ber)?"));
    }
}
