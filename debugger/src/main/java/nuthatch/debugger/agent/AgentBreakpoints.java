package nuthatch.debugger.agent;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import nuthatch.debugger.breakpoints.ActiveBreakpoint;
import nuthatch.debugger.breakpoints.BreakpointSet;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** The breakpoints that a debugger has given to the agent, by its own ids. Sources are known by their names alone. */
final class AgentBreakpoints implements BreakpointSet {
    /** The names are all that the source of a line may be called. */
    private record Entry(ActiveBreakpoint breakpoint, Set<String> sourceNames) {}

    private final Map<Integer, Entry> entries = new LinkedHashMap<>();
    private final Map<Integer, Long> hits = new HashMap<>();
    private Set<String> held = Set.of();

    /** Takes the rest of a {@code break} request. */
    void setOnCode(AgentRequest request) {
        int id = request.number();
        int line = request.count();
        List<String> names = request.list();
        if (line > 0) {
            set(id, names, request, trigger -> new BreakpointSpec.Line(line, trigger));
        } else {
            String function = ByteStrings.toText(names.isEmpty() ? "" : names.get(0));
            set(id, List.of(), request, trigger -> new BreakpointSpec.Function(function, trigger));
        }
    }

    /** Takes the rest of a {@code data} request. */
    void setOnData(AgentRequest request) {
        int id = request.number();
        int watchable = request.number();
        set(id, List.of(), request, trigger -> new BreakpointSpec.Data(watchable, trigger));
    }

    private void set(int id, List<String> sourceNames, AgentRequest request, Function<Trigger, BreakpointSpec> spec) {
        if (id == CodeBreakpoints.CURSOR) {
            throw new RequestRefused("a breakpoint cannot have the id " + id);
        }
        String condition = request.expression();
        String relation = request.word();
        String count = request.word();
        boolean logs = request.flag();
        List<String> logged = new ArrayList<>();
        while (request.hasMore()) {
            logged.add(request.expression());
        }
        // The text around the expressions stays with the debugger.
        LogMessage message = logs ? new LogMessage(Collections.nCopies(logged.size() + 1, ""), logged) : null;
        Trigger trigger = new Trigger(condition, relation.isEmpty() ? "" : relation + count, "");
        entries.put(id, new Entry(new ActiveBreakpoint(id, spec.apply(trigger), message), comparable(sourceNames)));
    }

    /** Takes the rest of a {@code hold} request. */
    void setHeld(AgentRequest request) {
        held = comparable(request.list());
    }

    /** Whether the debugger has other breakpoints for a new text of this source. */
    boolean isHeld(Source source) {
        return held.contains(comparable(source.name()));
    }

    private static Set<String> comparable(List<String> sourceNames) {
        return sourceNames.stream().map(AgentBreakpoints::comparable).collect(toSet());
    }

    /** A host may spell a file's name in any way that its system allows. */
    private static String comparable(String sourceName) {
        return ByteStrings.toText(sourceName).replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    void remove(int id) {
        entries.remove(id);
        hits.remove(id);
    }

    long countHit(int id) {
        return hits.merge(id, 1L, Long::sum);
    }

    @Override
    public List<InSource> linesIn(LoadedSource source) {
        String name = comparable(source.source().name());
        return List.of(new InSource(where(entry -> entry.sourceNames.contains(name)), null));
    }

    @Override
    public List<ActiveBreakpoint> functions() {
        return where(entry -> entry.breakpoint.spec() instanceof BreakpointSpec.Function);
    }

    @Override
    public List<ActiveBreakpoint> data() {
        return where(entry -> entry.breakpoint.spec() instanceof BreakpointSpec.Data);
    }

    @Override
    public List<BreakpointStatus> takeChanges() {
        return ActiveBreakpoint.takeChanges(entries.values().stream().map(Entry::breakpoint));
    }

    private List<ActiveBreakpoint> where(Predicate<Entry> test) {
        return entries.values().stream().filter(test).map(Entry::breakpoint).toList();
    }
}
