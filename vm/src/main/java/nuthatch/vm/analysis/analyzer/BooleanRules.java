package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isNamedLikeConstant;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.isObjectLiteral;
import static nuthatch.vm.analysis.model.Forms.isTest;
import static nuthatch.vm.analysis.model.Forms.isTruthy;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.Forms.typeOperand;
import static nuthatch.vm.analysis.model.OperatorFamilies.BITWISE;
import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.analysis.model.OperatorFamilies.LOGICAL;
import static nuthatch.vm.analysis.model.OperatorFamilies.MEMBERSHIP;
import static nuthatch.vm.analysis.model.OperatorFamilies.ORDER;
import static nuthatch.vm.syntax.Expression.BinaryOperator.EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.INSTANCEOF;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.OR;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.If;

/** Booleans where they do not belong, and conditions that decide nothing. */
final class BooleanRules {
    private BooleanRules() {}

    @Rule(
            number = 204,
            id = "bitwise-apply-to-bool",
            message =
                    "The '&' or '|' operator is applied to boolean type. You've probably forgotten to include parentheses or intended to use the '&&' or '||' operator.",
            explanation = "bit operators take only integers, and `a & b == c` means `a & (b == c)`")
    static void booleanAsBits(Binary binary, Inspection at) {
        if (is(binary, BITWISE) && (isBoolean(binary.left(), at) || isBoolean(binary.right(), at))) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 222,
            id = "bool-as-index",
            message = "Boolean used as array index.",
            explanation = "a boolean does not count as 0 or 1; choose the index with `? :`")
    static void booleanAsIndex(Index index, Inspection at) {
        if (isTest(at.valueOf(index.key()))) {
            at.warn(index.key());
        }
    }

    @Rule(
            number = 223,
            id = "compared-with-bool",
            message = "Comparison with boolean.",
            explanation = "this compares the outcome of another comparison; if that is meant, put it in parentheses")
    static void comparedOutcome(Binary binary, Inspection at) {
        List<Expression> operands = List.of(binary.left(), binary.right());
        if (!isComparison(binary)
                || PrecedenceRules.isChainedEquality(binary)
                || operands.stream().anyMatch(Parenthesized.class::isInstance)
                || operands.stream().noneMatch(operand -> isComparison(at.valueOf(operand)))) {
            return;
        }
        boolean meant = operands.stream().allMatch(Name.class::isInstance)
                || operands.stream()
                        .flatMap(operand -> Stream.of(operand, at.valueOf(operand)))
                        .map(operand -> nameOf(operand instanceof Call call ? call.callee() : operand))
                        .anyMatch(name -> at.says(Custom.BOOLEAN_PREFIX, name));
        if (!meant || is(binary, ORDER)) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 305,
            id = "relative-bool-cmp",
            message = "Relative comparison of non-boolean with boolean. It is a potential runtime error.",
            explanation =
                    "a boolean is neither less nor greater than a number; `a < b < c` is written `a < b && b < c`")
    static void orderedBoolean(Binary binary, Inspection at) {
        if (is(binary, ORDER) && isBoolean(binary.left(), at) != isBoolean(binary.right(), at)) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 254,
            id = "bool-passed-to-strange",
            message = "Boolean passed to '%s' operator.",
            explanation = "`!a in b` looks for a boolean; write `a not in b`, or add parentheses")
    static void booleanSought(Binary binary, Inspection at) {
        if (is(binary, MEMBERSHIP)
                && (isBoolean(binary.right(), at) || (!is(binary, INSTANCEOF) && isBoolean(binary.left(), at)))) {
            at.warn(binary, is(binary, INSTANCEOF) ? "instanceof" : "in");
        }
    }

    @Rule(
            number = 233,
            id = "const-in-bool-expr",
            message = "Constant in a boolean expression.",
            explanation = "a constant decides nothing; perhaps `&`, `|`, `??` or a comparison was meant")
    static void constantOperand(Binary binary, Inspection at) {
        if (is(binary, LOGICAL)
                && Stream.of(binary.left(), binary.right())
                        .anyMatch(operand -> isConstant(operand) || isObjectLiteral(operand))) {
            at.warn(binary);
        }
    }

