package nuthatch.vm.analysis.model;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.isTruthy;
import static nuthatch.vm.analysis.model.Forms.numberOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.Forms.typeOperand;
import static nuthatch.vm.analysis.model.OperatorFamilies.EQUALITY;
import static nuthatch.vm.analysis.model.OperatorFamilies.ORDER;
import static nuthatch.vm.analysis.model.OperatorFamilies.admitsEqual;
import static nuthatch.vm.analysis.model.OperatorFamilies.isGreater;
import static nuthatch.vm.syntax.Expression.BinaryOperator.AND;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_EQUAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_IN;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;

/**
 * Works out which values a condition shows not to be null, and which it shows may be. It is generous with the first and
 * strict with the second, since only the second can cause a warning. Ask only about what the walk has passed.
 */
final class Conditions {
    /**
     * Past this many facts, a variable keeps only those about values under suspicion, or none. Else a chain of variables, each a
     * test of the one before, would grow with the square of its length.
     */
    private static final int MOST_REMEMBERED = 32;

    private final Flow flow;
    private final StructuralEquality structure;

    /** A value for each way to write something that can give null, so that {@code a?.b} can be checked like a name. */
    private final Map<Integer, AssignedValue> spellings = new HashMap<>();

    private final Set<AssignedValue> spelt = new HashSet<>();

    Conditions(Flow flow, StructuralEquality structure) {
        this.flow = flow;
        this.structure = structure;
    }

    /** What a variable holds once it has been given an expression that is not a name. */
    AssignedValue stored(Expression expression) {
        ConditionOutcomes outcomes = of(expression);
        return new AssignedValue(
                flow.mayBeNull(expression) ? Nullness.POSSIBLE : Nullness.UNKNOWN,
                new ConditionOutcomes(lasting(outcomes.ifTrue()), lasting(outcomes.ifFalse())),
                lasting(present(expression)));
    }

    /** The same words may give something else by the time that the variable is tested. */
    private Map<AssignedValue, Nullness> lasting(Map<AssignedValue, Nullness> facts) {
        if (facts.isEmpty()) {
            return facts;
        }
        Map<AssignedValue, Nullness> kept = new HashMap<>(facts);
        kept.keySet().removeIf(spelt::contains);
        if (kept.size() > MOST_REMEMBERED) {
            kept.keySet().removeIf(value -> value.nullness != Nullness.POSSIBLE);
        }
        return kept.size() > MOST_REMEMBERED ? Map.of() : Map.copyOf(kept);
    }

    AssignedValue spellingOf(Expression expression) {
        AssignedValue value =
                spellings.computeIfAbsent(structure.numberOf(expression), first -> new AssignedValue(Nullness.UNKNOWN));
        spelt.add(value);
        return value;
    }

    ConditionOutcomes of(Expression written) {
        Expression condition = bare(written);
        AssignedValue value = flow.read(condition);
        if (value != null) {
            return new ConditionOutcomes(
                    ConditionOutcomes.both(value.outcomes.ifTrue(), present(condition)), value.outcomes.ifFalse());
        } else if (condition instanceof Unary unary && is(unary, UnaryOperator.NOT)) {
            return of(unary.operand()).not();
        } else if (condition instanceof Binary binary) {
            return ofBinary(binary);
        }
        Map<AssignedValue, Nullness> facts = present(condition);
        if (condition instanceof Call call) {
            // A predicate such as isValid(item) is taken to reject null.
            facts = new HashMap<>(facts);
            for (Expression argument : call.arguments()) {
                facts.putAll(present(argument));
            }
        }
        return ConditionOutcomes.onlyIfTrue(facts);
    }

    private ConditionOutcomes ofBinary(Binary binary) {
        Expression left = bare(binary.left());
        Expression right = bare(binary.right());
        return switch (binary.operator()) {
            case AND -> of(left).and(of(right));
            case OR -> of(left).or(of(right));
            case COALESCE ->
                right instanceof Literal fallback
                        ? isTruthy(fallback)
                                ? ConditionOutcomes.onlyIfTrue(present(left)).not()
                                : ConditionOutcomes.onlyIfTrue(of(left).ifTrue())
                        : ConditionOutcomes.NONE;
            case IN, NOT_IN, INSTANCEOF ->
                ConditionOutcomes.onlyIfTrue(ConditionOutcomes.both(
                                present(Objects.requireNonNullElse(typeOperand(left), left)), present(right)))
                        .notIf(is(binary, NOT_IN));
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                ofComparison(binary.operator(), left, right);
            default -> ConditionOutcomes.NONE;
        };
    }

