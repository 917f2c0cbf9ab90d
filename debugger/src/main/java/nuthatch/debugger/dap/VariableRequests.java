package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.debugger.dap.ClientConventions.required;
import static nuthatch.debugger.dap.VariableReferences.PAGE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import nuthatch.debugger.dap.VariableReferences.Child;
import nuthatch.debugger.dap.VariableReferences.Container;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Hexadecimal;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.ValueLiteral;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetExpressionArguments;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.ValueFormat;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablePresentationHint;
import org.eclipse.lsp4j.debug.VariablePresentationHintAttributes;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that show, evaluate and change values. */
final class VariableRequests {
    record Scopes(List<Scope> scopes) {}

    record Variables(List<Variable> variables) {}

    /** What all the protocol's forms of a value have in common; the response to the requests that set one. */
    record Shown(
            String value,
            String type,
            int variablesReference,
            @Nullable Integer indexedVariables) {
        Shown in(@Nullable ValueFormat format) {
            return format != null && Objects.equals(format.getHex(), true)
                    ? new Shown(Hexadecimal.in(value), type, variablesReference, indexedVariables)
                    : this;
        }
    }

    private record EvaluateName(String expression, int frameId) {}

    private static final String END_OF_INPUT = "^D";
    private static final int MOST_SHARERS = 5;

    private final CurrentSession session;
    private final EventForwarder events;
    private final VariableReferences references;

    /**
     * The variables that a client can set by their {@code evaluateName}. They are looked up here, because some that the
     * debugger can edit cannot be assigned to in code.
     */
    private final Map<EvaluateName, DebugVariable> editable = new ConcurrentHashMap<>();

    VariableRequests(CurrentSession session, EventForwarder events, VariableReferences references) {
        this.session = session;
        this.events = events;
        this.references = references;
        events.onContinue(editable::clear);
    }

    @JsonRequest
    CompletableFuture<Scopes> scopes(ScopesArguments request) {
        events.requirePause();
        int frame = request.getFrameId();
        return session.get().scopes(frame).thenApply(found -> {
            List<Scope> scopes = new ArrayList<>();
            found.all().forEach(root -> scopes.add(scope(root.name(), frame, references.childrenOf(root))));
            scopes.get(0).setPresentationHint(ScopePresentationHint.LOCALS);
            if (session.get().capability(Capability.STACK_SLOTS).isPresent()) {
                Scope stack = scope("VM stack", frame, references.slotsOf(frame));
                stack.setPresentationHint(ScopePresentationHint.REGISTERS);
                scopes.add(stack);
            }
            return new Scopes(scopes);
        });
    }

    private Scope scope(String name, int frameId, VariableReferences.Pages pages) {
        Scope scope = new Scope();
        scope.setName(name);
        scope.setVariablesReference(references.add(frameId, false, pages));
        return scope;
    }

    @JsonRequest
    CompletableFuture<Variables> variables(VariablesArguments request) {
        Container container = references.get(request.getVariablesReference());
        VariablesArgumentsFilter filter = request.getFilter();
        if (filter != null && (filter == VariablesArgumentsFilter.INDEXED) != container.indexed) {
            return completedFuture(new Variables(List.of()));
        }
        int start = requireNonNullElse(request.getStart(), 0);
        int count = requireNonNullElse(request.getCount(), 0);
        return container.serve(start, count == 0 ? PAGE : count).thenCompose(page -> {
            List<Variable> variables = new ArrayList<>();
            List<CompletableFuture<?>> notes = new ArrayList<>();
            for (Child child : page.items()) {
                var variable = describe(child, container.frameId, request.getFormat());
                variables.add(variable);
                CellInfo cell = child.variable().cell();
                if (cell != null) {
                    notes.add(session.get()
                            .sharers(child.variable().id(), 0, MOST_SHARERS)
                            .exceptionally(cannotTell -> new ListPage<>(List.of(), 0))
                            .thenAccept(sharers -> variable.setType(variable.getType() + sharing(cell, sharers))));
                }
            }
            notes.add(addEvaluateNames(page.items(), List.copyOf(variables), container.frameId));
            if (count == 0) {
                variables.addAll(ranges(container, start + page.items().size(), page.total()));
            }
            return CompletableFuture.allOf(notes.toArray(CompletableFuture[]::new))
                    .thenApply(noted -> new Variables(variables));
        });
    }

    private CompletableFuture<Void> addEvaluateNames(List<Child> children, List<Variable> described, int frameId) {
        List<Integer> ids =
                children.stream().map(child -> child.variable().id()).toList();
        return session.get().expressions(ids).thenAccept(expressions -> {
            for (int index = 0; index < children.size(); index++) {
                String expression = expressions.get(index).orElse(null);
                DebugVariable variable = children.get(index).variable();
                described.get(index).setEvaluateName(expression);
                if (expression != null && variable.editable()) {
                    editable.put(new EvaluateName(expression, frameId), variable);
                }
            }
        });
    }

    /** Folds the children past the first page into at most a page of groups, for a client that does not ask in pages. */
    private List<Variable> ranges(Container container, int from, int total) {
        int size = total - from > PAGE * PAGE ? PAGE * PAGE : PAGE;
        List<Variable> ranges = new ArrayList<>();
        for (int next = from; next < total; next += size) {
            int first = next;
            int length = Math.min(size, total - first);
            VariableReferences.Pages pages = (start, count) -> container
                    .pages
                    .get(first + Math.min(start, length), Math.min(count, Math.max(0, length - start)))
                    .thenApply(page -> new ListPage<>(page.items(), length));
            var range = new Variable();
            range.setName("[" + first + ".." + (first + length - 1) + "]");
            range.setValue("");
            range.setVariablesReference(references.add(container.frameId, false, pages));
            ranges.add(range);
        }
        return ranges;
    }

