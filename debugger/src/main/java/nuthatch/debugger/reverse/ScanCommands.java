package nuthatch.debugger.reverse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import nuthatch.debugger.breakpoints.CodeBreakpoints;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.inspect.DebuggedVm;
import nuthatch.debugger.inspect.Inspector;
import nuthatch.debugger.reverse.WriteSample.Found;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.WriteList;
import nuthatch.debugger.watchpoints.Watchpoint;
import nuthatch.debugger.watchpoints.Watchpoints;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.TrackedObject;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/** Carries out the requests of {@link nuthatch.debugger.session.HistoryScans} for one run. */
public final class ScanCommands {
    private record Listed(String name, Watchpoint watch, List<Found> writes, RunHistory.Version version) {}

    private final DebuggedVm debugged;
    private final RunHistory history;
    private final ReverseCommands reverse;
    private final CodeBreakpoints code;
    private final Watchpoints data;
    private final SessionListener listener;
    private @Nullable Listed listed;

    /** Answers the request of the scan that is under way. */
    private @Nullable Runnable answer;

    /** What a call had just returned at the pause that the scan has left, and that pause. */
    private Map<Moment, Supplier<@Nullable Object>> returned = Map.of();

    public ScanCommands(
            DebuggedVm debugged,
            RunHistory history,
            ReverseCommands reverse,
            CodeBreakpoints code,
            Watchpoints data,
            SessionListener listener) {
        this.debugged = debugged;
        this.history = history;
        this.reverse = reverse;
        this.code = code;
        this.data = data;
        this.listener = listener;
    }

    public CompletableFuture<Optional<WriteList>> writes(int variableId, WriteList.Range range) {
        Inspector inspector = debugged.inspector();
        Watchpoint watch =
                Watchpoint.of(debugged.vm(), inspector.nameOf(variableId), inspector.placeToWatch(variableId));
        return writes(inspector.expressions(List.of(variableId)).get(0).orElse(watch.name()), watch, range);
    }

    public CompletableFuture<Optional<WriteList>> writesAgain(WriteList.Range range) {
        return writes(listed().name, listed().watch, range);
    }

    private CompletableFuture<Optional<WriteList>> writes(String name, Watchpoint watch, WriteList.Range range) {
        WriteScan scan = new WriteScan(debugged, data, watch, range);
        RunHistory.Version version = version();
        return start(scan, () -> {
            if (!scan.isWhole()) {
                return Optional.empty();
            }
            listed = new Listed(name, watch, scan.found(), version);
            return Optional.of(scan.list(name));
        });
    }

    public CompletableFuture<Void> logPast(Set<Integer> ids) {
        return start(new LogScan(debugged, code, ids, listener, history.isTruncated()), () -> ids)
                .thenRun(() -> {});
    }

    private <T> CompletableFuture<T> start(Scan scan, Supplier<T> result) {
        CompletableFuture<T> future = new CompletableFuture<>();
        reverse.scan(scan);
        answer = () -> future.complete(result.get());
        return future;
    }

    public void goToWrite(long number) {
        Found write = listed().writes.stream()
                .filter(each -> each.number() == number)
                .findFirst()
                .orElseThrow(() -> new RequestRefused("write " + number + " has not been listed"));
        if (!listed().version.sharesFutureWith(version())) {
            throw new RequestRefused("a new future has started since these writes were listed");
        } else if (write.stop() == null) {
            reverse.goTo(write.tick() + 1);
        } else {
            reverse.seekTo(write.stop());
        }
    }

    public WriteList.Place place() {
        long passed = listed().writes.stream()
                .takeWhile(this::hasHappened)
                .mapToLong(Found::number)
                .max()
                .orElse(0);
        return new WriteList.Place(passed, !listed().version.equals(version()));
    }

    private boolean hasHappened(Found write) {
        Moment here = reverse.here().moment();
        return !history.isInPast()
                || write.tick() < here.tick()
                || (write.stop() != null && !history.isToCome(write.stop().moment(), here.phase()));
    }

    private RunHistory.Version version() {
        return history.version(reverse.here().moment());
    }

    private Listed listed() {
        if (listed == null) {
            throw new RequestRefused("no writes have been listed in this run");
        }
        return listed;
    }

    /** Call it as a pause ends that has shown a returned value. If a scan is to come back here, it brings that along. */
    public void keepReturned(Object value) {
        if (answer != null) {
            TrackedObject tracked = Values.plain(value) instanceof HeapObject object
                    ? debugged.vm().heap().follow(object)
                    : null;
            returned = Map.of(reverse.here().moment(), () -> tracked == null ? value : asBefore(tracked.get(), value));
        }
    }

    /** A replay makes an object anew. */
    private static @Nullable Object asBefore(@Nullable HeapObject remade, Object before) {
        return remade != null && before instanceof Frozen ? new Frozen(remade) : remade;
    }

    public @Nullable Object returnedAt(Moment moment) {
        return returned.getOrDefault(moment, () -> null).get();
    }

    /** The listener has heard of a stop, or the run is over. */
    public void afterStop() {
        Runnable due = answer;
        answer = null;
        returned = Map.of();
        if (due != null) {
            due.run();
        }
    }
}
