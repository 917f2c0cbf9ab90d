package nuthatch.debugger.attach;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nuthatch.debugger.breakpoints.EditedLines;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The breakpoints that an agent has been given. It binds them itself, whenever the game loads their code. */
final class RemoteBreakpoints {
    private static final String STOPS_ONCE =
            "It stops only as this empty loop begins. Put a statement in the loop to stop in each round.";

    private static final Object FUNCTIONS = new Object();
    private static final Object DATA = new Object();
    private static final Object CURSOR = new Object();

    /**
     * Those of one source, of all functions, of all data, or the cursor's, with the names by which the agent knows their source.
     *
     * @param edit null unless their lines are those of a text that the game has not loaded yet
     */
    private record Group(
            List<Integer> ids,
            List<String> sourceNames,
            Optional<SourceId> source,
            @Nullable EditedLines edit) {}

    private final AgentLink link;
    private final SourceMapper sources;
    private final Map<Object, Group> groups = new HashMap<>();
    private final Map<Integer, BreakpointStatus> statuses = new HashMap<>();
    /** The edit of each breakpoint's group, if that has one. */
    private final Map<Integer, EditedLines> edits = new HashMap<>();

    /** The names of the sources at whose loading the game is to wait, since their breakpoints will move. */
    private Set<String> held = Set.of();

    private int lastId;

    RemoteBreakpoints(AgentLink link, SourceMapper sources) {
        this.link = link;
        this.sources = sources;
    }

    List<BreakpointStatus> setLines(SourceId source, @Nullable EditedLines edit, List<BreakpointSpec.Line> wanted) {
        return replace(keyOf(source), Optional.of(source), edit, wanted);
    }

    List<BreakpointStatus> setFunctions(List<BreakpointSpec.Function> wanted) {
        return replace(FUNCTIONS, Optional.empty(), null, wanted);
    }

    List<BreakpointStatus> setData(List<BreakpointSpec.Data> wanted) {
        return replace(DATA, Optional.empty(), null, wanted);
    }

    /** Sets one that lasts until {@link #takeCursor}. */
    void setCursor(SourceId source, int line) {
        replace(CURSOR, Optional.of(source), null, List.of(new BreakpointSpec.Line(line, Trigger.ALWAYS)));
    }

    /** Whether none of them is set any more. A running game hears of a removal only when it has the time. */
    boolean areGone(List<Integer> hit) {
        return hit.stream().noneMatch(statuses::containsKey);
    }

    /** Removes that one, and gives the others among those that were hit. */
    List<Integer> takeCursor(List<Integer> hit) {
        replace(CURSOR, Optional.empty(), null, List.of());
        return hit.stream().filter(statuses::containsKey).toList();
    }

    private static Object keyOf(SourceId source) {
        return source instanceof SourceId.File file ? SourceId.identity(file.path()) : source;
    }

    private List<BreakpointStatus> replace(
            Object key, Optional<SourceId> source, @Nullable EditedLines edit, List<? extends BreakpointSpec> wanted) {
        Map<BreakpointSpec, List<Integer>> old = new HashMap<>();
        Group before = groups.remove(key);
        for (int id : before == null ? List.<Integer>of() : before.ids) {
            old.computeIfAbsent(status(id).breakpoint(), first -> new ArrayList<>())
                    .add(id);
        }
        Group group = new Group(new ArrayList<>(), source.map(sources::namesOf).orElse(List.of()), source, edit);
        for (BreakpointSpec spec : wanted) {
            List<Integer> same = old.getOrDefault(spec, List.of());
            boolean staysPut = before != null && lineInGame(spec, before).equals(lineInGame(spec, group));
            group.ids.add(same.isEmpty() || !staysPut ? send(++lastId, spec, group) : same.remove(0));
        }
        old.values().stream().flatMap(List::stream).forEach(id -> {
            statuses.remove(id);
            edits.remove(id);
            link.tell(List.of("clear", id));
        });
        put(key, group);
        return group.ids.stream().map(this::status).toList();
    }

    private void put(Object key, Group group) {
        groups.put(key, group);
        group.ids.forEach(id -> edits.compute(id, (same, earlier) -> group.edit));
        Set<String> edited = groups.values().stream()
                .filter(each -> each.edit != null && !each.ids.isEmpty())
                .flatMap(each -> each.sourceNames.stream())
                .collect(toCollection(TreeSet::new));
        if (!edited.equals(held)) {
            held = edited;
            link.tell(
                    Stream.concat(Stream.of("hold", held.size()), held.stream()).toList());
        }
    }

    private BreakpointStatus status(int id) {
        return Optional.ofNullable(statuses.get(id)).orElseThrow();
    }

    /** It is 0 for a function's, and empty for a line that the game's text lacks. */
    private static Optional<Integer> lineInGame(BreakpointSpec spec, Group group) {
        int line = spec instanceof BreakpointSpec.Line onLine ? onLine.line() : 0;
        return group.edit == null ? Optional.of(line) : group.edit.inRunning(line);
    }

