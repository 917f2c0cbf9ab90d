package nuthatch.vm.analysis.exports;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isFreeze;
import static nuthatch.vm.analysis.model.Forms.keyOf;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.MEMBERSHIP;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import nuthatch.vm.analysis.exports.Shape.Extent;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Nodes;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;

/**
 * Finds what the uses of a variable make of its table or class. Their order does not count, so a slot that is given two
 * values is in doubt.
 */
final class TableUses {
    /** Methods that neither change a table nor hand it on. */
    private static final Set<String> READERS = Set.of("__merge", "len", "keys", "values", "topairs", "rawin", "rawget");

    private final Nodes nodes;
    private final Slots initial;
    private final Function<Expression, Shape> shapeOf;
    private final BiFunction<Node, Expression, Slot> slotOf;
    private final Map<String, Slot> slots;
    private Extent extent;
    private boolean overwritten;

    /** The last function makes a slot of its key and its value, as they are written. */
    TableUses(
            Nodes nodes,
            Slots initial,
            Function<Expression, Shape> shapeOf,
            BiFunction<Node, Expression, Slot> slotOf) {
        this.nodes = nodes;
        this.initial = initial;
        this.shapeOf = shapeOf;
        this.slotOf = slotOf;
        slots = new LinkedHashMap<>(initial.slots());
        extent = initial.extent();
    }

    /** Takes an expression whose value is the table. */
    void follow(Expression use) {
        if (!(nodes.user(use) instanceof Access access && Tree.isSame(use, bare(access.receiver())))) {
            extent = isOnlyRead(use) ? extent : Extent.OPEN;
            return;
        }
        String key = keyOf(access);
        Call call = nodes.callOf(access);
        if (call != null && "__update".equals(key)) {
            call.arguments().forEach(argument -> update(shapeOf.apply(argument)));
            follow(call);
        } else if (!nodes.isTarget(access)) {
            overwritten |= call != null && key != null && !slots.containsKey(key) && !READERS.contains(key);
        } else if (key == null) {
            overwritten = true;
        } else if (nodes.user(access) instanceof Assignment assignment) {
            add(key, slotOf.apply(access instanceof Field field ? field.name() : access, assignment.value()));
        }
    }

    Slots result() {
        if (overwritten) {
            slots.replaceAll((key, slot) -> slot.doubted());
        }
        return new Slots(initial.type(), slots, overwritten ? Extent.OPEN : extent);
    }

    private void update(Shape source) {
        if (source instanceof Slots table) {
            table.slots().forEach(this::add);
        }
        extent = extent.and(Extent.of(source));
        overwritten |= Extent.of(source) == Extent.OPEN;
    }

    private void add(String key, Slot slot) {
        slots.merge(key, slot, (earlier, later) -> earlier.doubted());
    }

    private boolean isOnlyRead(Expression use) {
        Node user = nodes.user(use);
        if (user instanceof Call call) {
            return isFreeze(call)
                    || nameOf(call.callee()).matches("__merge|__update")
                    || Tree.isSame(use, call.callee());
        }
        return user instanceof Destructure
                || user instanceof Evaluate
                || user instanceof Foreach
                || user instanceof Spread
                || user instanceof ClassLiteral
                || is(user, MEMBERSHIP)
                || is(user, UnaryOperator.CLONE)
                || (user instanceof Return && nodes.enclosing(user, FunctionLiteral.class::isInstance) == null);
    }
}
