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
    private final Structure structure;

    /** A value for each way to write something that can give null, so that {@code a?.b} can be checked like a name. */
    private final Map<Integer, Value> spellings = new HashMap<>();

    private final Set<Value> spelt = new HashSet<>();

    Conditions(Flow flow, Structure structure) {
        this.flow = flow;
        this.structure = structure;
    }

    /** What a variable holds once it has been given an expression that is not a name. */
    Value stored(Expression expression) {
        Outcomes outcomes = of(expression);
        return new Value(
                flow.mayBeNull(expression) ? Nullness.POSSIBLE : Nullness.UNKNOWN,
                new Outcomes(lasting(outcomes.ifTrue()), lasting(outcomes.ifFalse())),
                lasting(present(expression)));
    }

    /** The same words may give something else by the time that the variable is tested. */
    private Map<Value, Nullness> lasting(Map<Value, Nullness> facts) {
        if (facts.isEmpty()) {
            return facts;
        }
        Map<Value, Nullness> kept = new HashMap<>(facts);
        kept.keySet().removeIf(spelt::contains);
        if (kept.size() > MOST_REMEMBERED) {
            kept.keySet().removeIf(value -> value.nullness != Nullness.POSSIBLE);
        }
        return kept.size() > MOST_REMEMBERED ? Map.of() : Map.copyOf(kept);
    }

    Value spellingOf(Expression expression) {
        Value value = spellings.computeIfAbsent(structure.numberOf(expression), first -> new Value(Nullness.UNKNOWN));
        spelt.add(value);
        return value;
    }

    Outcomes of(Expression written) {
        Expression condition = bare(written);
        Value value = flow.read(condition);
        if (value != null) {
            return new Outcomes(Outcomes.both(value.outcomes.ifTrue(), present(condition)), value.outcomes.ifFalse());
        } else if (condition instanceof Unary unary && is(unary, UnaryOperator.NOT)) {
            return of(unary.operand()).not();
        } else if (condition instanceof Binary binary) {
            return ofBinary(binary);
        }
        Map<Value, Nullness> facts = present(condition);
        if (condition instanceof Call call) {
            // A predicate such as isValid(item) is taken to reject null.
            facts = new HashMap<>(facts);
            for (Expression argument : call.arguments()) {
                facts.putAll(present(argument));
            }
        }
        return Outcomes.onlyIfTrue(facts);
    }

    private Outcomes ofBinary(Binary binary) {
        Expression left = bare(binary.left());
        Expression right = bare(binary.right());
        return switch (binary.operator()) {
            case AND -> of(left).and(of(right));
            case OR -> of(left).or(of(right));
            case COALESCE ->
                right instanceof Literal fallback
                        ? isTruthy(fallback)
                                ? Outcomes.onlyIfTrue(present(left)).not()
                                : Outcomes.onlyIfTrue(of(left).ifTrue())
                        : Outcomes.NONE;
            case IN, NOT_IN, INSTANCEOF ->
                Outcomes.onlyIfTrue(Outcomes.both(
                                present(Objects.requireNonNullElse(typeOperand(left), left)), present(right)))
                        .notIf(is(binary, NOT_IN));
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                ofComparison(binary.operator(), left, right);
            default -> Outcomes.NONE;
        };
    }

    private Outcomes ofComparison(BinaryOperator operator, Expression left, Expression right) {
        if (left instanceof Binary defaulted && is(left, COALESCE)) {
            return ofDefaulted(defaulted, operator, right, 1);
        } else if (right instanceof Binary defaulted && is(right, COALESCE)) {
            return ofDefaulted(defaulted, operator, left, -1);
        } else if (ORDER.contains(operator)) {
            return Outcomes.onlyIfTrue(Outcomes.both(present(left), present(right)));
        }
        return (left instanceof Literal ? ofEqual(right, left) : ofEqual(left, right)).notIf(operator == NOT_EQUAL);
    }

    private Outcomes ofEqual(Expression subject, Expression other) {
        Expression typed = typeOperand(flow.valueOf(subject));
        Expression tested = typed == null ? subject : bare(typed);
        if (typed == null ? isNull(other) : "null".equals(stringOf(other))) {
            Value value = flow.read(tested);
            return new Outcomes(value == null ? Map.of() : Map.of(value, Nullness.POSSIBLE), present(tested));
        } else if (!flow.mayBeNull(other)) {
            return Outcomes.onlyIfTrue(present(tested));
        }
        return flow.mayBeNull(subject) ? Outcomes.NONE : Outcomes.onlyIfTrue(present(other));
    }

    /**
     * For {@code (a?.size ?? 0) > 0}: the outcome that the fallback cannot give shows that it was not needed.
     *
     * @param side 1 if the defaulted operand is on the left, else -1
     */
    private Outcomes ofDefaulted(Binary defaulted, BinaryOperator operator, Expression other, int side) {
        Map<Value, Nullness> present = present(defaulted.left());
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
            return new Outcomes(present, present);
        }
        boolean fallbackPasses = order == 0
                ? admitsEqual(operator)
                : EQUALITY.contains(operator) ? operator == NOT_EQUAL : isGreater(operator) == (order > 0);
        return Outcomes.onlyIfTrue(present).notIf(fallbackPasses);
    }

    /** What follows if an expression is not null. */
    Map<Value, Nullness> present(Expression written) {
        Expression expression = bare(written);
        Value value = flow.read(expression);
        Map<Value, Nullness> facts = Map.of();
        if (value != null) {
            return Outcomes.both(value.ifPresent, Map.of(value, Nullness.EXCLUDED));
        } else if (expression instanceof Field field) {
            facts = present(field.receiver());
        } else if (expression instanceof Index index) {
            facts = Outcomes.both(present(index.receiver()), present(index.key()));
        } else if (expression instanceof Call call) {
            facts = present(call.callee());
        } else if (expression instanceof Conditional choice
                && isNull(choice.whenTrue()) != isNull(choice.whenFalse())) {
            facts = of(choice.condition()).when(isNull(choice.whenFalse()));
        } else if (is(expression, AND)) {
            facts = of(expression).ifTrue();
        }
        return flow.introducesNull(expression)
                ? Outcomes.both(facts, Map.of(spellingOf(expression), Nullness.EXCLUDED))
                : facts;
    }
}
