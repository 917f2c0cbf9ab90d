package nuthatch.vm.analysis.exports;

import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.is;

import nuthatch.vm.analysis.model.Model;
import nuthatch.vm.compiler.Purity;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.VersionDifference;

/**
 * Tells from its text whether a function is pure. Besides those that are marked, 4.38 takes any for pure whose
 * instructions have no effect; so one is known to be impure only by something that is sure to compile to an effect.
 */
final class Effects {
    private Effects() {}

    static Purity purityOf(FunctionLiteral function, Model model) {
        if (function.traits().contains(FunctionLiteral.Trait.PURE)) {
            return Purity.PURE;
        }
        boolean infers = model.script().version().has(VersionDifference.INFERRED_PURITY);
        return !infers || hasEffect(function.body(), function, model) ? Purity.IMPURE : Purity.UNKNOWN;
    }

    private static boolean hasEffect(Node node, FunctionLiteral function, Model model) {
        if (node instanceof Constant || node instanceof FunctionLiteral || is(node, UnaryOperator.CONST)) {
            return false;
        } else if (node instanceof Name name) {
            Symbol symbol = model.resolution().find(name);
            return symbol != null
                    && symbol.isVariable()
                    && !symbol.owner().equals(model.resolution().scopeOf(function));
        }
        return node instanceof Call
                || node instanceof Template
                || node instanceof TableLiteral
                || node instanceof ArrayLiteral
                || (node instanceof Access access && model.nodes().isTarget(access))
                || childrenOf(node).stream().anyMatch(child -> hasEffect(child, function, model));
    }
}
