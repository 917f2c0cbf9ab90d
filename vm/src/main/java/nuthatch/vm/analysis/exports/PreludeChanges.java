package nuthatch.vm.analysis.exports;

import static nuthatch.vm.analysis.model.Forms.keyOf;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slot;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;

/**
 * Finds what a project's preludes put in native modules and in their classes, as those do that give an older game the
 * names of its engine.
 */
final class PreludeChanges {
    private final Library library;
    private final Map<String, Shape> changed = new HashMap<>();

    PreludeChanges(Library library) {
        this.library = library;
    }

    /** What each changed module exports after the preludes that have been read. */
    Map<String, Shape> modules() {
        return Map.copyOf(changed);
    }

    /** Takes a prelude that was opened with the unchanged library. */
    void read(Shapes prelude) {
        for (Assignment assignment : prelude.model().nodes().all(Assignment.class)) {
            String key = keyOf(assignment.target());
            if (assignment.target() instanceof Access target) {
                Shape value = prelude.of(assignment.value());
                change(prelude, target.receiver(), table -> key == null ? table.open() : with(table, key, value));
            }
        }
        for (Call call : prelude.model().nodes().all(Call.class)) {
            if (call.callee() instanceof Field method && method.name().text().matches("__update|rawset")) {
                change(prelude, method.receiver(), Slots::open);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A library gives the very same shape each time.
    private void change(Shapes prelude, Expression receiver, UnaryOperator<Slots> change) {
        if (!(prelude.imported(receiver) instanceof Slots target)) {
            return;
        }
        for (ModuleRequest request : ModuleRequest.in(prelude.model().script())) {
            String module = request.module();
            if (library.module(module) instanceof Slots original
                    && changed.getOrDefault(module, original) instanceof Slots current) {
                if (original == target) {
                    changed.put(module, change.apply(current));
                }
                original.slots().forEach((name, slot) -> {
                    if (slot.shape() == target && current.get(name) instanceof Slots inner) {
                        changed.put(module, put(current, name, change.apply(inner)));
                    }
                });
            }
        }
    }

    /** Of a value that stands in for the game's, only the parameters of a function can be relied on. */
    private static Slots with(Slots table, String key, Shape value) {
        return put(
                table,
                key,
                value instanceof Signature function ? function.inStub().inPlaceOf(table.get(key)) : Unknown.SHAPE);
    }

    private static Slots put(Slots table, String key, Shape value) {
        Map<String, Slot> slots = new LinkedHashMap<>(table.slots());
        slots.put(key, new Slot(value, null, null));
        return new Slots(table.type(), slots, table.extent());
    }
}
