package nuthatch.vm.compiler;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.resolve.FunctionScope;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.NodeSet;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a function's free variables in the order in which Quirrel first looks them up. Scripts see that order in call
 * stack dumps and {@code getfreevar}, and a {@code Computed} checks its sources in it.
 *
 * <p>It is not quite the order of evaluation. Before Quirrel 4.38 compiles an expression, it looks it over to see whether
 * it is {@linkplain Constancy invariant}. That takes in every operand of an operator, but the arguments of a call only
 * if that is pure: in {@code f(a) + b} it finds {@code f}, {@code b} and then {@code a}.
 */
final class FreeVariables {
    private final FunctionCompiler function;
    private final Compilation compilation;
    private final @Nullable FreeVariables outer;
    private final Set<Symbol> unnumbered;
    private final Map<Symbol, Integer> numbers = new LinkedHashMap<>();

    /** An operand need not be looked over again when its own turn comes. */
    private final NodeSet lookedOver = new NodeSet();

    FreeVariables(FunctionCompiler function, FunctionScope scope, @Nullable FreeVariables outer) {
        this.function = function;
        this.outer = outer;
        compilation = function.compilation;
        unnumbered = new LinkedHashSet<>(scope.captures());
    }

    /** -1 if it is no free variable of this function. */
    int numberOf(Symbol variable) {
        note(variable);
        return numbers.getOrDefault(variable, -1);
    }

    /** All of them, once the function is compiled. */
    Set<Symbol> inOrder() {
        for (Symbol symbol : List.copyOf(unnumbered)) {
            note(symbol);
        }
        return numbers.keySet();
    }

    /** Numbers the variable that an expression names, if it does. */
    void noteName(Expression expression) {
        note(compilation.variableNamed(expression));
    }

    /** For an expression that stands where it could be memoized. */
    void lookOver(Expression expression, boolean literalsAreFrozen) {
        if (unnumbered.size() < 2
                || !compilation.has(VersionDifference.AUTOMATIC_MEMOS)
                || !lookedOver.add(expression)) {
            return;
        }
        ExpressionForm form = ExpressionForm.of(expression);
        switch (form) {
            case NAME -> noteName(expression);
            case PREFIX_OPERATION, OPERATION, NOT_IN, FIELD ->
                form.parts(expression).forEach(part -> lookOver(part, literalsAreFrozen));
            case FUNCTION -> note(compilation.resolution.scopeOf(expression).firstOuterVariable());
            case INDEX, CALL, CONTAINER -> {
                if (expression instanceof Index index) {
                    lookOver(index.receiver(), literalsAreFrozen);
                } else if (expression instanceof Call call) {
                    lookOverCallee(Tree.withoutParentheses(call.callee()), literalsAreFrozen);
                }
                if (compilation.constancy.meetsCondition(form, expression, literalsAreFrozen)) {
                    lookOverUntilOneVaries(form.parts(expression), literalsAreFrozen);
                }
            }
            case LITERAL, CONST, STATIC, OTHER -> {}
        }
    }

    private void lookOverCallee(Expression callee, boolean literalsAreFrozen) {
        if (callee instanceof Field method) {
            lookOver(method.receiver(), literalsAreFrozen);
        } else {
            noteName(callee);
        }
    }

    private void lookOverUntilOneVaries(List<Expression> parts, boolean literalsAreFrozen) {
        for (Expression part : parts) {
            lookOver(part, literalsAreFrozen);
            if (compilation.constancy.weight(part, literalsAreFrozen) == Constancy.VARIES) {
                return;
            }
        }
    }

    /** Quirrel compiles the step of a {@code for} before the body. */
    void noteStep(Expression step) {
        if (step instanceof Sequence sequence) {
            sequence.parts().forEach(this::noteStep);
        } else {
            noteParts(step);
        }
    }

    private void noteParts(Node node) {
        if (unnumbered.size() < 2) {
            return;
        } else if (node instanceof FunctionLiteral literal) {
            literal.parameters().forEach(this::noteParts);
            function.nested(literal);
        } else if (node instanceof Name name) {
            noteName(name);
        } else if (!(node instanceof BlockExpression)) {
            Tree.forEachChild(node, part -> {
                if (part instanceof Expression operand) {
                    lookOver(operand, function.expressions.freezesLiterals());
                }
                noteParts(part);
            });
        }
    }

    private void note(@Nullable Symbol variable) {
        if (variable != null && unnumbered.remove(variable)) {
            numbers.put(variable, numbers.size());
            if (outer != null) {
                outer.note(variable);
            }
        }
    }
}
