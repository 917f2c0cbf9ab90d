package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.debugger.dap.ClientConventions.required;

import com.google.gson.TypeAdapter;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.syntax.Source;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.DataBreakpointAccessType;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that say where to stop. */
final class BreakpointRequests {
    /** The response to each request that sets breakpoints. */
    record Accepted(List<Breakpoint> breakpoints) {}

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

    private final CurrentSession session;
    private final ClientConventions conventions;
    private final EventForwarder events;
    private final VariableReferences references;
    private final SourceReferences texts;
    private final ScanRequests scans;

    BreakpointRequests(
            CurrentSession session,
            ClientConventions conventions,
            EventForwarder events,
            VariableReferences references,
            SourceReferences texts,
            ScanRequests scans) {
        this.session = session;
        this.conventions = conventions;
        this.events = events;
        this.references = references;
        this.texts = texts;
        this.scans = scans;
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
        Optional<Source> shown = texts.shownAs(required(request.getSource(), "source"));
        Columns columns = shown.map(ClientConventions::columnsOf).orElse(null);
        List<BreakpointSpec.Line> lines = each(request.getBreakpoints(), wanted -> specOf(wanted, columns));
        if (SourceReferences.referenceIn(request.getSource()) > 0) {
            return setLines(new SourceId.Text(shown.orElseThrow()), lines).thenApply(acceptance(columns));
        }
        Path file = ClientConventions.pathFromClient(request.getSource().getPath());
        conventions.remember(file);
        return setInFile(file, shown.filter(any -> !lines.isEmpty()), lines, acceptance(columns));
    }

    private BreakpointSpec.Line specOf(SourceBreakpoint wanted, @Nullable Columns columns) {
        int line = conventions.lineFromClient(wanted.getLine());
        int column = wanted.getColumn() == null || columns == null
                ? BreakpointSpec.Line.WHOLE_LINE
                : columns.inBytes(line, wanted.getColumn() - conventions.firstColumn());
        return new BreakpointSpec.Line(
                line, column, trigger(wanted.getCondition(), wanted.getHitCondition(), wanted.getLogMessage()));
    }

    /** A target that knows no columns stops on the whole line, and its answer, which has no column, shows that. */
    private static List<BreakpointSpec.Line> fittedTo(Session target, List<BreakpointSpec.Line> lines) {
        return target.capability(Capability.EXPRESSION_STEPS).isPresent()
                ? lines
                : lines.stream()
                        .map(each -> new BreakpointSpec.Line(each.line(), each.trigger()))
                        .toList();
    }

    /**
     * Sets the breakpoints of a file, by its lines as they are on disk. Not every client sends {@code sourceModified},
     * so this compares the file with the running text to notice an edit.
     */
    private CompletableFuture<Accepted> setInFile(
            Path file,
            Optional<Source> saved,
            List<BreakpointSpec.Line> lines,
            Function<List<BreakpointStatus>, Accepted> acceptance) {
        Optional<Source> running = events.runningText(file);
        if (saved.isPresent()
                && running.isPresent()
                && !saved.get().code().equals(running.get().code())) {
            var source = new SourceId.File(file);
            List<BreakpointSpec.Line> fitted = fittedTo(session.get(), lines);
            return scans.withPast(source, session.get().setLineBreakpoints(source, running.get(), saved.get(), fitted))
                    .thenApply(acceptance);
        }
        // Asked first, so that the response is ready before any event about these breakpoints.
        CompletableFuture<NavigableSet<Integer>> code = saved.map(session.get()::linesWithCode)
                .orElseGet(() -> completedFuture(Collections.emptyNavigableSet()));
        boolean willLoad = conventions.mayBeProgram(file);

        return setLines(new SourceId.File(file), lines)
                .thenCombine(
                        code,
                        (statuses, withCode) -> acceptance.apply(statuses.stream()
                                .map(status -> foresee(status, withCode, willLoad))
                                .toList()));
    }

    private CompletableFuture<List<BreakpointStatus>> setLines(SourceId source, List<BreakpointSpec.Line> lines) {
        return scans.withPast(
                source,
                session.setBreakpoints(
                        source, current -> current.setLineBreakpoints(source, fittedTo(current, lines))));
    }

