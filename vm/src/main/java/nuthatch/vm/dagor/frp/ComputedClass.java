package nuthatch.vm.dagor.frp;

import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.dagor.binding.SqratClass;
import nuthatch.vm.dagor.binding.SqratMembers;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.stdlib.Builtin;

/** The class {@code Computed}. */
final class ComputedClass {
    static final SqratClass<Computed> CLASS =
            new SqratClass<>("ComputedValue", Computed.class, WatchedClass.CLASS, ComputedClass::define);

    /** What a function that takes the previous value gets when there is none. */
    static final UserPointer INITIAL = new UserPointer(Computed.class);

    private static final String CANNOT_MODIFY = "Can't modify computed observable";

    private ComputedClass() {}

    private static void define(SqratMembers members) {
        members.method(Sqrat.raw(
                        "instance.constructor(compute: function)",
                        -2,
                        "",
                        "Makes a frozen value that a function derives from the observables that it captures or imports."
                                + " The function may take the previous value, which at first is FRP_INITIAL.",
                        ComputedClass::construct))
                .method(Sqrat.raw(
                        "_tostring(): string",
                        0,
                        "",
                        "Describes it.",
                        call -> WatchedClass.describe(call, "ComputedValue")))
                .method(refusal("instance.set(...): null", CANNOT_MODIFY))
                .method(refusal("instance.modify(...): null", CANNOT_MODIFY))
                .method(refusal("instance.mutate(...): null", CANNOT_MODIFY))
                .method(refusal("instance.trigger(...): instance", "Triggering computed observable is not allowed"))
                .method(new Builtin(
                        "instance.getSources(): table",
                        "Gives the values of its sources, by the names that it has captured them under.",
                        ComputedClass::sources))
                .property(Sqrat.function(
                        "used(): bool",
                        "Whether it, or a Computed that depends on it, has a subscriber. If not, it is computed only when"
                                + " read.",
                        call -> call.returns(CLASS.self(call).isObserved())));
    }

    private static Builtin refusal(String declaration, String complaint) {
        return new Builtin(declaration, "Throws: only its sources change a Computed.", call -> {
            throw new ScriptError(complaint);
        });
    }

    private static int construct(NativeCall call) {
        if (!(call.plain(2) instanceof Closure function)) {
            throw new ScriptError("Computed object requires closure as argument");
        } else if (function.parameterCount() > 2) {
            throw new ScriptError(
                    "Computed function must accept 1 or 2 arguments, but has " + function.parameterCount());
        }
        Graph graph = Graph.of(call.vm());
        Computed computed =
                new Computed(graph, CLASS.instance(call), function, SourceFinder.sourcesOf(function, graph.settings));
        graph.add(computed);
        graph.propagation.checkCreation(call.fiber());
        return graph.propagation.computeFirst(computed, INITIAL).run(call, done -> 0);
    }

    private static int sources(NativeCall call) {
        Table values = new Table(call.heap());
        for (Computed.Source source : CLASS.argument(call, 1).sources) {
            values.put(
                    source.name().isEmpty() ? "#constant" : source.name(),
                    source.observable().value.get());
        }
        return call.returns(values);
    }
}
