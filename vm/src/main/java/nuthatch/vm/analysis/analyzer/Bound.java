package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.OperatorFamilies.ORDER;
import static nuthatch.vm.analysis.model.OperatorFamilies.admitsEqual;
import static nuthatch.vm.analysis.model.OperatorFamilies.isGreater;

import java.util.List;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;

/**
 * An ordering, read as a limit on one of its operands.
 *
 * @param above whether it holds when the subject is the greater
 */
record Bound(Expression subject, Expression limit, boolean above, boolean inclusive) {
    /** The two ways to read an ordering, with its left operand as the subject first; none for anything else. */
    static List<Bound> readings(Expression condition) {
        if (!(bare(condition) instanceof Binary order && is(order, ORDER))) {
            return List.of();
        }
        boolean greater = isGreater(order.operator());
        boolean inclusive = admitsEqual(order.operator());
        return List.of(
                new Bound(bare(order.left()), bare(order.right()), greater, inclusive),
                new Bound(bare(order.right()), bare(order.left()), !greater, inclusive));
    }
}
