package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.debugger.dap.ClientConventions.required;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.CodeRange;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.session.StepTarget;
import nuthatch.vm.syntax.Source;
import org.eclipse.lsp4j.debug.BreakpointLocation;
import org.eclipse.lsp4j.debug.BreakpointLocationsArguments;
import org.eclipse.lsp4j.debug.StepInTarget;
import org.eclipse.lsp4j.debug.StepInTargetsArguments;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** The requests for places inside a line. */
final class ExpressionRequests {
    record Locations(List<BreakpointLocation> breakpoints) {}

    record CallTargets(List<StepInTarget> targets) {}

    private final CurrentSession session;
    private final ClientConventions conventions;
    private final SourceReferences texts;

    ExpressionRequests(CurrentSession session, ClientConventions conventions, SourceReferences texts) {
        this.session = session;
        this.conventions = conventions;
        this.texts = texts;
    }

    @JsonRequest
    CompletableFuture<Locations> breakpointLocations(BreakpointLocationsArguments request) {
        return texts.shownAs(required(request.getSource(), "source"))
                .map(source -> session.get()
                        .with(Capability.EXPRESSION_STEPS, steps -> steps.breakpointColumns(source))
                        .thenApply(all -> within(request, source, all)))
                .orElseGet(() -> completedFuture(new Locations(List.of())));
    }

    private Locations within(BreakpointLocationsArguments range, Source source, Map<Integer, List<Integer>> all) {
        Columns columns = ClientConventions.columnsOf(source);
        int firstLine = range.getLine();
        int lastLine = requireNonNullElse(range.getEndLine(), firstLine);
        int firstColumn = requireNonNullElse(range.getColumn(), 0);
        int lastColumn = requireNonNullElse(range.getEndColumn(), Integer.MAX_VALUE);
        List<BreakpointLocation> found = new ArrayList<>();
        all.forEach((ourLine, places) -> {
            int line = conventions.lineForClient(ourLine);
            for (int bytes : firstLine <= line && line <= lastLine ? places : List.<Integer>of()) {
                int column = conventions.columnForClient(columns.inChars(ourLine, bytes));
                if ((line > firstLine || column >= firstColumn) && (line < lastLine || column <= lastColumn)) {
                    var location = new BreakpointLocation();
                    location.setLine(line);
                    location.setColumn(column);
                    found.add(location);
                }
            }
        });
        return new Locations(found);
    }

    @JsonRequest
    CompletableFuture<CallTargets> stepInTargets(StepInTargetsArguments request) {
        return session.get()
                .with(Capability.EXPRESSION_STEPS, steps -> steps.calls(request.getFrameId()))
                .thenApply(this::describe);
    }

    private CallTargets describe(List<StepTarget> calls) {
        if (calls.isEmpty()) {
            return new CallTargets(List.of());
        }
        Columns columns = ClientConventions.columnsOf(calls.get(0).range().source());
        return new CallTargets(
                calls.stream().map(call -> describe(call, columns)).toList());
    }

    private StepInTarget describe(StepTarget call, Columns columns) {
        CodeRange range = call.range();
        var target = new StepInTarget();
        target.setId(call.id());
        target.setLabel(call.text());
        target.setLine(conventions.lineForClient(columns.lineOf(range.start())));
        target.setColumn(conventions.columnForClient(columns.columnOf(range.start())));
        target.setEndLine(conventions.lineForClient(columns.lineOf(range.end())));
        target.setEndColumn(conventions.columnForClient(columns.columnOf(range.end())));
        return target;
    }
}
