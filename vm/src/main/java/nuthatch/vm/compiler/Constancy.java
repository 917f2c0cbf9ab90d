package nuthatch.vm.compiler;

import java.util.List;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Tree;

/**
 * Decides what is memoized, by the rule that docs/compatibility.md states under "What is evaluated
 * only once". That page defines the terms. {@link ExpressionForm} is its table, and {@link KnownValues} its notes.
 */
final class Constancy {
    /** In place of the weight of an expression that is not invariant. */
    static final int VARIES = 0;

    private static final int LEAST_MEMOIZED = 11;

    private final Compilation compilation;
    private final KnownValues known;

    Constancy(Compilation compilation) {
        this.compilation = compilation;
        known = new KnownValues(compilation);
    }

    /** A {@code static} is not, since it memoizes itself. */
    boolean isWorthMemoizing(Expression expression, boolean literalsAreFrozen) {
        return ExpressionForm.of(expression) != ExpressionForm.STATIC
                && weight(expression, literalsAreFrozen) >= LEAST_MEMOIZED;
    }

    /** Takes note of a variable that is declared with a value. */
    void declare(Symbol variable, Expression value, boolean isFolded, boolean literalsAreFrozen) {
        if (variable.kind() == Symbol.Kind.BINDING && !variable.isDestructured()) {
            known.addLet(variable, value, isFolded || weight(value, literalsAreFrozen) != VARIES);
        }
    }

    /** The weight of an invariant expression, or {@link #VARIES}. */
    int weight(Expression expression, boolean literalsAreFrozen) {
        ExpressionForm form = ExpressionForm.of(expression);
        if (form == ExpressionForm.CONST || form == ExpressionForm.STATIC) {
            return form.weight;
        } else if (!meetsCondition(form, expression, literalsAreFrozen)) {
            return VARIES;
        }
        List<Expression> parts = form.parts(expression);
        int total = form.weight + (form == ExpressionForm.CALL ? parts.size() : 0);
        // The last part comes first: a chain of operators nests to the left, so that is the small one.
        for (int index = parts.size() - 1; index >= 0; index--) {
            int weight = weight(parts.get(index), literalsAreFrozen);
            if (weight == VARIES) {
                return VARIES;
            }
            total += weight;
        }
        return total;
    }

    /** What the table asks of an invariant expression, besides that its parts are invariant. */
    boolean meetsCondition(ExpressionForm form, Expression expression, boolean literalsAreFrozen) {
        return switch (form) {
            case LITERAL, PREFIX_OPERATION, OPERATION, NOT_IN, CONST, STATIC -> true;
            case NAME -> known.isFixedLet(expression) || known.isConstant(expression);
            case FIELD -> isPathFromConstant(expression);
            case INDEX -> known.hasFixedElements(((Index) expression).receiver());
            case CALL ->
                callsPureFunction(
                        expression instanceof Call call ? call : Compilation.callOf((Template) expression),
                        literalsAreFrozen);
            case CONTAINER -> literalsAreFrozen;
            case FUNCTION -> compilation.resolution.scopeOf(expression).isSelfContained();
            case OTHER -> false;
        };
    }

    /** A receiver that is a field itself is a part, and is asked the same in its turn. */
    private boolean isPathFromConstant(Expression field) {
        Expression receiver = Tree.withoutParentheses(((Field) field).receiver());
        return receiver instanceof Field || known.isConstant(receiver);
    }

    private boolean callsPureFunction(Call call, boolean literalsAreFrozen) {
        Expression callee = Tree.withoutParentheses(call.callee());
        if (callee instanceof Field method) {
            Expression receiver = Tree.withoutParentheses(method.receiver());
            return known.hasPureMethod(receiver, method.name().text()) && weight(receiver, literalsAreFrozen) != VARIES;
        }
        return known.isPureFunction(callee);
    }
}
