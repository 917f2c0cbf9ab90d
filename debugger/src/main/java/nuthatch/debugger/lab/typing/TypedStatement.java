package nuthatch.debugger.lab.typing;

import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.event.HostPosition;
import org.jspecify.annotations.Nullable;

/** A checked statement. */
public sealed interface TypedStatement {
    /**
     * An expression at which a run can pause.
     *
     * @param leadsToApi whether it is sure to call the API before any function of the program, so that the pause at
     *     that call will do for both
     */
    record Step(HostPosition place, TypedExpression code, boolean leadsToApi) {}

    record Evaluate(Step step) implements TypedStatement {}

    /** Runs only the first time that it is reached, to initialise a static variable. */
    record Once(CppVariable variable, Step step) implements TypedStatement {}

    /** A variable has been constructed, so its destruction is to run when it ends. */
    record Destroy(CppVariable variable, Step destruction) implements TypedStatement {}

    /** The variables exist from its start to its end. */
    record Scope(List<CppVariable> variables, List<TypedStatement> actions) implements TypedStatement {}

    record If(Step condition, TypedStatement whenTrue, TypedStatement whenFalse) implements TypedStatement {}

    record Loop(Step condition, @Nullable Step step, TypedStatement body, boolean testsFirst)
            implements TypedStatement {}

    /**
     * Runs its body from one of the actions on.
     *
     * @param entries for each value, the index of the first action
     * @param otherwise that for any other value
     */
    record Switch(Step target, Map<Long, Integer> entries, int otherwise, Scope body) implements TypedStatement {}

    record Break(HostPosition place) implements TypedStatement {}

    record Continue(HostPosition place) implements TypedStatement {}

    record Return(Step value) implements TypedStatement {}
}
