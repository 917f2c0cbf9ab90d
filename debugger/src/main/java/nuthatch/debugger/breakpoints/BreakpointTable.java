package nuthatch.debugger.breakpoints;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** All the breakpoints and throw filters that the user has set. They are kept from one run to the next. */
public final class BreakpointTable implements BreakpointSet {
    private final Map<SourceId, List<ActiveBreakpoint>> lines = new LinkedHashMap<>();

    /**
     * For a file with several texts, the way from each that may be running to the one in which its breakpoints were
     * asked for.
     */
    private final Map<SourceId, List<EditedLines>> edits = new HashMap<>();

    private List<ActiveBreakpoint> functions = List.of();
    private List<ActiveBreakpoint> data = List.of();
    private Set<ThrowFilter> throwFilters = Set.of(ThrowFilter.UNCAUGHT);
    private int lastId;

    /**
     * The id under which a source is kept. A file can have many paths, so this gives it the one that loaded sources
     * use.
     */
    static SourceId canonical(SourceId source) {
        return source instanceof SourceId.File file ? new SourceId.File(SourceId.identity(file.path())) : source;
    }

    public List<ActiveBreakpoint> setLines(
            SourceId source, @Nullable EditedLines edit, List<BreakpointSpec.Line> wanted) {
        SourceId key = canonical(source);
        edits.put(key, edit == null ? List.of() : List.of(edit));
        lines.put(key, replace(in(key), wanted));
        return in(key);
    }

    /**
     * Another text of a file has become the running one. From the next binding on, its breakpoints follow their lines
     * into that text. Their statuses stay in the lines of the text in which they were asked for.
     */
    public void textChanged(Source before, Source after, SourceId file) {
        SourceId key = canonical(file);
        List<EditedLines> known = edits.getOrDefault(key, List.of());
        Source asked = known.isEmpty() ? before : known.get(0).edited();
        if (editFrom(after, key) == null && !after.equals(asked)) {
            edits.put(
                    key,
                    Stream.concat(known.stream(), Stream.of(new EditedLines(after, asked)))
                            .toList());
        }
    }

    private @Nullable EditedLines editFrom(Source running, SourceId file) {
        return edits.getOrDefault(file, List.of()).stream()
                .filter(edit -> edit.leadsTo(running))
                .findFirst()
                .orElse(null);
    }

    public List<ActiveBreakpoint> setFunctions(List<BreakpointSpec.Function> wanted) {
        functions = replace(functions, wanted);
        return functions;
    }

    public List<ActiveBreakpoint> setData(List<BreakpointSpec.Data> wanted) {
        data = replace(data, wanted);
        return data;
    }

    public void setThrowFilters(Set<ThrowFilter> filters) {
        throwFilters = filters;
    }

    private List<ActiveBreakpoint> replace(List<ActiveBreakpoint> old, List<? extends BreakpointSpec> wanted) {
        Map<BreakpointSpec, Queue<ActiveBreakpoint>> reusable = new HashMap<>();
        old.forEach(breakpoint -> reusable.computeIfAbsent(breakpoint.spec(), first -> new ArrayDeque<>())
                .add(breakpoint));
        List<ActiveBreakpoint> active = new ArrayList<>();
        for (BreakpointSpec spec : wanted) {
            Queue<ActiveBreakpoint> same = reusable.get(spec);
            active.add(same == null || same.isEmpty() ? new ActiveBreakpoint(++lastId, spec) : same.remove());
        }
        return active;
    }

    /** Takes a {@linkplain #canonical canonical} id. */
    private List<ActiveBreakpoint> in(SourceId source) {
        return lines.getOrDefault(source, List.of());
    }

    @Override
    public List<InSource> linesIn(LoadedSource running) {
        InSource own = new InSource(in(running.id()), editFrom(running.source(), running.id()));
        // If a file has changed, a DAP client is sent the running text, and sets breakpoints in that.
        return running.path() == null
                ? List.of(own)
                : List.of(new InSource(in(new SourceId.Text(running.source())), null), own);
    }

    @Override
    public List<ActiveBreakpoint> functions() {
        return functions;
    }

    @Override
    public List<ActiveBreakpoint> data() {
        return data;
    }

    public boolean stopsAt(ThrowFilter kind) {
        return throwFilters.contains(kind);
    }

    public boolean isEmpty() {
        return all().findAny().isEmpty();
    }

    public void endRun() {
        all().forEach(ActiveBreakpoint::reset);
    }

    @Override
    public List<BreakpointStatus> takeChanges() {
        return ActiveBreakpoint.takeChanges(all());
    }

    private Stream<ActiveBreakpoint> all() {
        return Stream.of(lines.values(), List.of(functions, data))
                .flatMap(Collection::stream)
                .flatMap(List::stream);
    }
}
