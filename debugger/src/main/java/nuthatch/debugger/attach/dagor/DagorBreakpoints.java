package nuthatch.debugger.attach.dagor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nuthatch.debugger.attach.SourceMapper;
import nuthatch.debugger.breakpoints.LogMessage;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SourceId;
import org.jspecify.annotations.Nullable;

/** The user's breakpoints. The game gets only their places, and stops at each arrival; the rest is decided here. */
final class DagorBreakpoints {
    private static final String NOT_LOADED = "The game has not loaded this file.";

    /** The source is named as the game does it. */
    record GameLine(String source, int line) {}

    /**
     * What an arrival comes to.
     *
     * @param hit the breakpoints that stop the game
     * @param failure why a condition has failed; else empty
     */
    record Hits(List<Integer> hit, String failure) {}

    private static final class Placed {
        final BreakpointSpec.Line spec;
        final boolean isValid;
        BreakpointStatus status;
        Set<GameLine> places = Set.of();
        long hits;

        Placed(int id, BreakpointSpec.Line spec) {
            this.spec = spec;
            Optional<String> fault = faultOf(spec.trigger());
            isValid = fault.isEmpty();
            status = new BreakpointStatus(
                    id, spec, isValid ? State.PENDING : State.FAILED, spec.line(), fault.orElse(NOT_LOADED));
        }
    }

    private final DagorClient game;
    private final SourceMapper sources;
    private final Map<SourceId, List<Placed>> bySource = new LinkedHashMap<>();
    private final Map<SourceId, SourceId> askedAs = new HashMap<>();
    private final Set<GameLine> inGame = new HashSet<>();
    private @Nullable Placed cursor;
    private int lastId;

    DagorBreakpoints(DagorClient game, SourceMapper sources) {
        this.game = game;
        this.sources = sources;
    }

    private static Optional<String> faultOf(Trigger trigger) {
        try {
            if (!Trigger.isHitCount(trigger.hitCount())) {
                throw new RequestRefused("`" + trigger.hitCount() + "` is no hit count");
            }
            DagorInspector.looking(trigger.condition());
            LogMessage.parse(trigger.logMessage()).expressions().forEach(DagorInspector::looking);
            return Optional.empty();
        } catch (RequestRefused malformed) {
            return Optional.of("It cannot be set: " + malformed.getMessage() + ".");
        }
    }

    private static SourceId keyOf(SourceId source) {
        return source instanceof SourceId.File file ? new SourceId.File(SourceId.identity(file.path())) : source;
    }

    /** The game hears of it at the next {@link #bind}. */
    void replace(SourceId source, List<BreakpointSpec.Line> wanted) {
        List<Placed> old = new ArrayList<>(bySource.getOrDefault(keyOf(source), List.of()));
        List<Placed> now = new ArrayList<>();
        for (BreakpointSpec.Line spec : wanted) {
            Placed same = old.stream()
                    .filter(each -> each.spec.equals(spec))
                    .findFirst()
                    .orElseGet(() -> new Placed(++lastId, spec));
            old.remove(same);
            now.add(same);
        }
        bySource.put(keyOf(source), now);
        askedAs.put(keyOf(source), source);
    }

    List<BreakpointStatus> statusesOf(SourceId source) {
        return bySource.getOrDefault(keyOf(source), List.of()).stream()
                .map(each -> each.status)
                .toList();
    }

    BreakpointStatus refuse(BreakpointSpec.Function spec) {
        return new BreakpointStatus(++lastId, spec, State.FAILED, 0, "Dagor's debugger has no function breakpoints.");
    }

    /** Finds the lines anew, since the game may have reloaded a file, and gives the statuses that have changed. */
    List<BreakpointStatus> bind(Set<String> loaded) {
        List<BreakpointStatus> changed = new ArrayList<>();
        bySource.forEach((key, group) -> changed.addAll(place(askedAs.getOrDefault(key, key), group, loaded)));
        send();
        return changed;
    }

    private List<BreakpointStatus> place(SourceId source, List<Placed> group, Set<String> loaded) {
        if (group.isEmpty()) {
            return List.of();
        }
        List<String> possible = sources.namesOf(source);
        List<String> known = possible.stream().filter(loaded::contains).toList();
        NavigableSet<Integer> lines = known.isEmpty() ? null : game.linesWithCode(known.get(0));
        List<BreakpointStatus> changed = new ArrayList<>();
        for (Placed each : group.stream().filter(each -> each.isValid).toList()) {
            // The game may have forgotten a file's lines.
            Integer moved = lines == null || lines.isEmpty()
                    ? Integer.valueOf(each.spec.line())
                    : lines.ceiling(each.spec.line());
            int line = moved == null ? each.spec.line() : moved;
            State state = lines == null ? State.PENDING : moved == null ? State.FAILED : State.BOUND;
            String message = lines == null ? NOT_LOADED : moved == null ? "There is no code from this line on." : "";
            each.places = Set.copyOf((known.isEmpty() ? possible : known)
                    .stream().map(name -> new GameLine(name, line)).toList());
            BreakpointStatus status = new BreakpointStatus(each.status.id(), each.spec, state, line, message);
            if (!status.equals(each.status)) {
                each.status = status;
                changed.add(status);
            }
        }
        return changed;
    }

    private void send() {
        Set<GameLine> wanted = new HashSet<>(cursor == null ? Set.of() : cursor.places);
        bySource.values().forEach(group -> group.forEach(each -> wanted.addAll(each.places)));
        for (GameLine place : List.copyOf(inGame)) {
            if (!wanted.contains(place)) {
                game.setBreakpoint(place.source, place.line, false);
                inGame.remove(place);
            }
        }
        for (GameLine place : wanted) {
            if (inGame.add(place)) {
                game.setBreakpoint(place.source, place.line, true);
            }
        }
    }

    /** Sets a place to run to, until {@link #clearCursor}. */
    void setCursor(SourceId source, int line, Set<String> loaded) {
        cursor = new Placed(0, new BreakpointSpec.Line(line, Trigger.ALWAYS));
        place(source, List.of(cursor), loaded);
        send();
    }

    void clearCursor() {
        cursor = null;
        send();
    }

    boolean isCursor(GameLine place) {
        return cursor != null && cursor.places.contains(place);
    }

    boolean isSet(GameLine place) {
        return inGame.contains(place);
    }

    /** Tests the conditions, counts the hits and writes the log points of a place where the game has stopped. */
    Hits arrive(GameLine place, DagorInspector inspector, Consumer<String> log) {
        List<Integer> hit = new ArrayList<>();
        String failure = "";
        for (Placed each : bySource.values().stream()
                .flatMap(List::stream)
                .filter(each -> each.places.contains(place))
                .toList()) {
            Trigger trigger = each.spec.trigger();
            try {
                if (!trigger.condition().isBlank() && !inspector.holds(trigger.condition())) {
                    continue;
                }
            } catch (RequestRefused failed) {
                failure = "The condition has failed: " + failed.getMessage();
                hit.add(each.status.id());
                continue;
            }
            each.hits++;
            if (!trigger.hitCount().isBlank() && !trigger.selectsHit(each.hits)) {
                continue;
            }
            if (trigger.logMessage().isBlank()) {
                hit.add(each.status.id());
            } else {
                log.accept(LogMessage.parse(trigger.logMessage()).format(inspector::inMessage));
            }
        }
        return new Hits(hit, failure);
    }
}
