package nuthatch.debugger.lab.interpreter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.memory.CppArithmetic;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.HostMemory;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.typing.CppVariable;
import nuthatch.debugger.lab.typing.Routine;
import nuthatch.debugger.lab.typing.TypedStatement;

/** Runs statements. */
final class StatementExecutor {
    /** How a statement has ended. */
    enum Flow {
        ON,
        BREAK,
        CONTINUE,
        RETURN
    }

    private final CppInterpreter interpreter;
    private final Set<CppVariable> initialised = new HashSet<>();

    /** The static variables that have destructors, in the order of their construction. */
    private final Map<CppVariable, TypedStatement.Step> staticDestructions = new LinkedHashMap<>();

    StatementExecutor(CppInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    /** Only {@code main} may run off its end and still have a result. */
    Object runBody(ActivationRecord activation, List<Object> arguments, boolean isMain) {
        Routine routine = activation.routine();
        Routine.Body body = routine.body();
        VmCallback callback = activation.callback();
        open(body.scope());
        for (int index = 0; index < body.parameters().size(); index++) {
            CppVariable parameter = body.parameters().get(index);
            HostMemory.store(
                    interpreter.addressOf(parameter), parameter.type(), arguments.get(index), parameter.name());
        }
        if (callback != null) {
            interpreter.observer.entered(callback);
        }
        if (runFrom(body.scope(), 0) != Flow.RETURN) {
            activation.place = body.end();
            if (!isMain && routine.type().result() != DataType.Basic.VOID) {
                throw new HostFault(
                        HostFault.Kind.UNDEFINED, "`" + routine.name() + "` ends without returning a value.");
            }
        }
        destroyDownTo(0);
        Object result = Objects.requireNonNullElse(activation.result, 0L);
        if (callback != null) {
            interpreter.observer.returning(callback, activation.place, result instanceof Long number ? number : 0);
        }
        close(body.scope());
        return result;
    }

    Flow run(TypedStatement action) {
        if (action instanceof TypedStatement.Evaluate evaluate) {
            evaluate(evaluate.step());
        } else if (action instanceof TypedStatement.Scope scope) {
            return runScope(scope, 0);
        } else if (action instanceof TypedStatement.If branch) {
            return run(holds(branch.condition()) ? branch.whenTrue() : branch.whenFalse());
        } else if (action instanceof TypedStatement.Loop loop) {
            return loop(loop);
        } else if (action instanceof TypedStatement.Switch choice) {
            Flow flow = runScope(
                    choice.body(), choice.entries().getOrDefault((Long) evaluate(choice.target()), choice.otherwise()));
            return flow == Flow.BREAK ? Flow.ON : flow;
        } else if (action instanceof TypedStatement.Return exit) {
            interpreter.current().result = evaluate(exit.value());
            interpreter.current().place = exit.value().place();
            return Flow.RETURN;
        } else if (action instanceof TypedStatement.Break exit) {
            arrive(exit.place(), true);
            return Flow.BREAK;
        } else if (action instanceof TypedStatement.Continue exit) {
            arrive(exit.place(), true);
            return Flow.CONTINUE;
        } else if (action instanceof TypedStatement.Once once && initialised.add(once.variable())) {
            evaluate(once.step());
        } else if (action instanceof TypedStatement.Destroy later) {
            if (later.variable().isStatic()) {
                staticDestructions.put(later.variable(), later.destruction());
            } else {
                interpreter.current().constructed.push(later);
            }
        }
        return Flow.ON;
    }

    private Flow loop(TypedStatement.Loop loop) {
        TypedStatement.Step step = loop.step();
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

    private Flow runScope(TypedStatement.Scope scope, int first) {
        open(scope);
        int outer = interpreter.current().constructed.size();
        Flow flow = runFrom(scope, first);
        destroyDownTo(outer);
        close(scope);
        return flow;
    }

    /** Runs the destructors of the running function's variables, the latest first, until only some are left. */
    private void destroyDownTo(int left) {
        ActivationRecord activation = interpreter.current();
        HostPosition exit = activation.place;
        while (activation.constructed.size() > left) {
            interpreter.evaluator.evaluate(
                    activation.constructed.pop().destruction().code());
        }
        activation.place = exit;
    }

    void destroyStatics() {
        List<TypedStatement.Step> steps = new ArrayList<>(staticDestructions.values());
        Collections.reverse(steps);
        steps.forEach(step -> interpreter.evaluator.evaluate(step.code()));
    }

    private Flow runFrom(TypedStatement.Scope scope, int first) {
        Flow flow = Flow.ON;
        for (int index = first; index < scope.actions().size() && flow == Flow.ON; index++) {
            flow = run(scope.actions().get(index));
        }
        return flow;
    }

    private void open(TypedStatement.Scope scope) {
        for (CppVariable variable : scope.variables()) {
            interpreter.current().variables.put(variable, interpreter.allocate(variable));
        }
    }

    private void close(TypedStatement.Scope scope) {
        for (CppVariable variable : scope.variables()) {
            Objects.requireNonNull(interpreter.current().variables.remove(variable))
                    .kill(
                            HostFault.Kind.DANGLING,
                            "This pointer leads to `" + variable.name() + "`, of line "
                                    + variable.place().line() + ", which has gone with the end of its block.");
        }
    }

    private boolean holds(TypedStatement.Step condition) {
        return CppArithmetic.isTrue(evaluate(condition));
    }

    private Object evaluate(TypedStatement.Step step) {
        arrive(step.place(), !step.leadsToApi());
        return interpreter.evaluator.evaluate(step.code());
    }

    private void arrive(HostPosition place, boolean announced) {
        interpreter.current().place = place;
        interpreter.spend(1);
        if (announced) {
            interpreter.observer.statement(place);
        }
    }
}
