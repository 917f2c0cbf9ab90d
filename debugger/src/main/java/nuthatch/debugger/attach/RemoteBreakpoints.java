package nuthatch.debugger.attach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
    private static final Object CURSOR = new Object();

    /**
     * Those of one source, of all functions, or the cursor's, with the names by which the agent knows their source.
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
        List<String> names = spec instanceof BreakpointSpec.Function function
                ? List.of(ByteStrings.fromText(function.name()))
                : group.sourceNames;
        try {
            int inGame =
                    lineInGame(spec, group).orElseThrow(() -> new RequestRefused("the game has yet to load this line"));
            List<Object> words = new ArrayList<>(List.of("break", id, inGame, names.size()));
            words.addAll(names);
            words.addAll(wordsOf(spec.trigger()));
            link.tell(words);
            String why = link.isLive() ? "The game has not loaded this code." : "A snapshot does not run.";
            statuses.merge(
                    id,
                    new BreakpointStatus(id, spec, State.PENDING, line, why),
                    (old, pending) -> old.state() == State.BOUND ? old : pending);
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
        Group cursor = groups.get(CURSOR);
        return Optional.ofNullable(statuses.computeIfPresent(
                        bound.breakpoint(),
                        (id, old) -> new BreakpointStatus(
                                id,
                                old.breakpoint(),
                                State.BOUND,
                                lineInEditor(old, bound.line()),
                                bound.once() ? STOPS_ONCE : "")))
                .filter(status -> cursor == null || !cursor.ids.contains(status.id()));
    }

    private int lineInEditor(BreakpointStatus status, int inGame) {
        EditedLines edit = edits.get(status.id());
        return edit == null ? inGame : edit.inEdited(inGame).orElse(status.line());
    }

    /** The line that a log point writes, unless it has gone. */
    Optional<String> logged(Messages.Logged logged, Function<Messages.Result, String> format) {
        Iterator<Messages.Result> results = logged.results().iterator();
        return Optional.ofNullable(statuses.get(logged.breakpoint()))
                .map(status -> LogMessage.parse(status.breakpoint().trigger().logMessage())
                        .format(expression -> format.apply(results.next())));
    }
}
