package nuthatch.ide.debugging.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.util.Subscription;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Data;
import nuthatch.debugger.session.BreakpointSpec.Function;
import nuthatch.debugger.session.BreakpointSpec.Line;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * Sends the window's breakpoints to the session whenever they change. In return, it moves them in the window to the
 * lines at which the session has bound them.
 */
final class BreakpointSync {
    private static final String ADDED_LINE = "this line is not in the text that is running; apply the edit to use it";
    private static final String UNLOADED_LINE =
            "this line is not in the game's text; save the file and have it reloaded";

    /** The id of a breakpoint that the session has not been given. */
    private static final int NOT_SENT = -1;

    /** A breakpoint as the session knows it. Only those on lines have a source. */
    private record Request(@Nullable SourceId source, BreakpointSpec what) {}

    private record Spot(SourceId source, int line) {}

    private final Breakpoints breakpoints;
    private final RunningFiles files;
    private final Requests session;
    private final Map<SourceId, List<Line>> sent = new HashMap<>();
    private final Tasks tasks;
    private final Map<StopPoint, Request> requests = new HashMap<>();
    private final Map<Request, Integer> ids = new HashMap<>();
    private final Map<Integer, BreakpointStatus> statuses = new HashMap<>();

    /**
     * The original line of each breakpoint that binding has moved. The session is still asked for that line, since a
     * changed request would lose its count of hits.
     */
    private final Map<Spot, Integer> setAt = new HashMap<>();

    private final Subscription following;
    private CompletableFuture<?> lastReply = CompletableFuture.allOf();
    private boolean active;
    private boolean reviewDue;
    /**
     * Whether the new run has started. Before that, answers may come from the run that it replaces, whose lines are
     * those of older texts.
     */
    private boolean underWay;

    BreakpointSync(Breakpoints breakpoints, RunningFiles files, Requests session, Tasks tasks) {
        this.tasks = tasks;
        this.breakpoints = breakpoints;
        this.files = files;
        this.session = session;
        following = Subscription.combine(
                breakpoints.all().subscribe(this::sendLines),
                files.onChange(this::sendLines),
                breakpoints.withoutLine().subscribe(this::sendOthers),
                breakpoints.throwFilters().subscribe(filters -> session.tell(asked -> asked.setThrowFilters(filters))));
    }

    void close() {
        following.unsubscribe();
    }

    void begin(boolean debugging) {
        end();
        setAt.clear();
        if (debugging) {
            activate();
        }
    }

    /** Starts sending breakpoints: for a new run, or for a finished one that the user goes back into. */
    void activate() {
        active = true;
        sendLines();
        sendOthers();
    }

    /** The run has started, and any before it has exited. */
    void started() {
        underWay = true;
        review();
    }

    void end() {
        active = false;
        underWay = false;
        breakpoints.removeIf(StopPoint.OnWrite.class::isInstance);
        breakpoints.unbound().set(Map.of());
    }

    /** A source has been loaded with another text, in which the lines that binding has moved from mean nothing. */
    void reloaded(SourceId source) {
        setAt.keySet().removeIf(spot -> spot.source().equals(source));
    }

    /**
     * Whether a stop is only for breakpoints that have been replaced since. A game does not wait when it reloads an edited
     * file, so for a moment they stand at the old text's line numbers.
     */
    boolean isObsolete(Stop stop) {
        return files.runsFromDisk()
                && stop.reason() == Stop.Reason.BREAKPOINT
                && !stop.breakpoints().isEmpty()
                && ids.values().containsAll(stop.breakpoints())
                && requests.values().stream()
                        .map(ids::get)
                        .filter(Objects::nonNull)
                        .noneMatch(stop.breakpoints()::contains);
    }

    void changed(BreakpointStatus status) {
        statuses.put(status.id(), status);
        reviewSoon();
    }

    private void sendLines() {
        if (!active) {
            return;
        }
        requests.keySet().removeIf(Breakpoint.class::isInstance);
        Map<SourceId, List<Line>> wanted = new HashMap<>();
        sent.keySet().forEach(source -> wanted.put(source, new ArrayList<>()));
        for (Breakpoint point : breakpoints.all()) {
            SourceId source = files.sourceOf(point.origin()).orElse(null);
            LineMap lines = files.linesOf(point.origin());
            // A column means nothing in a line that has been changed.
            OptionalInt running = point.isOnLambda() ? lines.unchanged(point.line()) : lines.running(point.line());
            if (point.rule().enabled() && source != null && running.isPresent()) {
                int line = running.getAsInt() + 1;
                int asked = point.isOnLambda() ? line : setAt.getOrDefault(new Spot(source, line), line);
                var request = new Line(asked, point.column(), triggerOf(point));
                wanted.computeIfAbsent(source, first -> new ArrayList<>()).add(request);
                requests.put(point, new Request(source, request));
            }
        }
        wanted.forEach((source, lines) -> {
            if (!lines.equals(sent.put(source, lines))) {
                expect(source, session.ask(asked -> setLines(asked, source, lines)));
            }
        });
        showUnbound();
    }