    private static String sharing(CellInfo cell, ListPage<DebugVariable> sharers) {
        String where = cell.state() instanceof CellInfo.Open open
                ? "open in slot " + open.index() + " of " + open.frame().name()
                : "closed";
        String names = sharers.items().stream().map(DebugVariable::name).collect(Collectors.joining(", "));
        int others = sharers.total() - sharers.items().size();
        return "; " + where + (names.isEmpty() ? "" : "; captured by " + names)
                + (others > 0 ? " and " + others + " more" : "");
    }

    private Variable describe(Child child, int frameId, @Nullable ValueFormat format) {
        Shown shown = show(child.variable(), frameId).in(format);
        var variable = new Variable();
        variable.setName(child.label());
        variable.setValue(shown.value);
        variable.setType(shown.type);
        variable.setVariablesReference(shown.variablesReference);
        variable.setIndexedVariables(shown.indexedVariables);
        if (!child.variable().editable()) {
            VariablePresentationHint hint = new VariablePresentationHint();
            hint.setAttributes(new String[] {VariablePresentationHintAttributes.READ_ONLY});
            variable.setPresentationHint(hint);
        }
        return variable;
    }

    /** Clients ask in pages only for what is indexed, so a large table counts as that too. */
    private Shown show(DebugVariable variable, int frameId) {
        if (variable.children() == 0) {
            return new Shown(variable.value(), variable.type(), 0, null);
        }
        boolean indexed = variable.indexed() || variable.children() > PAGE;
        int reference = references.add(frameId, indexed, references.childrenOf(variable));
        return new Shown(variable.value(), variable.type(), reference, indexed ? variable.children() : null);
    }

    @JsonRequest
    CompletableFuture<Shown> setVariable(SetVariableArguments request) {
        Container container = references.get(request.getVariablesReference());
        String value = required(request.getValue(), "value");
        return container
                .child(required(request.getName(), "name"))
                .thenCompose(variable -> assign(variable, value, container.frameId))
                .thenApply(shown -> shown.in(request.getFormat()));
    }

    private CompletableFuture<Shown> assign(DebugVariable variable, String value, int frameId) {
        forgetPartsOf(variable);
        return session.get().assign(variable.id(), value, frameId).thenApply(changed -> show(changed, frameId));
    }

    /**
     * Call it when a variable is assigned. If it held an object, the names of that object's parts now lead elsewhere.
     */
    private void forgetPartsOf(DebugVariable variable) {
        if (variable.children() > 0) {
            editable.values().removeIf(other -> other.id() != variable.id());
        }
    }

    @JsonRequest
    CompletableFuture<Shown> setExpression(SetExpressionArguments request) {
        events.requirePause();
        int frame = requireNonNullElse(request.getFrameId(), Session.CURRENT_FRAME);
        String expression = required(request.getExpression(), "expression");
        String value = required(request.getValue(), "value");
        DebugVariable shown = editable.get(new EvaluateName(expression, frame));
        CompletableFuture<Shown> assigned = shown != null
                ? assign(shown, value, frame)
                : execute(expression + " = " + value, frame).thenApply(result -> show(result, frame));
        return assigned.thenApply(result -> result.in(request.getFormat()));
    }

    private CompletableFuture<DebugVariable> execute(String code, int frameId) {
        editable.clear();
        return session.get().evaluate(code, frameId);
    }

    @JsonRequest
    CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments request) {
        String text = required(request.getExpression(), "expression");
        boolean typed = requireNonNullElse(request.getContext(), EvaluateArgumentsContext.REPL)
                .equals(EvaluateArgumentsContext.REPL);
        if (typed && events.claimInput()) {
            return session.get()
                    .with(
                            Capability.INPUT,
                            input -> text.equals(END_OF_INPUT) ? input.endInput() : input.input(text + "\n"))
                    .thenApply(taken -> result(new Shown("", "", 0, null)));
        }
        events.requirePause();
        int frame = requireNonNullElse(request.getFrameId(), Session.CURRENT_FRAME);
        if (EvaluateArgumentsContext.CLIPBOARD.equals(request.getContext())) {
            return session.get().peek(text, frame).thenCompose(this::copied);
        }
        return (typed ? execute(text, frame) : session.get().peek(text, frame))
                .thenApply(value -> result(show(value, frame).in(request.getFormat())));
    }

    /** A client has only one way to copy, so a value that has no literal gives its text. */
    private CompletableFuture<EvaluateResponse> copied(DebugVariable value) {
        return ValueLiteral.of(session.get(), value)
                .exceptionally(hasNone -> value.value())
                .thenApply(text -> result(new Shown(text, value.type(), 0, null)));
    }

    private static EvaluateResponse result(Shown shown) {
        EvaluateResponse response = new EvaluateResponse();
        response.setResult(shown.value);
        response.setType(shown.type);
        response.setVariablesReference(shown.variablesReference);
        response.setIndexedVariables(shown.indexedVariables);
        return response;
    }
}
