package nuthatch.debugger.attach;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.Quirrel;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/** Evaluates expressions on the variables of a snapshot's frames. Objects that they make get negative handles. */
final class SnapshotEvaluator {
    private final Snapshot snapshot;
    private final SnapshotVm vm;
    private final ValueDescriber results;

    SnapshotEvaluator(Snapshot snapshot) {
        this.snapshot = snapshot;
        vm = new SnapshotVm(snapshot);
        results = ValueDescriber.beside(vm.values()::originOf);
    }

    /** Those of an object that an expression has made. */
    List<Child> children(int handle, int start, int count) {
        return results.children(handle, start, count);
    }

    /** Throws a {@link RequestRefused} if it fails. */
    Value evaluate(RemoteExpression expression, Frame frame) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> results.describe(run(expression, frame)),
                            work -> Quirrel.newThread("snapshot evaluation", work)
                                    .start())
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RequestRefused refusal ? refusal : failure;
        }
    }

    private Object run(RemoteExpression expression, Frame frame) {
        Map<String, Value> variables = variables(frame);
        List<String> names =
                expression.names().stream().filter(variables::containsKey).toList();
        // Rebuilding takes time, so these two are left alone if the text cannot mean them.
        Value self = expression.body().contains("this") ? variables.get("this") : null;
        boolean needsRoot =
                expression.body().contains("::") || expression.names().contains("getroottable");

        List<Object> arguments = new ArrayList<>(List.of(self == null ? Nil.NULL : rebuild(self)));
        names.forEach(name -> arguments.add(rebuild(Objects.requireNonNull(variables.get(name)))));
        Table root =
                needsRoot && Values.plain(rebuild(frame.globals())) instanceof Table globals ? globals : vm.newTable();
        return vm.run(script(names, expression.body()), root, arguments.toArray());
    }

    /** A local hides a free variable of its name, and one that was declared earlier. */
    private Map<String, Value> variables(Frame frame) {
        Map<String, Value> variables = new LinkedHashMap<>();
        for (Value scope : List.of(frame.freeVariables(), frame.locals())) {
            List<Child> held = snapshot.childrenOf(scope);
            if (held.size() < scope.size()) {
                throw new RequestRefused("variables of this frame were left out of the snapshot");
            }
            held.forEach(child -> variables.put(child.name(), child.value()));
        }
        return variables;
    }

    private Object rebuild(Value value) {
        Object rebuilt = vm.values().rebuild(value);
        if (rebuilt == null) {
            throw new RequestRefused(SnapshotValues.whyUnknown(value));
        }
        return rebuilt;
    }

    /** The variables become bindings, which cannot be assigned, around a function in which the body may hide them. */
    private static String script(List<String> names, String body) {
        List<String> parameters = IntStream.range(0, names.size())
                .mapToObj(index -> "__variable" + index)
                .toList();
        return "#disable-optimizer\nreturn function(" + String.join(", ", parameters) + ") {\n"
                + IntStream.range(0, names.size())
                        .mapToObj(index -> "let " + names.get(index) + " = " + parameters.get(index) + "\n")
                        .collect(joining())
                + "return (function() {\n" + body + "\n})()\n}";
    }
}
