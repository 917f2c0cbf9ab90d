package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.debugger.dap.Dialect.required;

import com.google.gson.TypeAdapter;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import nuthatch.debugger.inspect.Refusal;
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.Breakpoint.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.project.SourceFiles;
import org.eclipse.lsp4j.debug.DataBreakpointAccessType;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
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

    /** The protocol wants a {@code dataId} even when it is null, and the library's own class leaves that out. */
    record DataInfo(
            @JsonAdapter(value = ExplicitNull.class, nullSafe = false) @Nullable
            String dataId,

            String description,
            List<DataBreakpointAccessType> accessTypes) {}

    private static final class ExplicitNull extends TypeAdapter<String> {
        @Override
        public void write(JsonWriter out, @Nullable String value) throws IOException {
            out.setSerializeNulls(true);
            out.value(value);
            out.setSerializeNulls(false);
        }

        @Override
        public String read(JsonReader in) throws IOException {
            return in.nextString();
        }
    }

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
                    filter.setLabel(
                            switch (kind) {
                                case UNCAUGHT -> "Uncaught throws";
                                case CAUGHT -> "Caught throws";
                                case LOGERR -> "Logged errors";
                            });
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
        // Asked first, so that the response is ready before any event about these breakpoints.
        CompletableFuture<NavigableSet<Integer>> code = lines.isEmpty() ? noLines() : linesWithCode(file);
        boolean willLoad = dialect.mayBeProgram(file);
        return session.setLineBreakpoints(file, lines)
                .thenCombine(
                        code,
                        (statuses, withCode) -> accepted(statuses.stream()
                                .map(status -> foresee(status, withCode, willLoad))
                                .toList()));
    }

    private CompletableFuture<NavigableSet<Integer>> linesWithCode(Path file) {
        try {
            return session.linesWithCode(SourceFiles.read(file, file.toString()));
        } catch (IOException unreadable) {
            return noLines();
        }
    }

    /** Clients set breakpoints before the script is loaded, and expect to hear at once where they will be. */
    private static BreakpointStatus foresee(BreakpointStatus status, NavigableSet<Integer> withCode, boolean willLoad) {
        Integer line = withCode.ceiling(status.line());
        if (status.state() != State.PENDING || line == null) {
            return status;
        }
        return new BreakpointStatus(
                status.id(), status.breakpoint(), willLoad ? State.BOUND : State.PENDING, line, status.message());
    }

    private static CompletableFuture<NavigableSet<Integer>> noLines() {
        return completedFuture(Collections.emptyNavigableSet());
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
    CompletableFuture<DataInfo> dataBreakpointInfo(DataBreakpointInfoArguments request) {
        String name = required(request.getName(), "name");
        if (request.getVariablesReference() == null) {
            return completedFuture(info(null, "Choose a variable in the tree"));
        }
        return references
                .get(request.getVariablesReference())
                .child(name)
                .thenCompose(variable -> variable.watchable()
                        ? session.watchable(variable.id())
                                .thenApply(found -> info(String.valueOf(found.id()), found.name()))
                        : completedFuture(info(null, name + " cannot be watched")));
    }

    private static DataInfo info(@Nullable String id, String description) {
        return new DataInfo(id, description, List.of(DataBreakpointAccessType.WRITE));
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
