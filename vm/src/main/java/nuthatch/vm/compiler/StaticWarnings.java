package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;

/** Warns of a {@code static} that would keep the first of several values, or that saves nothing. */
final class StaticWarnings {
    static final Diagnostic.Code NOT_CONSTANT = new Diagnostic.Code(316, "not-a-const");
    static final Diagnostic.Code TOO_SIMPLE = new Diagnostic.Code(317, "static-too-simple");

    private static final int LEAST_WORTHWHILE = 3;

    private final Compilation compilation;

    StaticWarnings(Compilation compilation) {
        this.compilation = compilation;
    }

    void check(Unary memo) {
        int weight = weight(memo.operand());
        if (weight == Constancy.VARIES) {
            Expression culprit = culprit(memo.operand());
            if (!restsOnUnknown(culprit, new HashSet<>())) {
                compilation.warn(
                        culprit,
                        NOT_CONSTANT,
                        "Expression in 'static' context must be a constant expression.",
                        adviceFor(culprit));
            }
        } else if (weight < LEAST_WORTHWHILE) {
            compilation.warn(
                    memo, TOO_SIMPLE, "'static' is too simple.", "there is nothing to save here; remove `static`");
        }
    }

    /** A {@code let} that holds what {@code require} gave never changes, but Quirrel trusts only an import. */
    private String adviceFor(Expression culprit) {
        Symbol variable = compilation.variableNamed(culprit);
        return variable != null && variable.kind() == Symbol.Kind.BINDING
                ? "Quirrel cannot tell that this `let` is always the same; if it is another module's, take it with"
                        + " `from \"...\" import`, and otherwise remove `static`"
                : "this can change, but `static` keeps only its first value; remove `static`";
    }

    /** A {@code static} freezes its value, so container literals count as frozen. */
    private int weight(Expression expression) {
        return compilation.constancy.weight(expression, true);
    }

    /** What to underline in an expression that varies: its first part that does, unless it reads best as a whole. */
    private Expression culprit(Expression varying) {
        ExpressionForm form = ExpressionForm.of(varying);
        boolean whole =
                form == ExpressionForm.PREFIX_OPERATION || form == ExpressionForm.FIELD || form == ExpressionForm.INDEX;
        if (!whole && compilation.constancy.meetsCondition(form, varying, true)) {
            for (Expression part : form.parts(varying)) {
                if (weight(part) == Constancy.VARIES) {
                    return culprit(part);
                }
            }
        }
        return varying;
    }

    /** A check does not run other modules, so it cannot always tell whether what they export is pure or frozen. */
    private boolean restsOnUnknown(Node node, Set<Symbol> followed) {
        if (node instanceof Call call && compilation.importedPurity(call.callee()) == Purity.IMPURE) {
            return false;
        } else if (node instanceof Field field) {
            return restsOnUnknown(field.receiver(), followed);
        } else if (node instanceof FunctionLiteral) {
            // It varies because of the variables that it captures.
            return false;
        } else if (node instanceof Name name) {
            Object constant = compilation.constantNamed(name);
            Symbol variable = compilation.variableNamed(name);
            return compilation.resolution.find(name) == null
                    || (constant != null && Compilation.isUnknown(constant))
                    || (variable != null
                            && variable.kind() == Symbol.Kind.BINDING
                            && variable.initializer() != null
                            && followed.add(variable)
                            && restsOnUnknown(variable.initializer(), followed));
        }
        List<Node> children = new ArrayList<>();
        Tree.forEachChild(node, children::add);
        return children.stream().anyMatch(child -> restsOnUnknown(child, followed));
    }
}
