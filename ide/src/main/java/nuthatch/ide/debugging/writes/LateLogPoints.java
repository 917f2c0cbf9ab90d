package nuthatch.ide.debugging.writes;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.session.HistoryScans;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.ide.debugging.breakpoints.BreakpointRule;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.StopPoint;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.task.Tasks;

/** Has a log point that is added or changed at a pause, or after the end, print what it would have printed so far. */
public final class LateLogPoints {
    private final DebugModel debugger;
    private final Breakpoints breakpoints;
    private final Tasks tasks;
    private final ReadOnlyBooleanWrapper printing = new ReadOnlyBooleanWrapper();
    private List<StopPoint> known;

    /** Those that wait for the scan of others to end. */
    private final List<StopPoint> waiting = new ArrayList<>();

    public LateLogPoints(DebugModel debugger, Breakpoints breakpoints, Tasks tasks) {
        this.debugger = debugger;
        this.breakpoints = breakpoints;
        this.tasks = tasks;
        known = logPoints();
        // By then the session has been sent them, and a point that moves has arrived at its new line.
        Runnable reviewSoon = () -> tasks.after(Duration.ZERO, this::review);
        breakpoints.all().subscribe(reviewSoon);
        breakpoints.withoutLine().subscribe(reviewSoon);
        debugger.focus().subscribe(reviewSoon);
        debugger.state().subscribe(state -> reviewSoon.run());
    }

    public ObservableValue<Boolean> isPrinting() {
        return printing.getReadOnlyProperty();
    }

    private List<StopPoint> logPoints() {
        return Stream.<StopPoint>concat(breakpoints.all().stream(), breakpoints.withoutLine().stream())
                .filter(point -> !(point instanceof StopPoint.OnWrite))
                .filter(point ->
                        point.rule().enabled() && !point.rule().logMessage().isBlank())
                .toList();
    }

    private void review() {
        List<StopPoint> before = known;
        known = logPoints();
        if (debugger.timeline().getValue() == null) {
            waiting.clear();
        } else if (printing.get() || debugger.state().getValue() != DebugModel.State.DEBUGGING) {
            waiting.addAll(addedSince(before));
        }
        waiting.retainAll(known);
        if (!waiting.isEmpty() && !printing.get()) {
            debugger.scan(this::print);
        }
    }

    /** One that has only moved with its line is not new. */
    private List<StopPoint> addedSince(List<StopPoint> before) {
        List<BreakpointRule> moved = new ArrayList<>(before.stream()
                .filter(point -> !known.contains(point))
                .map(StopPoint::rule)
                .toList());
        return known.stream()
                .filter(point -> !before.contains(point) && !moved.remove(point.rule()))
                .toList();
    }

    private CompletableFuture<Void> print(HistoryScans scans) {
        List<StopPoint> points = List.copyOf(waiting);
        waiting.clear();
        printing.set(true);
        return debugger.idsOf(points)
                .thenCompose(ids -> ids.isEmpty()
                        ? CompletableFuture.failedFuture(
                                new RequestRefused("the line of that log point is not in the text that has run"))
                        : scans.logPast(ids))
                .whenComplete((done, refusal) -> tasks.after(Duration.ZERO, () -> {
                    printing.set(false);
                    review();
                }));
    }
}
