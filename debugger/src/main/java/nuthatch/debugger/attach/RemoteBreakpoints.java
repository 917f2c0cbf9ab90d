package nuthatch.debugger.attach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.syntax.ByteStrings;

/** The breakpoints that an agent has been given. It binds them itself, whenever the game loads their code. */
final class RemoteBreakpoints {
    private static final Object FUNCTIONS = new Object();
    private static final Object CURSOR = new Object();

    /** Those of one source, of all functions, or the cursor's, with the names by which the agent knows their source. */
    private record Group(List<Integer> ids, List<String> sourceNames, Optional<SourceId> source) {}

    private final AgentLink link;
    private final SourceMapper sources;
    private final Map<Object, Group> groups = new HashMap<>();
    private final Map<Integer, BreakpointStatus> statuses = new HashMap<>();
    private int lastId;

    RemoteBreakpoints(AgentLink link, SourceMapper sources) {
        this.link = link;
        this.sources = sources;
    }

    List<BreakpointStatus> setLines(SourceId source, List<BreakpointSpec.Line> wanted) {
        return replace(keyOf(source), Optional.of(source), wanted);
    }

    List<BreakpointStatus> setFunctions(List<BreakpointSpec.Function> wanted) {
        return replace(FUNCTIONS, Optional.empty(), wanted);
    }

    /** Sets one that lasts until {@link #takeCursor}. */
    void setCursor(SourceId source, int line) {
        replace(CURSOR, Optional.of(source), List.of(new BreakpointSpec.Line(line, Trigger.ALWAYS)));
    }

    /** Removes that one, and gives the others among those that were hit. */
    List<Integer> takeCursor(List<Integer> hit) {
        replace(CURSOR, Optional.empty(), List.of());
        return hit.stream().filter(statuses::containsKey).toList();
    }

    private static Object keyOf(SourceId source) {
        return source instanceof SourceId.File file ? SourceId.identity(file.path()) : source;
    }

    private List<BreakpointStatus> replace(
            Object key, Optional<SourceId> source, List<? extends BreakpointSpec> wanted) {
        Map<BreakpointSpec, List<Integer>> old = new HashMap<>();
        Group before = groups.remove(key);
        for (int id : before == null ? List.<Integer>of() : before.ids) {
            old.computeIfAbsent(status(id).breakpoint(), first -> new ArrayList<>())
                    .add(id);
        }
        Group group = new Group(new ArrayList<>(), source.map(sources::namesOf).orElse(List.of()), source);
        for (BreakpointSpec spec : wanted) {
            List<Integer> same = old.getOrDefault(spec, List.of());
            group.ids.add(same.isEmpty() ? send(++lastId, spec, group) : same.remove(0));
        }
        old.values().stream().flatMap(List::stream).forEach(id -> {
            statuses.remove(id);
            link.tell(List.of("clear", id));
        });
        groups.put(key, group);
        return group.ids.stream().map(this::status).toList();
    }

    private BreakpointStatus status(int id) {
        return Optional.ofNullable(statuses.get(id)).orElseThrow();
    }

    /** Gives the id. */
    private int send(int id, BreakpointSpec spec, Group group) {
        int line = spec instanceof BreakpointSpec.Line onLine ? onLine.line() : 0;
        List<String> names = spec instanceof BreakpointSpec.Function function
                ? List.of(ByteStrings.fromText(function.name()))
                : group.sourceNames;
        try {
            List<Object> words = new ArrayList<>(List.of("break", id, line, names.size()));
            words.addAll(names);
            words.addAll(wordsOf(spec.trigger()));
            link.tell(words);
            String why = link.isLive() ? "The game has not loaded this code." : "A snapshot does not run.";
            statuses.putIfAbsent(id, new BreakpointStatus(id, spec, State.PENDING, line, why));
        } catch (RequestRefused malformed) {
            statuses.put(
                    id,
                    new BreakpointStatus(
                            id, spec, State.FAILED, line, "It cannot be set: " + malformed.getMessage() + "."));
        }
        return id;
    }

    private static List<Object> wordsOf(Trigger trigger) {
        if (!Trigger.isHitCount(trigger.hitCount())) {
            throw new RequestRefused("`" + trigger.hitCount() + "` is no hit count");
        }
        String number = trigger.hitCount().replaceAll("\\D", "");
        String relation = trigger.hitCount().replaceAll("[\\d\\s]", "");
        List<Object> words = (trigger.condition().isBlank()
                        ? RemoteExpression.NONE
                        : RemoteExpression.looking(trigger.condition()))
                .words();
        words.addAll(List.of(
                relation.isEmpty() && !number.isEmpty() ? "=" : relation,
                number,
                trigger.logMessage().isBlank() ? 0 : 1));
        LogMessage.parse(trigger.logMessage())
                .expressions()
                .forEach(each -> words.addAll(RemoteExpression.looking(each).words()));
        return words;
    }

    /** The game has loaded a source. If it has done so by a name that was not foreseen, the agent is told of that. */
    void loaded(LoadedSource loaded) {
        Object key = keyOf(loaded.id());
        Group before = groups.get(key);
        if (before != null && !before.sourceNames.contains(loaded.source().name())) {
            Group group =
                    new Group(before.ids, before.source.map(sources::namesOf).orElse(List.of()), before.source);
            groups.put(key, group);
            group.ids.forEach(id -> send(id, status(id).breakpoint(), group));
        }
    }

    /** The new status, unless the breakpoint has gone or is the cursor's. */
    Optional<BreakpointStatus> bound(Messages.Bound bound) {
        Group cursor = groups.get(CURSOR);
        return Optional.ofNullable(statuses.computeIfPresent(
                        bound.breakpoint(),
                        (id, old) -> new BreakpointStatus(id, old.breakpoint(), State.BOUND, bound.line(), "")))
                .filter(status -> cursor == null || !cursor.ids.contains(status.id()));
    }

    /** The line that a log point writes, unless it has gone. */
    Optional<String> logged(Messages.Logged logged, Function<Messages.Result, String> format) {
        Iterator<Messages.Result> results = logged.results().iterator();
        return Optional.ofNullable(statuses.get(logged.breakpoint()))
                .map(status -> LogMessage.parse(status.breakpoint().trigger().logMessage())
                        .format(expression -> format.apply(results.next())));
    }
}
