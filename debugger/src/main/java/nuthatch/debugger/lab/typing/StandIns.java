package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.syntax.Advice;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.Expression;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.vm.syntax.Type;

/**
 * What the Lab makes up so that a snippet runs as it is. One from a manual passes callbacks and indices that it never
 * declares, and one from a real host names a VM and calls functions that have been left behind.
 */
final class StandIns {
    final List<Variable> vms = new ArrayList<>();
    final List<Checked.AssumedSlot> slots = new ArrayList<>();
    final Set<String> assumptions = new LinkedHashSet<>();

    /** Declares a name that is passed for this parameter, if the parameter tells what it must be. */
    void supply(Names names, Expression.Name name, ApiFunction function, ApiFunction.Parameter parameter) {
        if (parameter.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type) {
            names.routines.put(name.name(), idle(name, type));
            assumptions.add("`" + name.name() + "` is not defined, so a function that does nothing stands in for it.");
            return;
        }
        Declarator variable = new Declarator(name.place(), name.name(), parameter.type(), false, "", List.of(), null);
        if (parameter.type().equals(names.catalogue.vmType())) {
            names.amongGlobals(() -> vms.add(names.declare(variable, true)));
            assumptions.add("`" + name.name() + "` is not declared, so it is the Lab's VM.");
        }
        function.slotIndexedBy(parameter.name()).ifPresent(slot -> {
            Type type = Clues.typeFor(slot).orElse(Type.TABLE);
            names.amongGlobals(() -> slots.add(new Checked.AssumedSlot(names.declare(variable, true), type)));
            assumptions.add("`" + name.name() + "` is not declared, so it is the index of a value of the type "
                    + type.name().toLowerCase(Locale.ROOT) + " that was pushed first.");
        });
    }

    /** Stands in for a call of a function that is not there, unless that could hide a slip or a change to the stack. */
    Code skip(Names names, Expression.Name function, List<Code> arguments) {
        String name = function.name();
        boolean isSlip = !name.matches("[A-Z_]+") && names.closest(name, true) != null;
        if (name.startsWith("sq") || isSlip || Advice.insteadOf(name).isPresent()) {
            throw names.unknown(function, true);
        } else if (arguments.stream().anyMatch(argument -> argument.type().equals(names.catalogue.vmType()))) {
            throw new SourceError(
                    function.place(),
                    "`" + name
                            + "` is given the VM, so the Lab must know what it does to the stack. Paste its definition above, or take the call out.");
        }
        assumptions.add("`" + name + "` is not defined, so its calls only evaluate their arguments.");
        return new Code.Convert(DataType.Basic.VOID, new Code.Aggregate(DataType.Basic.VOID, arguments));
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
