package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.Expression;
import nuthatch.debugger.lab.syntax.Place;

/**
 * What the Lab makes up so that a snippet from a manual runs as it is. Such a snippet passes callbacks and indices that
 * it never declares.
 */
final class StandIns {
    final List<Checked.AssumedSlot> slots = new ArrayList<>();
    final List<String> assumptions = new ArrayList<>();

    /** Declares a name that is passed for this parameter, if the parameter tells what it must be. */
    void supply(Names names, Expression.Name name, ApiFunction function, ApiFunction.Parameter parameter) {
        if (parameter.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type) {
            names.routines.put(name.name(), idle(name, type));
            assumptions.add("`" + name.name() + "` is not defined, so a function that does nothing stands in for it.");
            return;
        }
        function.slotIndexedBy(parameter.name()).ifPresent(slot -> {
            String type = slot.types().isEmpty() ? "table" : slot.types().get(0);
            Declarator index = new Declarator(name.place(), name.name(), parameter.type(), false, "", List.of(), null);
            names.amongGlobals(() -> slots.add(new Checked.AssumedSlot(names.declare(index, true), type)));
            assumptions.add("`" + name.name() + "` is not declared, so it is the index of a value of the type " + type
                    + " that was pushed first.");
        });
    }

    private static Routine idle(Expression.Name name, DataType.Function type) {
        Place place = name.place();
        List<Variable> parameters = type.parameters().stream()
                .map(parameter -> new Variable(place, "", parameter, false, false))
                .toList();
        Code result = new Code.Constant(type.result(), 0L);
        Action.Scope scope =
                new Action.Scope(parameters, List.of(new Action.Return(new Action.Step(place, result, false))));
        Routine routine = new Routine(name.name(), type, true);
        routine.define(new Routine.Body(place, parameters, scope, place));
        return routine;
    }
}
