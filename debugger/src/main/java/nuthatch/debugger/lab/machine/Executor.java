package nuthatch.debugger.lab.machine;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.event.Place;
import nuthatch.debugger.lab.memory.Fault;
import nuthatch.debugger.lab.memory.Memory;
import nuthatch.debugger.lab.memory.Numbers;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.typing.Action;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.Variable;

/** Runs statements. */
final class Executor {
    /** How an action has ended. */
    enum Flow {
        ON,
        BREAK,
        CONTINUE,
        RETURN
    }

    private final Machine machine;
    private final Set<Variable> initialised = new HashSet<>();

    Executor(Machine machine) {
        this.machine = machine;
    }

    /** Only {@code main} may run off its end and still have a result. */
    Object runBody(Activation activation, List<Object> arguments, boolean isMain) {
        Routine routine = activation.routine();
        Routine.Body body = routine.body();
        VmCallback callback = activation.callback();
        open(body.scope());
        for (int index = 0; index < body.parameters().size(); index++) {
            Variable parameter = body.parameters().get(index);
            Memory.store(machine.addressOf(parameter), parameter.type(), arguments.get(index), parameter.name());
        }
        if (callback != null) {
            machine.observer.entered(callback);
        }
        if (runFrom(body.scope(), 0) != Flow.RETURN) {
            activation.place = body.end();
            if (!isMain && routine.type().result() != DataType.Basic.VOID) {
                throw new Fault(Fault.Kind.UNDEFINED, "`" + routine.name() + "` ends without returning a value.");
            }
        }
        Object result = Objects.requireNonNullElse(activation.result, 0L);
        if (callback != null) {
            machine.observer.returning(callback, activation.place, result instanceof Long number ? number : 0);
        }
        close(body.scope());
        return result;
    }

    Flow run(Action action) {
        if (action instanceof Action.Evaluate evaluate) {
            evaluate(evaluate.step());
        } else if (action instanceof Action.Scope scope) {
            return runScope(scope, 0);
        } else if (action instanceof Action.If branch) {
            return run(holds(branch.condition()) ? branch.whenTrue() : branch.whenFalse());
        } else if (action instanceof Action.Loop loop) {
            return loop(loop);
        } else if (action instanceof Action.Switch choice) {
            Flow flow = runScope(
                    choice.body(),
                    choice.entries().getOrDefault((Long) evaluate(choice.subject()), choice.otherwise()));
            return flow == Flow.BREAK ? Flow.ON : flow;
        } else if (action instanceof Action.Return exit) {
            machine.current().result = evaluate(exit.value());
            machine.current().place = exit.value().place();
            return Flow.RETURN;
        } else if (action instanceof Action.Break exit) {
            arrive(exit.place(), true);
            return Flow.BREAK;
        } else if (action instanceof Action.Continue exit) {
            arrive(exit.place(), true);
            return Flow.CONTINUE;
        } else if (action instanceof Action.Once once && initialised.add(once.variable())) {
            evaluate(once.step());
        }
        return Flow.ON;
    }

    private Flow loop(Action.Loop loop) {
        Action.Step step = loop.step();
        for (boolean again = !loop.testsFirst() || holds(loop.condition()); again; again = holds(loop.condition())) {
            Flow flow = run(loop.body());
            if (flow == Flow.BREAK || flow == Flow.RETURN) {
                return flow == Flow.BREAK ? Flow.ON : flow;
            } else if (step != null) {
                evaluate(step);
            }
        }
        return Flow.ON;
    }

    private Flow runScope(Action.Scope scope, int first) {
        open(scope);
        Flow flow = runFrom(scope, first);
        close(scope);
        return flow;
    }

    private Flow runFrom(Action.Scope scope, int first) {
        Flow flow = Flow.ON;
        for (int index = first; index < scope.actions().size() && flow == Flow.ON; index++) {
            flow = run(scope.actions().get(index));
        }
        return flow;
    }

    private void open(Action.Scope scope) {
        for (Variable variable : scope.variables()) {
            machine.current().variables.put(variable, machine.allocate(variable));
        }
    }

    private void close(Action.Scope scope) {
        for (Variable variable : scope.variables()) {
            Objects.requireNonNull(machine.current().variables.remove(variable))
                    .kill(
                            Fault.Kind.DANGLING,
                            "This pointer leads to `" + variable.name() + "`, of line "
                                    + variable.place().line() + ", which has gone with the end of its block.");
        }
    }

    private boolean holds(Action.Step condition) {
        return Numbers.isTrue(evaluate(condition));
    }

    private Object evaluate(Action.Step step) {
        arrive(step.place(), !step.leadsToApi());
        return machine.evaluator.evaluate(step.code());
    }

    private void arrive(Place place, boolean announced) {
        machine.current().place = place;
        machine.spend(1);
        if (announced) {
            machine.observer.statement(place);
        }
    }
}