    private ConditionOutcomes ofComparison(BinaryOperator operator, Expression left, Expression right) {
        if (left instanceof Binary defaulted && is(left, COALESCE)) {
            return ofDefaulted(defaulted, operator, right, 1);
        } else if (right instanceof Binary defaulted && is(right, COALESCE)) {
            return ofDefaulted(defaulted, operator, left, -1);
        } else if (ORDER.contains(operator)) {
            return ConditionOutcomes.onlyIfTrue(ConditionOutcomes.both(present(left), present(right)));
        }
        return (left instanceof Literal ? ofEqual(right, left) : ofEqual(left, right)).notIf(operator == NOT_EQUAL);
    }

    private ConditionOutcomes ofEqual(Expression subject, Expression other) {
        Expression typed = typeOperand(flow.valueOf(subject));
        Expression tested = typed == null ? subject : bare(typed);
        if (typed == null ? isNull(other) : "null".equals(stringOf(other))) {
            AssignedValue value = flow.read(tested);
            return new ConditionOutcomes(value == null ? Map.of() : Map.of(value, Nullness.POSSIBLE), present(tested));
        } else if (!flow.mayBeNull(other)) {
            return ConditionOutcomes.onlyIfTrue(present(tested));
        }
        return flow.mayBeNull(subject) ? ConditionOutcomes.NONE : ConditionOutcomes.onlyIfTrue(present(other));
    }

    /**
     * For {@code (a?.size ?? 0) > 0}: the outcome that the fallback cannot give shows that it was not needed.
     *
     * @param side 1 if the defaulted operand is on the left, else -1
     */
    private ConditionOutcomes ofDefaulted(Binary defaulted, BinaryOperator operator, Expression other, int side) {
        Map<AssignedValue, Nullness> present = present(defaulted.left());
        Expression fallback = bare(defaulted.right());
        Number mine = numberOf(fallback);
        Number theirs = numberOf(other);
        int order;
        if (mine != null && theirs != null) {
            order = side * Double.compare(mine.doubleValue(), theirs.doubleValue());
        } else if (structure.same(fallback, other)) {
            order = 0;
        } else if (fallback instanceof Literal && other instanceof Literal && EQUALITY.contains(operator)) {
            order = 1;
        } else {
            return new ConditionOutcomes(present, present);
        }
        boolean fallbackPasses = order == 0
                ? admitsEqual(operator)
                : EQUALITY.contains(operator) ? operator == NOT_EQUAL : isGreater(operator) == (order > 0);
        return ConditionOutcomes.onlyIfTrue(present).notIf(fallbackPasses);
    }

    /** What follows if an expression is not null. */
    Map<AssignedValue, Nullness> present(Expression written) {
        Expression expression = bare(written);
        AssignedValue value = flow.read(expression);
        Map<AssignedValue, Nullness> facts = Map.of();
        if (value != null) {
            return ConditionOutcomes.both(value.ifPresent, Map.of(value, Nullness.EXCLUDED));
        } else if (expression instanceof Field field) {
            facts = present(field.receiver());
        } else if (expression instanceof Index index) {
            facts = ConditionOutcomes.both(present(index.receiver()), present(index.key()));
        } else if (expression instanceof Call call) {
            facts = present(call.callee());
        } else if (expression instanceof Conditional choice
                && isNull(choice.whenTrue()) != isNull(choice.whenFalse())) {
            facts = of(choice.condition()).when(isNull(choice.whenFalse()));
        } else if (is(expression, AND)) {
            facts = of(expression).ifTrue();
        }
        return flow.introducesNull(expression)
                ? ConditionOutcomes.both(facts, Map.of(spellingOf(expression), Nullness.EXCLUDED))
                : facts;
    }
}
