package nuthatch.debugger.lab.typing;

import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.event.Place;
import org.jspecify.annotations.Nullable;

/** A checked statement. */
public sealed interface Action {
    /**
     * An expression at which a run can pause.
     *
     * @param leadsToApi whether it is sure to call the API before any function of the program, so that the pause at
     *     that call will do for both
     */
    record Step(Place place, Code code, boolean leadsToApi) {}

    record Evaluate(Step step) implements Action {}

    /** Runs only the first time that it is reached, to initialise a static variable. */
    record Once(Variable variable, Step step) implements Action {}

    /** The variables exist from its start to its end. */
    record Scope(List<Variable> variables, List<Action> actions) implements Action {}

    record If(Step condition, Action whenTrue, Action whenFalse) implements Action {}

    record Loop(Step condition, @Nullable Step step, Action body, boolean testsFirst) implements Action {}

    /**
     * Runs its body from one of the actions on.
     *
     * @param entries for each value, the index of the first action
     * @param otherwise that for any other value
     */
    record Switch(Step subject, Map<Long, Integer> entries, int otherwise, Scope body) implements Action {}

    record Break(Place place) implements Action {}

    record Continue(Place place) implements Action {}

    record Return(Step value) implements Action {}
}