    /** Gives the id. */
    private int send(int id, BreakpointSpec spec, Group group) {
        int line = spec instanceof BreakpointSpec.Line onLine ? onLine.line() : 0;
        try {
            List<Object> words = placeOf(id, spec, group);
            words.addAll(wordsOf(spec.trigger()));
            link.tell(words);
            String why = link.isLive() ? "The game has not loaded this code." : "A snapshot does not run.";
            statuses.merge(
                    id,
                    spec instanceof BreakpointSpec.Data
                            ? new BreakpointStatus(id, spec, State.BOUND, 0, "")
                            : new BreakpointStatus(id, spec, State.PENDING, line, why),
                    (old, pending) -> old.state() == State.BOUND ? old : pending);
        } catch (RequestRefused malformed) {
            statuses.put(
                    id,
                    new BreakpointStatus(
                            id, spec, State.FAILED, line, "It cannot be set: " + malformed.getMessage() + "."));
        }
        return id;
    }

    /** The words of its request that come before its trigger. */
    private static List<Object> placeOf(int id, BreakpointSpec spec, Group group) {
        if (spec instanceof BreakpointSpec.Data data) {
            return new ArrayList<>(List.of("data", id, data.watchableId()));
        }
        List<String> names = spec instanceof BreakpointSpec.Function function
                ? List.of(ByteStrings.fromText(function.name()))
                : group.sourceNames;
        int line = lineInGame(spec, group).orElseThrow(() -> new RequestRefused("the game has yet to load this line"));
        List<Object> words = new ArrayList<>(List.of("break", id, line, names.size()));
        words.addAll(names);
        return words;
    }

    private List<Object> wordsOf(Trigger trigger) {
        if (!Trigger.isHitCount(trigger.hitCount())) {
            throw new RequestRefused("`" + trigger.hitCount() + "` is no hit count");
        }
        String number = trigger.hitCount().replaceAll("\\D", "");
        String relation = trigger.hitCount().replaceAll("[\\d\\s]", "");
        List<Object> words = (trigger.condition().isBlank()
                        ? RemoteExpression.NONE
                        : RemoteExpression.looking(trigger.condition(), link))
                .words();
        words.addAll(List.of(
                relation.isEmpty() && !number.isEmpty() ? "=" : relation,
                number,
                trigger.logMessage().isBlank() ? 0 : 1));
        LogMessage.parse(trigger.logMessage())
                .expressions()
                .forEach(each ->
                        words.addAll(RemoteExpression.looking(each, link).words()));
        return words;
    }

    /** The game has loaded a source. The agent is told of a name that was not foreseen, and of the lines of a new text. */
    void loaded(LoadedSource loaded) {
        Object key = keyOf(loaded.id());
        Group before = groups.get(key);
        if (before == null) {
            return;
        }
        boolean isNewText = before.edit != null && !before.edit.leadsTo(loaded.source());
        if (isNewText || !before.sourceNames.contains(loaded.source().name())) {
            Group group = new Group(
                    before.ids,
                    before.source.map(sources::namesOf).orElse(List.of()),
                    before.source,
                    isNewText ? null : before.edit);
            put(key, group);
            group.ids.forEach(id -> send(id, status(id).breakpoint(), group));
        }
    }

    /** The new status, unless the breakpoint has gone or is the cursor's. */
    Optional<BreakpointStatus> bound(Messages.Bound bound) {
        return change(
                bound.breakpoint(),
                old -> new BreakpointStatus(
                        old.id(),
                        old.breakpoint(),
                        State.BOUND,
                        lineInEditor(old, bound.line()),
                        bound.once() ? STOPS_ONCE : ""));
    }

    Optional<BreakpointStatus> unbound(Messages.Unbound unbound) {
        String why = ByteStrings.toText(unbound.reason());
        return change(
                unbound.breakpoint(),
                old -> new BreakpointStatus(old.id(), old.breakpoint(), State.FAILED, old.line(), why));
    }

    private Optional<BreakpointStatus> change(int id, UnaryOperator<BreakpointStatus> change) {
        Group cursor = groups.get(CURSOR);
        return Optional.ofNullable(statuses.computeIfPresent(id, (same, old) -> change.apply(old)))
                .filter(status -> cursor == null || !cursor.ids.contains(id));
    }

    private int lineInEditor(BreakpointStatus status, int inGame) {
        EditedLines edit = edits.get(status.id());
        return edit == null ? inGame : edit.inEdited(inGame).orElse(status.line());
    }

    /** The line that a log point writes, unless it has gone. */
    Optional<String> logged(Messages.Logged logged, Function<Messages.Result, String> format) {
        return Optional.ofNullable(statuses.get(logged.breakpoint()))
                .map(status -> LogMessage.parse(status.breakpoint().trigger().logMessage())
                        .with(logged.results().stream().map(format).toList()));
    }
}
