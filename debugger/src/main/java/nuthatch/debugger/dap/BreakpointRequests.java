package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.debugger.dap.Dialect.required;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import nuthatch.debugger.inspect.Refusal;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.Breakpoint.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.ThrowFilter;
import org.eclipse.lsp4j.debug.DataBreakpointAccessType;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that say where to stop. */
final class BreakpointRequests {
    /** The response to each request that sets breakpoints. */
    record Accepted(List<org.eclipse.lsp4j.debug.Breakpoint> breakpoints) {}

    private final Session session;
    private final Dialect dialect;
    private final References references;

    BreakpointRequests(Session session, Dialect dialect, References references) {
        this.session = session;
        this.dialect = dialect;
        this.references = references;
    }

    static ExceptionBreakpointsFilter[] filters() {
        return Arrays.stream(ThrowFilter.values())
                .map(kind -> {
                    ExceptionBreakpointsFilter filter = new ExceptionBreakpointsFilter();
                    filter.setFilter(nameOf(kind));
                    filter.setLabel(kind == ThrowFilter.UNCAUGHT ? "Uncaught throws" : "Caught throws");
                    filter.setDefault_(kind == ThrowFilter.UNCAUGHT);
                    return filter;
                })
                .toArray(ExceptionBreakpointsFilter[]::new);
    }

    private static String nameOf(ThrowFilter kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    @JsonRequest
    CompletableFuture<Accepted> setBreakpoints(SetBreakpointsArguments request) {
        Path file = dialect.pathFromClient(
                required(required(request.getSource(), "source").getPath(), "source.path"));
        dialect.remember(file);
        List<Breakpoint.Line> lines = each(
                request.getBreakpoints(),
                wanted -> new Breakpoint.Line(
                        dialect.lineFromClient(wanted.getLine()),
                        trigger(wanted.getCondition(), wanted.getHitCondition(), wanted.getLogMessage())));
        return session.setLineBreakpoints(file, lines).thenApply(this::accepted);
    }

    @JsonRequest
    CompletableFuture<Accepted> setFunctionBreakpoints(SetFunctionBreakpointsArguments request) {
        List<Breakpoint.Function> functions = each(
                required(request.getBreakpoints(), "breakpoints"),
                wanted -> new Breakpoint.Function(
                        required(wanted.getName(), "name"),
                        trigger(wanted.getCondition(), wanted.getHitCondition(), null)));
        return session.setFunctionBreakpoints(functions).thenApply(this::accepted);
    }

    @JsonRequest
    CompletableFuture<Accepted> setDataBreakpoints(SetDataBreakpointsArguments request) {
        List<Breakpoint.Data> data = each(required(request.getBreakpoints(), "breakpoints"), wanted -> {
            String id = required(wanted.getDataId(), "dataId");
            if (requireNonNullElse(wanted.getAccessType(), DataBreakpointAccessType.WRITE)
                    != DataBreakpointAccessType.WRITE) {
                throw new Refusal("only writes can be watched");
            }
            return new Breakpoint.Data(
                    id.matches("\\d{1,9}") ? Integer.parseInt(id) : 0,
                    trigger(wanted.getCondition(), wanted.getHitCondition(), null));
        });
        return session.setDataBreakpoints(data).thenApply(this::accepted);
    }

    @JsonRequest
    CompletableFuture<DataBreakpointInfoResponse> dataBreakpointInfo(DataBreakpointInfoArguments request) {
        String name = required(request.getName(), "name");
        if (request.getVariablesReference() == null) {
            return completedFuture(info(null, "Choose a variable in the tree"));
        }
        return references
                .get(request.getVariablesReference())
                .child(name)
                .thenCompose(variable -> variable.editable()
                        ? session.watchable(variable.id())
                                .thenApply(found -> info(String.valueOf(found.id()), found.name()))
                        : completedFuture(info(null, name + " never changes")));
    }

    private static DataBreakpointInfoResponse info(@Nullable String id, String description) {
        DataBreakpointInfoResponse response = new DataBreakpointInfoResponse();
        response.setDataId(id);
        response.setDescription(description);
        response.setAccessTypes(new DataBreakpointAccessType[] {DataBreakpointAccessType.WRITE});
        return response;
    }

    @JsonRequest
    CompletableFuture<Void> setExceptionBreakpoints(SetExceptionBreakpointsArguments request) {
        Set<ThrowFilter> chosen = EnumSet.noneOf(ThrowFilter.class);
        for (String name : required(request.getFilters(), "filters")) {
            chosen.add(Arrays.stream(ThrowFilter.values())
                    .filter(kind -> nameOf(kind).equals(name))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("there is no filter `" + name + "`")));
        }
        return session.setThrowFilters(chosen);
    }

    private Accepted accepted(List<BreakpointStatus> statuses) {
        return new Accepted(statuses.stream().map(dialect::describe).toList());
    }

    private static <T, R> List<R> each(T @Nullable [] wanted, Function<T, R> convert) {
        return wanted == null
                ? List.of()
                : Arrays.stream(wanted)
                        .map(one -> convert.apply(required(one, "an element of breakpoints")))
                        .toList();
    }

    private static Trigger trigger(@Nullable String condition, @Nullable String hitCount, @Nullable String message) {
        return new Trigger(
                requireNonNullElse(condition, ""), requireNonNullElse(hitCount, ""), requireNonNullElse(message, ""));
    }
}