    /**
     * Predicts the line to which a pending breakpoint will bind. Clients set breakpoints before the script is loaded,
     * and expect to hear at once where they will be.
     */
    private static BreakpointStatus foresee(BreakpointStatus status, NavigableSet<Integer> withCode, boolean willLoad) {
        Integer line = withCode.ceiling(status.line());
        if (status.state() != State.PENDING || line == null) {
            return status;
        }
        return new BreakpointStatus(
                status.id(),
                status.breakpoint(),
                willLoad ? State.BOUND : State.PENDING,
                line,
                line == status.line() ? status.column() : BreakpointSpec.Line.WHOLE_LINE,
                willLoad ? "" : status.message());
    }

    @JsonRequest
    CompletableFuture<Accepted> setFunctionBreakpoints(SetFunctionBreakpointsArguments request) {
        List<BreakpointSpec.Function> functions = each(
                required(request.getBreakpoints(), "breakpoints"),
                wanted -> new BreakpointSpec.Function(
                        required(wanted.getName(), "name"),
                        trigger(wanted.getCondition(), wanted.getHitCondition(), null)));
        return session.setBreakpoints(
                        BreakpointSpec.Function.class, current -> current.setFunctionBreakpoints(functions))
                .thenApply(acceptance());
    }

    @JsonRequest
    CompletableFuture<Accepted> setDataBreakpoints(SetDataBreakpointsArguments request) {
        List<BreakpointSpec.Data> data = each(required(request.getBreakpoints(), "breakpoints"), wanted -> {
            String id = required(wanted.getDataId(), "dataId");
            if (requireNonNullElse(wanted.getAccessType(), DataBreakpointAccessType.WRITE)
                    != DataBreakpointAccessType.WRITE) {
                throw new RequestRefused("only writes can be watched");
            }
            return new BreakpointSpec.Data(
                    id.matches("\\d{1,9}") ? Integer.parseInt(id) : 0,
                    trigger(wanted.getCondition(), wanted.getHitCondition(), null));
        });
        return session.get()
                .with(Capability.DATA_BREAKPOINTS, part -> part.setDataBreakpoints(data))
                .thenApply(acceptance());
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
                        ? session.get()
                                .with(Capability.DATA_BREAKPOINTS, part -> part.watchable(variable.id()))
                                .thenApply(found -> info(String.valueOf(found.id()), found.name()))
                        : completedFuture(info(null, name + " cannot be watched")));
    }

    private static DataInfo info(@Nullable String id, String description) {
        return new DataInfo(id, description, List.of(DataBreakpointAccessType.WRITE));
    }

    @JsonRequest
    CompletableFuture<Accepted> setExceptionBreakpoints(SetExceptionBreakpointsArguments request) {
        Set<ThrowFilter> chosen = EnumSet.noneOf(ThrowFilter.class);
        List<Breakpoint> answers = new ArrayList<>();
        for (String name : required(request.getFilters(), "filters")) {
            Optional<ThrowFilter> filter = Arrays.stream(ThrowFilter.values())
                    .filter(kind -> nameOf(kind).equals(name))
                    .findFirst();
            filter.ifPresent(chosen::add);
            var answer = new Breakpoint();
            answer.setVerified(filter.isPresent());
            answer.setMessage(filter.isPresent() ? null : "there is no filter `" + name + "`");
            answers.add(answer);
        }
        return session.setThrowFilters(chosen).thenApply(set -> new Accepted(answers));
    }

    /**
     * Turns a session's answer into the response. It uses the ids of the session that is current now, even if another
     * has taken over by the time the answer comes.
     */
    private Function<List<BreakpointStatus>, Accepted> acceptance() {
        BreakpointIds ids = events.breakpointIds();
        return statuses -> new Accepted(statuses.stream()
                .map(status -> conventions.describe(status, ids))
                .toList());
    }

    /** The same for breakpoints in a text, which is null if it cannot be read. */
    private Function<List<BreakpointStatus>, Accepted> acceptance(@Nullable Columns columns) {
        BreakpointIds ids = events.breakpointIds();
        return acceptance().compose(statuses -> {
            for (BreakpointStatus status : statuses) {
                if (columns != null && status.breakpoint() instanceof BreakpointSpec.Line line && line.hasColumn()) {
                    ids.setColumns(status.id(), columns);
                }
            }
            return statuses;
        });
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
