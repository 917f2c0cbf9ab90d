package nuthatch.vm.compiler;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptUserData;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Decides what one function computes while it is compiled, by the rule in docs/compatibility.md, and computes it. */
final class ConstantFolder {
    /** What an expression needs to be computed now, from the least to the most. */
    private enum Need {
        CONSTANTS,
        PURE_CALLS,
        A_RUN
    }

    private final FunctionCompiler function;
    private final Compilation compilation;
    private final boolean foldsCalls;

    /** The values of the expressions with calls, so that each call is made once; none for one that is left to run. */
    private final NodeMap<Optional<Object>> results = new NodeMap<>();

    ConstantFolder(FunctionCompiler function) {
        this.function = function;
        compilation = function.compilation;
        foldsCalls = compilation.has(VersionDifference.FOLDED_CALLS);
    }

    /** Whether it is computed while compiling. A lone literal or name has nothing to compute. */
    boolean isFolded(Expression expression) {
        if (expression instanceof Literal || expression instanceof Name) {
            return false;
        }
        Need need = needOf(expression);
        if (need == Need.PURE_CALLS && ExpressionForm.of(Tree.withoutParentheses(expression)) == ExpressionForm.CONST) {
            return false; // It computes itself, whatever it gives.
        } else if (need == Need.PURE_CALLS && !results.containsKey(expression)) {
            Object value = ConstantEvaluator.tryEvaluate(function, expression);
            results.put(expression, isShareable(value) ? Optional.of(value) : Optional.empty());
        }
        return need == Need.CONSTANTS
                || (need == Need.PURE_CALLS && resultOf(expression).isPresent());
    }

    /** That of an expression which {@link #isFolded}. */
    Object valueOf(Expression expression) {
        return resultOf(expression).orElseGet(() -> ConstantEvaluator.evaluate(function, expression));
    }

    private Optional<Object> resultOf(Expression expression) {
        return results.getOrDefault(expression, Optional.empty());
    }

    /** Whether it is a call that is made while compiling, which happens even where nothing else is folded. */
    boolean isFoldedCall(Expression expression) {
        return foldsCalls && ExpressionForm.of(expression) == ExpressionForm.CALL && isFolded(expression);
    }

    /** Whoever calls a function may change the object that it returns, so each must get their own. */
    private static boolean isShareable(Object value) {
        Object plain = Values.plain(value);
        return plain instanceof Number || plain instanceof String || plain instanceof Boolean || plain instanceof Nil;
    }

    // This takes the last part first: a chain of operators nests to the left, so that is the small one.
    private Need needOf(Expression expression) {
        ExpressionForm form = ExpressionForm.of(expression);
        Need need = Need.CONSTANTS;
        if (form == ExpressionForm.CALL && foldsCalls && callsPureConstant(expression)) {
            need = Need.PURE_CALLS;
        } else if (!form.folds || (form == ExpressionForm.NAME && compilation.constantNamed(expression) == null)) {
            return Need.A_RUN;
        }
        List<Expression> parts = form.parts(expression);
        for (int index = parts.size() - 1; index >= 0 && need != Need.A_RUN; index--) {
            Need ofPart = needOf(parts.get(index));
            need = ofPart.compareTo(need) > 0 ? ofPart : need;
        }
        return need;
    }

    private boolean callsPureConstant(Expression expression) {
        Call call = expression instanceof Template template ? Compilation.callOf(template) : (Call) expression;
        Object callee = call.nullSafe() ? null : constantAt(call.callee());
        return callee != null && Values.plain(callee) instanceof Callable callable && callable.isPure();
    }

    /** What a path of slots from a literal or a constant leads to, without running a metamethod; else null. */
    private @Nullable Object constantAt(Expression path) {
        Expression inner = Tree.withoutParentheses(path);
        if (!(inner instanceof Access access)) {
            return inner instanceof Literal literal ? compilation.valueOf(literal) : compilation.constantNamed(inner);
        }
        Object receiver = access.nullSafe() ? null : constantAt(access.receiver());
        Object key = access instanceof Field field ? field.name().text() : constantAt(((Index) access).key());
        if (receiver == null || key == null) {
            return null;
        }
        MemberLookup lookup = access instanceof Field field ? function.lookup(field.typeMethod()) : MemberLookup.OWN;
        Object plain = Values.plain(receiver);
        boolean mayRunCode = plain instanceof Instance
                || plain instanceof ScriptUserData
                || (plain instanceof Table table && table.delegate() != null);
        return Members.find(
                compilation.fiber,
                receiver,
                key,
                mayRunCode && lookup != MemberLookup.TYPE_METHOD ? MemberLookup.RAW : lookup);
    }
}
