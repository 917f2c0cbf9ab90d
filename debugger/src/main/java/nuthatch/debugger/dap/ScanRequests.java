package nuthatch.debugger.dap;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.HistoryScans;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.WriteList;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Our own requests for the writes of a variable, and the past lines of a log point that is set at a pause. */
final class ScanRequests {
    /** Without a variable, it is the one of the last list. {@code first} and {@code last} are numbers of writes. */
    record WritesArguments(
            @Nullable Integer variablesReference,
            @Nullable String name,
            @Nullable Long first,
            @Nullable Long last) {}

    record Write(
            long number,
            String author,
            String value,
            String type,
            @Nullable String path,
            @Nullable Integer line,
            @Nullable String function) {}

    record WritesResponse(String name, long total, boolean thinned, List<Write> writes) {}

    record GoToWriteArguments(@Nullable Long number) {}

    private final CurrentSession session;
    private final ClientConventions conventions;
    private final EventForwarder events;
    private final VariableReferences references;

    // Guarded by this.
    private final Map<SourceId, List<BreakpointStatus>> logPoints = new HashMap<>();
    private CompletableFuture<?> printing = CompletableFuture.allOf();

    ScanRequests(
            CurrentSession session,
            ClientConventions conventions,
            EventForwarder events,
            VariableReferences references) {
        this.session = session;
        this.conventions = conventions;
        this.events = events;
        this.references = references;
    }

    @JsonRequest
    CompletableFuture<WritesResponse> writes(@Nullable WritesArguments given) {
        WritesArguments request = given == null ? new WritesArguments(null, null, null, null) : given;
        var range = new WriteList.Range(
                Objects.requireNonNullElse(request.first, WriteList.Range.ALL.first()),
                Objects.requireNonNullElse(request.last, WriteList.Range.ALL.last()));
        CompletableFuture<Optional<WriteList>> found = request.variablesReference == null
                ? scan(scans -> scans.writesAgain(range), () -> {})
                : references
                        .get(request.variablesReference)
                        .child(ClientConventions.required(request.name, "name"))
                        .thenCompose(variable -> scan(scans -> scans.writes(variable.id(), range), () -> {}));
        return found.thenApply(list -> describe(list.orElseThrow(() -> new RequestRefused("cancelled"))));
    }

    private WritesResponse describe(WriteList list) {
        return new WritesResponse(
                list.name(),
                list.total(),
                list.thinned(),
                list.entries().stream().map(this::describe).toList());
    }

    private Write describe(WriteList.Entry write) {
        LoadedSource source = write.source();
        return new Write(
                write.number(),
                write.author().name().toLowerCase(Locale.ROOT),
                write.value(),
                write.type(),
                source == null ? null : conventions.pathForClient(source),
                source == null ? null : conventions.lineForClient(write.line()),
                source == null ? null : write.function());
    }

    @JsonRequest
    CompletableFuture<Void> goToWrite(GoToWriteArguments request) {
        long number = ClientConventions.required(request.number, "number");
        return session.get().with(Capability.SCANS, scans -> scans.goToWrite(number));
    }

    /**
     * Passes on the statuses of a source's breakpoints. If the script is paused, the new log points among them print their
     * past, and the client first hears that the script runs for that.
     */
    CompletableFuture<List<BreakpointStatus>> withPast(SourceId source, CompletableFuture<List<BreakpointStatus>> set) {
        return set.thenCompose(statuses -> logPast(source, statuses).thenApply(begun -> statuses));
    }

    private synchronized CompletableFuture<?> logPast(SourceId source, List<BreakpointStatus> statuses) {
        List<BreakpointStatus> now = statuses.stream()
                .filter(status -> !triggerOf(status).logMessage().isBlank())
                .toList();
        Set<Integer> added = addedTo(Objects.requireNonNullElse(logPoints.put(source, now), List.of()), now);
        CompletableFuture<Boolean> left = new CompletableFuture<>();
        if (added.isEmpty() || !(events.canGoBack() || !printing.isDone())) {
            return CompletableFuture.allOf();
        } else if (!printing.isDone()) {
            left.complete(true);
        }
        printing = printing.thenCompose(earlier -> scan(scans -> scans.logPast(added), () -> left.complete(true)))
                .handle((done, refusal) -> left.complete(false));
        return left;
    }

    /** One that has only moved with its line is not new. */
    private static Set<Integer> addedTo(List<BreakpointStatus> before, List<BreakpointStatus> now) {
        Map<Integer, Trigger> gone = new HashMap<>();
        before.forEach(status -> gone.put(status.id(), triggerOf(status)));
        List<BreakpointStatus> others =
                now.stream().filter(status -> gone.remove(status.id()) == null).toList();
        return others.stream()
                .filter(status -> !gone.values().remove(triggerOf(status)))
                .map(BreakpointStatus::id)
                .collect(Collectors.toSet());
    }

    private static Trigger triggerOf(BreakpointStatus status) {
        return status.breakpoint().trigger();
    }

    private <T> CompletableFuture<T> scan(Function<HistoryScans, CompletableFuture<T>> request, Runnable onLeaving) {
        events.setScanning(onLeaving);
        return session.get()
                .with(Capability.SCANS, request)
                .whenComplete((answer, refusal) -> events.setScanning(null));
    }
}
