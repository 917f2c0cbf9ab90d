package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.CppExpression;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.Declarator;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.syntax.UnsupportedWords;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/**
 * Makes up what a snippet lacks, so that it runs as it is. A snippet from a manual passes callbacks and indices that it
 * never declares. One from a real host uses a VM and functions that were not pasted along.
 */
final class SnippetStubs {
    final List<CppVariable> vms = new ArrayList<>();
    final List<TypedProgram.AssumedSlot> slots = new ArrayList<>();
    final Set<String> assumptions = new LinkedHashSet<>();

    /** Declares a name that is passed for this parameter, if the parameter tells what it must be. */
    void supply(CppSymbolTable names, CppExpression.Name name, ApiFunction function, ApiFunction.Parameter parameter) {
        if (parameter.type() instanceof DataType.Pointer pointer
                && pointer.target() instanceof DataType.Function type) {
            names.routines.put(name.name(), idle(name, type));
            assumptions.add("`" + name.name() + "` is not defined, so a function that does nothing stands in for it.");
            return;
        }
        Declarator variable = Declarator.of(name.place(), name.name(), parameter.type());
        if (parameter.type().equals(names.catalogue.vmType())) {
            names.amongGlobals(() -> vms.add(names.declare(variable, true)));
            assumptions.add("`" + name.name() + "` is not declared, so it is the Lab's VM.");
        }
        function.slotIndexedBy(parameter.name()).ifPresent(slot -> {
            Type type = plainestType(slot);
            names.amongGlobals(() -> slots.add(new TypedProgram.AssumedSlot(names.declare(variable, true), type)));
            assumptions.add("`" + name.name() + "` is not declared, so it is the index of a value of the type "
                    + type.name().toLowerCase(Locale.ROOT) + " that was pushed first.");
        });
    }

    private static Type plainestType(StackEffect.Item slot) {
        return slot.types().isEmpty()
                ? Type.TABLE
                : Arrays.stream(Type.values())
                        .filter(Objects.requireNonNull(
                                TypeMask.named(slot.types().get(0)))::allows)
                        .findFirst()
                        .orElseThrow();
    }

    /**
     * Replaces the call of an undeclared function. It refuses if the name may be misspelt, or the call may change the
     * stack.
     */
    TypedExpression skip(CppSymbolTable names, CppExpression.Name function, List<TypedExpression> arguments) {
        String name = function.name();
        boolean isSlip = !name.matches("[A-Z_]+") && names.closest(name, true) != null;
        if (name.startsWith("sq") || isSlip || UnsupportedWords.insteadOf(name).isPresent()) {
            throw names.unknown(function, true);
        } else if (arguments.stream().anyMatch(argument -> argument.type().equals(names.catalogue.vmType()))) {
            throw new SourceError(
                    function.place(),
                    "`" + name
                            + "` is given the VM, so the Lab must know what it does to the stack. Paste its definition above, or take the call out.");
        }
        assumptions.add("`" + name + "` is not defined, so its calls only evaluate their arguments.");
        return new TypedExpression.Effects(arguments);
    }

    private static Routine idle(CppExpression.Name name, DataType.Function type) {
        HostPosition place = name.place();
        List<CppVariable> parameters = type.parameters().stream()
                .map(parameter -> new CppVariable(place, "", parameter, false, false))
                .toList();
        TypedExpression result = new TypedExpression.Constant(type.result(), 0L);
        TypedStatement.Scope scope = new TypedStatement.Scope(
                parameters, List.of(new TypedStatement.Return(new TypedStatement.Step(place, result, false))));
        Routine routine = new Routine(name.name(), type, true);
        routine.define(new Routine.Body(place, parameters, scope, place));
        return routine;
    }
}