    /** A target that knows only lines is not given those on lambdas, which would stop it in other code too. */
    private static CompletableFuture<List<BreakpointStatus>> setLines(
            Session target, SourceId source, List<Line> lines) {
        boolean knowsColumns = target.capability(Capability.EXPRESSION_STEPS).isPresent();
        Predicate<Line> possible = line -> knowsColumns || !line.hasColumn();
        List<BreakpointStatus> refused = lines.stream()
                .filter(possible.negate())
                .map(line -> new BreakpointStatus(
                        NOT_SENT,
                        line,
                        BreakpointStatus.State.FAILED,
                        line.line(),
                        target.whyMissing(Capability.EXPRESSION_STEPS)))
                .toList();
        return target.setLineBreakpoints(source, lines.stream().filter(possible).toList())
                .thenApply(statuses ->
                        Stream.concat(statuses.stream(), refused.stream()).toList());
    }

    private void sendOthers() {
        if (!active) {
            return;
        }
        requests.keySet().removeIf(point -> !(point instanceof Breakpoint));
        List<Function> functions = new ArrayList<>();
        List<Data> data = new ArrayList<>();
        for (StopPoint point : breakpoints.withoutLine()) {
            if (point.rule().enabled() && point instanceof StopPoint.OnCall call) {
                functions.add(noted(point, new Function(call.function(), triggerOf(point))));
            } else if (point.rule().enabled() && point instanceof StopPoint.OnWrite write) {
                data.add(noted(point, new Data(write.variable().id(), triggerOf(point))));
            }
        }
        expect(null, session.ask(asked -> asked.setFunctionBreakpoints(functions)));
        expect(
                null,
                session.ask(asked -> asked.with(Capability.DATA_BREAKPOINTS, part -> part.setDataBreakpoints(data))));
    }

    private <T extends BreakpointSpec> T noted(StopPoint point, T request) {
        requests.put(point, new Request(null, request));
        return request;
    }

    /**
     * Notes the statuses in the session's answer. An event about a breakpoint may arrive first, and is then the newer
     * of the two.
     */
    private void expect(@Nullable SourceId source, CompletableFuture<Answer<List<BreakpointStatus>>> reply) {
        lastReply = reply.thenAccept(answer -> {
            for (BreakpointStatus status : answer.given().orElse(List.of())) {
                ids.put(new Request(source, status.breakpoint()), status.id());
                statuses.putIfAbsent(status.id(), status);
            }
            reviewSoon();
        });
        Tasks.forget(lastReply);
    }

    /** Waits for the answers that are due, and leaves out the breakpoints that the session has not been sent. */
    CompletableFuture<Set<Integer>> idsOf(List<StopPoint> points) {
        return lastReply.thenApply(answered -> points.stream()
                .flatMap(point -> statusOf(point).stream())
                .map(BreakpointStatus::id)
                .collect(Collectors.toSet()));
    }

    /**
     * Schedules one review for many events. A review looks at every breakpoint, and there is an event for each file and
     * each binding.
     */
    private void reviewSoon() {
        if (!reviewDue) {
            reviewDue = true;
            tasks.after(Duration.ZERO, () -> {
                reviewDue = false;
                review();
            });
        }
    }

    private void review() {
        if (!active || !underWay) {
            return;
        }
        for (Breakpoint point : List.copyOf(breakpoints.all())) {
            statusOf(point)
                    .filter(status -> status.state() == BreakpointStatus.State.BOUND)
                    .ifPresent(status -> follow(point, status));
        }
        showUnbound();
    }

    private void follow(Breakpoint point, BreakpointStatus status) {
        int line = files.linesOf(point.origin()).edited(status.line() - 1);
        if (breakpoints.at(point.origin(), line).isEmpty() && status.breakpoint() instanceof Line asked) {
            setAt.put(new Spot(files.sourceOf(point.origin()).orElseThrow(), status.line()), asked.line());
            breakpoints.move(point, line);
        }
    }

    private void showUnbound() {
        Map<StopPoint, String> unbound = new HashMap<>();
        breakpoints.all().stream()
                .filter(point -> !requests.containsKey(point) && point.rule().enabled())
                .forEach(point -> unbound.put(point, files.runsFromDisk() ? UNLOADED_LINE : ADDED_LINE));
        requests.keySet()
                .forEach(point -> statusOf(point)
                        .filter(status -> status.state() != BreakpointStatus.State.BOUND)
                        .ifPresent(status -> unbound.put(point, status.message())));
        breakpoints.unbound().set(unbound);
    }

    private Optional<BreakpointStatus> statusOf(StopPoint point) {
        return Optional.ofNullable(requests.get(point)).map(ids::get).map(statuses::get);
    }

    private static Trigger triggerOf(StopPoint point) {
        BreakpointRule rule = point.rule();
        return new Trigger(rule.condition(), rule.hitCount(), rule.logMessage());
    }
}
