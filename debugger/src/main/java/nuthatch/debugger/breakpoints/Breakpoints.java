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
import nuthatch.debugger.session.Breakpoint;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceFile;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.ThrowFilter;
import org.jspecify.annotations.Nullable;

/** What the user wants to stop at. It outlasts runs. */
public final class Breakpoints {
    private final Map<SourceId, List<Tripwire>> lines = new LinkedHashMap<>();
    private final Map<SourceId, LineMap> edits = new HashMap<>();

    private List<Tripwire> functions = List.of();
    private List<Tripwire> data = List.of();
    private Set<ThrowFilter> throwFilters = Set.of(ThrowFilter.UNCAUGHT);
    private int lastId;

    /** A file has many paths, and is kept under the one that a loaded source has. */
    static SourceId canonical(SourceId source) {
        return source instanceof SourceId.File file ? new SourceId.File(SourceId.identity(file.path())) : source;
    }

    public List<Tripwire> setLines(SourceId source, @Nullable LineMap edit, List<Breakpoint.Line> wanted) {
        SourceId key = canonical(source);
        edits.compute(key, (same, earlier) -> edit);
        lines.put(key, replace(in(key), wanted));
        return in(key);
    }

    public List<Tripwire> setFunctions(List<Breakpoint.Function> wanted) {
        functions = replace(functions, wanted);
        return functions;
    }

    public List<Tripwire> setData(List<Breakpoint.Data> wanted) {
        data = replace(data, wanted);
        return data;
    }

    public void setThrowFilters(Set<ThrowFilter> filters) {
        throwFilters = filters;
    }

    private List<Tripwire> replace(List<Tripwire> old, List<? extends Breakpoint> wanted) {
        Map<Breakpoint, Queue<Tripwire>> reusable = new HashMap<>();
        old.forEach(wire -> reusable.computeIfAbsent(wire.request(), first -> new ArrayDeque<>())
                .add(wire));
        List<Tripwire> wires = new ArrayList<>();
        for (Breakpoint breakpoint : wanted) {
            Queue<Tripwire> same = reusable.get(breakpoint);
            wires.add(same == null || same.isEmpty() ? new Tripwire(++lastId, breakpoint) : same.remove());
        }
        return wires;
    }

    /** Takes a {@linkplain #canonical canonical} id. */
    List<Tripwire> in(SourceId source) {
        return lines.getOrDefault(source, List.of());
    }

    /** Null unless the breakpoints of the file count the lines of a later text than this one. */
    @Nullable
    LineMap editSince(SourceFile running) {
        LineMap edit = edits.get(running.id());
        return edit != null && edit.leadsTo(running.source()) ? edit : null;
    }

    List<Tripwire> functions() {
        return functions;
    }

    public List<Tripwire> data() {
        return data;
    }

    public boolean stopsAt(ThrowFilter kind) {
        return throwFilters.contains(kind);
    }

    public boolean isEmpty() {
        return all().findAny().isEmpty();
    }

    public void endRun() {
        all().forEach(Tripwire::reset);
    }

    public void announceChanges(SessionListener listener) {
        all().filter(Tripwire::hasNews).forEach(wire -> listener.breakpointChanged(wire.report()));
    }

    private Stream<Tripwire> all() {
        return Stream.of(lines.values(), List.of(functions, data))
                .flatMap(Collection::stream)
                .flatMap(List::stream);
    }
}
