package nuthatch.debugger.session;

import java.nio.file.Path;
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
import nuthatch.debugger.inspect.Sources;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** What the user wants to stop at. It outlasts runs. */
final class Breakpoints {
    private final Map<Path, List<Tripwire>> lines = new LinkedHashMap<>();
    private final Map<Path, LineMap> edits = new HashMap<>();
    private final Map<Source, List<Tripwire>> linesOfTexts = new LinkedHashMap<>();
    private List<Tripwire> functions = List.of();
    private List<Tripwire> data = List.of();
    private Set<ThrowFilter> throwFilters = Set.of(ThrowFilter.UNCAUGHT);
    private int lastId;

    List<Tripwire> setLines(Path file, @Nullable LineMap edit, List<Breakpoint.Line> wanted) {
        Path identity = Sources.identity(file);
        edits.compute(identity, (same, earlier) -> edit);
        lines.put(identity, replace(in(identity), wanted));
        return in(identity);
    }

    List<Tripwire> setLines(Source text, List<Breakpoint.Line> wanted) {
        linesOfTexts.put(text, replace(in(text), wanted));
        return in(text);
    }

    List<Tripwire> setFunctions(List<Breakpoint.Function> wanted) {
        functions = replace(functions, wanted);
        return functions;
    }

    List<Tripwire> setData(List<Breakpoint.Data> wanted) {
        data = replace(data, wanted);
        return data;
    }

    void setThrowFilters(Set<ThrowFilter> filters) {
        throwFilters = filters;
    }

    private List<Tripwire> replace(List<Tripwire> old, List<? extends Breakpoint> wanted) {
        Map<Breakpoint, Queue<Tripwire>> reusable = new HashMap<>();
        old.forEach(wire -> reusable.computeIfAbsent(wire.breakpoint, first -> new ArrayDeque<>())
                .add(wire));
        List<Tripwire> wires = new ArrayList<>();
        for (Breakpoint breakpoint : wanted) {
            Queue<Tripwire> same = reusable.get(breakpoint);
            wires.add(same == null || same.isEmpty() ? new Tripwire(++lastId, breakpoint) : same.remove());
        }
        return wires;
    }

    /** Takes the file's identity. */
    List<Tripwire> in(Path file) {
        return lines.getOrDefault(file, List.of());
    }

    List<Tripwire> in(Source text) {
        return linesOfTexts.isEmpty() ? List.of() : linesOfTexts.getOrDefault(text, List.of());
    }

    /** Null unless the breakpoints of the file count the lines of a later text than this one. */
    @Nullable
    LineMap editSince(Path file, Source running) {
        LineMap edit = edits.get(file);
        return edit != null && edit.leadsTo(running) ? edit : null;
    }

    List<Tripwire> functions() {
        return functions;
    }

    List<Tripwire> data() {
        return data;
    }

    boolean stopsAt(ThrowFilter kind) {
        return throwFilters.contains(kind);
    }

    boolean isEmpty() {
        return all().findAny().isEmpty();
    }

    void endRun() {
        all().forEach(Tripwire::reset);
    }

    void announceChanges(SessionListener listener) {
        all().filter(Tripwire::hasNews).forEach(wire -> listener.breakpointChanged(wire.report()));
    }

    private Stream<Tripwire> all() {
        return Stream.of(lines.values(), linesOfTexts.values(), List.of(functions, data))
                .flatMap(Collection::stream)
                .flatMap(List::stream);
    }
}