    @Rule(
            number = 284,
            id = "can-be-simplified",
            message = "Expression can be simplified.",
            explanation = "one part of this makes the other needless; drop that, or correct it")
    static void needlessPart(Expression expression, Inspection at) {
        if (expression instanceof Binary binary && is(binary, LOGICAL)) {
            List<Bound> left = Bound.readings(at.valueOf(binary.left()));
            List<Bound> right = Bound.readings(at.valueOf(binary.right()));
            if (!left.isEmpty()
                    && !right.isEmpty()
                    && left.get(0).above() == right.get(0).above()
                    && isConstant(at.valueOf(left.get(0).limit()))
                    && isConstant(at.valueOf(right.get(0).limit()))
                    && at.sameValue(left.get(0).subject(), right.get(0).subject())) {
                at.warn(binary);
            }
        } else if (expression instanceof Conditional choice
                && choice.condition() instanceof Binary test
                && is(test, NOT_EQUAL)
                && isNull(test.left()) != isNull(test.right())
                && isNull(choice.whenFalse())
                && at.sameValue(
                        at.valueOf(isNull(test.left()) ? test.right() : test.left()), at.valueOf(choice.whenTrue()))) {
            at.warn(choice);
        }
    }

    @Rule(
            number = 232,
            id = "always-true-or-false",
            message = "Expression is always '%s'.",
            explanation = "this comes out the same whatever the variables hold; check its operators and operands")
    static void foregoneConclusion(Node node, Inspection at) {
        Expression condition = node instanceof If choice
                ? choice.condition()
                : node instanceof Conditional choice ? choice.condition() : null;
        if (condition instanceof Literal literal) {
            at.warn(literal, isTruthy(literal));
        } else if (condition != null && isObjectLiteral(condition)) {
            at.warn(condition, true);
        } else if (node instanceof Binary binary && is(binary, EQUALITY)) {
            if (canNeverEqual(binary.left(), binary.right(), at) || canNeverEqual(binary.right(), binary.left(), at)) {
                at.warn(binary, is(binary, NOT_EQUAL));
            }
        } else if (node instanceof Binary binary
                && is(binary, LOGICAL)
                && !is(at.nodes().user(binary), binary.operator())) {
            contradictions(binary, at);
        }
    }

    private static boolean canNeverEqual(Expression computed, Expression constant, Inspection at) {
        Expression value = at.valueOf(computed);
        return at.valueOf(constant) instanceof Literal literal
                && (is(value, UnaryOperator.NOT)
                        ? !(literal.value() instanceof Boolean)
                        : typeOperand(value) != null && stringOf(literal) == null);
    }

    /** Two operands of a chain that cannot both be true, if it is of {@code &&}, or else both be false. */
    private static void contradictions(Binary chain, Inspection at) {
        boolean outcome = is(chain, OR);
        BinaryOperator pins = outcome ? NOT_EQUAL : EQUAL;
        Map<Integer, Expression> asserted = new HashMap<>();
        Map<Integer, Expression> denied = new HashMap<>();
        Map<Integer, Binary> pinned = new HashMap<>();
        Map<List<Integer>, Binary> excluded = new HashMap<>();
        for (Expression operand : operandsOf(chain, chain.operator(), new ArrayList<>())) {
            Expression subject;
            Expression rival;
            if (operand instanceof Binary test && is(test, EQUALITY) && isConstant(bare(test.right()))) {
                subject = test.left();
                List<Integer> pair = List.of(at.spellingOf(subject), at.spellingOf(test.right()));
                Binary pin = pinned.get(pair.get(0));
                Binary clash = pin != null && at.same(pin.right(), test.right()) != is(test, pins)
                        ? pin
                        : is(test, pins) ? excluded.get(pair) : null;
                rival = clash == null ? null : clash.left();
                if (is(test, pins)) {
                    pinned.put(pair.get(0), test);
                } else {
                    excluded.put(pair, test);
                }
            } else {
                boolean negated = is(operand, UnaryOperator.NOT);
                subject = negated ? ((Unary) operand).operand() : operand;
                rival = (negated ? asserted : denied).get(at.spellingOf(subject));
                (negated ? denied : asserted).put(at.spellingOf(subject), subject);
            }
            if (rival != null && at.sameValue(rival, subject)) {
                at.warn(rival.span().to(operand.span()), outcome);
            }
        }
    }

    /** Adds those of a chain to a list, through any parentheses. */
    static List<Expression> operandsOf(Expression written, BinaryOperator operator, List<Expression> operands) {
        Expression expression = bare(written);
        if (expression instanceof Binary link && is(link, operator)) {
            return operandsOf(link.right(), operator, operandsOf(link.left(), operator, operands));
        }
        operands.add(expression);
        return operands;
    }

    private static boolean isBoolean(Expression expression, Inspection at) {
        return ResultKinds.looksBoolean(at.valueOf(expression));
    }

    private static boolean isComparison(Expression expression) {
        return is(expression, EQUALITY) || is(expression, ORDER);
    }

    private static boolean isConstant(Expression expression) {
        return expression instanceof Literal || isNamedLikeConstant(expression);
    }
}
