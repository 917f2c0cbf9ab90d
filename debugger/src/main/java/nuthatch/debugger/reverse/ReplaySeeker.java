package nuthatch.debugger.reverse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Rewind;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run to another time. It restores the last checkpoint before that time and replays at full speed. Only for
 * the last tick of the way does it place a probe, to stop at the exact instruction.
 *
 * <p>For a step back the destination is not known at first. So the seeker replays an <em>interval</em> of ticks that
 * ends at the current stop, while a {@link BackwardSearch} watches. If that finds nothing, it tries a longer interval
 * before that one, and so on. Then it seeks to what was found.
 *
 * <p>A {@link Scan} watches one replay up to the present, and the seeker then returns to where it began.
 *
 * <p>A seek is planned during a pause, and starts as the pause ends. The seeker has the VM interrupt the replay at
 * chosen ticks, which it calls <em>alarms</em>.
 */
public final class ReplaySeeker {
    private static final long FIRST_INTERVAL = 32;
    private static final long GROWTH = 16;

    /** A seek takes a checkpoint this many ticks before its goal, which makes the next steps back quick. */
    private static final long RUN_UP = 4096;

    private static final long PROGRESS_NANOSECONDS = 150_000_000;
    private static final long NEVER = Long.MAX_VALUE;

    /** Hears that a seek is over. */
    public interface Arrival {
        /**
         * Given a reason, the script is to stop for it at the next statement. Null means that the seek needs no such
         * stop.
         */
        void arrived(@Nullable Reason atNextStatement);
    }

    private sealed interface Goal {
        long tick();
    }

    private record ToStop(RecordedStop destination) implements Goal {
        @Override
        public long tick() {
            return destination.moment().tick();
        }
    }

    private record ToTick(long tick, Reason reason) implements Goal {}

    /**
     * The ticks from {@code tick} to {@code end}, to be replayed for a search that has already seen everything later.
     */
    private record Interval(BackwardSearch search, long tick, long end, long length) implements Goal {}

    private record Scanning(Scan scan, long tick) implements Goal {}

    private final Vm vm;
    private final RunHistory history;
    private final Runnable onRestore;
    private final Arrival arrival;
    private final DoubleConsumer progress;

    private @Nullable Goal goal;
    private @Nullable RecordedStop origin;
    private @Nullable RecordedStop present;

    /** The search or scan, while its ticks are being replayed. */
    private @Nullable ReplayObserver looking;

    /** The moments in the current tick at which {@link #visit} has something to do. Each needs a probe. */
    private List<Moment> due = List.of();

    private long nextAlarm = NEVER;
    private long runUp = NEVER;
    private long startTick;
    private long lastReport;
    private boolean cancelled;

    /** {@code onRestore} hears that the heap has been taken to another time. */
    public ReplaySeeker(Vm vm, RunHistory history, Runnable onRestore, Arrival arrival, DoubleConsumer progress) {
        this.onRestore = onRestore;
        this.vm = vm;
        this.history = history;
        this.arrival = arrival;
        this.progress = progress;
    }

    // Plans are made in a pause, and carried out as it ends.

    void planSearch(RecordedStop here, BackwardSearch search) {
        planSearch(here, search, here.moment().tick());
    }

    /** For a search that can find nothing after a tick. */
    void planSearch(RecordedStop here, BackwardSearch search, long lastTick) {
        plan(here, intervalBefore(search, lastTick, FIRST_INTERVAL));
    }

    void planScan(RecordedStop here, Scan scan) {
        plan(here, scanning(scan));
    }

    private Goal scanning(Scan scan) {
        return new Scanning(scan, Math.max(history.start(), scan.firstTick()));
    }

    void planSeek(RecordedStop here, RecordedStop there) {
        plan(here, new ToStop(there));
    }

    void planTick(RecordedStop here, long tick) {
        RecordedStop end = history.isInPast() ? Objects.requireNonNull(present) : here;
        if (tick <= history.start()) {
            plan(here, toStart());
        } else {
            plan(here, tick >= end.moment().tick() ? new ToStop(end) : new ToTick(tick, Reason.HISTORY));
        }
    }

    private Goal toStart() {
        return new ToTick(history.start(), Reason.ENTRY);
    }

    private void plan(RecordedStop here, Goal first) {
        present = history.isInPast() ? present : here;
        history.beforeSeek(here.moment());
        origin = here;
        goal = first;
        cancelled = false;
        lastReport = System.nanoTime();
    }

    private Interval intervalBefore(BackwardSearch search, long end, long length) {
        return new Interval(search, Math.max(history.baseOf(end - 1), end - length), end, length);
    }

    /** Carries out the plan, if there is one. */
    void start() {
        if (goal == null) {
            return;
        } else if (goal instanceof Interval
                || goal instanceof Scanning
                || goal.tick() <= vm.ticker().now()
                || history.hasShortcutTo(goal.tick())) {
            throw rewindFor(goal);
        }
        begin(goal);
    }

    private Rewind rewindFor(Goal next) {
        looking = null;
        goal = next;
        return history.rewind(next.tick(), () -> {
            onRestore.run();
            begin(next);
        });
    }

    private void begin(Goal next) {
        startTick = vm.ticker().now();
        runUp = next.tick() - startTick > 2 * RUN_UP ? next.tick() - RUN_UP : NEVER;
        due = List.of();
        vm.debugging().refreshProbes();
        advance();
    }

    /**
     * Cancels the seek. A search or scan returns to where it began. Any other seek, including that return, stops where it is.
     */
    public void cancel() {
        cancelled = true;
    }

    public boolean isUnderWay() {
        return goal != null;
    }

    /** Whether a search or scan is watching the replay. */
    public boolean isSearching() {
        return looking != null;
    }

    public void tellSearch(Consumer<ReplayObserver> event) {
        if (looking != null) {
            event.accept(looking);
        }
    }

    /** Whether {@link #visit} is to be told of probes. */
    public boolean isExpecting() {
        return !due.isEmpty();
    }

    public boolean wantsProbe(Prototype function, int position) {
        for (Moment moment : due) {
            if (Moments.isAt(moment, function, position)) {
                return true;
            }
        }
        return looking != null && looking.wantsProbe(function, position);
    }

    /** The VM has been interrupted between two instructions, by an alarm or for another reason. */
    public void onInterrupt() {
        if (vm.ticker().now() >= runUp) {
            runUp = NEVER;
            history.checkpoint();
        } else {
            history.checkpointIfDue();
        }
        if (goal != null && cancelled) {
            cancelled = false;
            if (goal instanceof Interval) {
                throw rewindFor(new ToStop(origin().as(Reason.PAUSE, "")));
            } else if (goal instanceof Scanning scanning) {
                throw endScan(scanning.scan, false);
            }
            finish(Reason.PAUSE);
        }
        report();
        advance();
    }

    /** The VM has been interrupted inside a native function, where no checkpoint can be taken. */
    public void onBusy() {
        if (vm.ticker().now() >= nextAlarm) {
            advance();
        }
    }

    private void report() {
        if (goal == null || System.nanoTime() - lastReport < PROGRESS_NANOSECONDS) {
            return;
        }
        lastReport = System.nanoTime();
        progress.accept(share(goal, vm.ticker().now()));
    }

    /**
     * The progress of a seek, from 0 to 1. A search does not know how far it must go, so it measures against the whole
     * past.
     */
    private double share(Goal current, long now) {
        if (current instanceof Scanning) {
            return Math.min(
                    1,
                    (now - startTick)
                            / (Objects.requireNonNull(present).moment().tick() - startTick + 1.0));
        }
        if (!(current instanceof Interval interval)) {
            return Math.min(1, (now - startTick) / (current.tick() - startTick + 1.0));
        }
        double replayed = Math.min(1, (now - startTick) / (interval.end - startTick + 1.0));
        long from = origin().moment().tick();
        return (from - interval.end + replayed * (interval.end - interval.tick)) / (from - history.start() + 1.0);
    }

    /** Does what is due at this tick, and sets the alarm for the next thing. */
    private void advance() {
        long now = vm.ticker().now();
        if (history.requiredMoments().stream().anyMatch(moment -> moment.tick() < now)) {
            history.discardFuture(Moment.Phase.AFTER);
        }
        if (goal instanceof ToTick to && now >= to.tick) {
            finish(to.reason);
        } else if (goal != null && (!history.isInPast() || (goal instanceof ToStop && now > goal.tick()))) {
            // The moment is of a future that has been discarded.
            finish(Reason.HISTORY);
        } else if (goal instanceof Interval interval && looking == null && now >= interval.tick) {
            looking = interval.search;
            interval.search.beginInterval();
            vm.debugging().refreshProbes();
        } else if (goal instanceof Scanning scanning && now >= scanning.tick) {
            advance(scanning.scan);
        } else if (goal instanceof Interval interval && now > interval.end + 1 && !interval.search.isUnfinished()) {
            // The replay runs one tick past the interval's end. The later interval began in mid-tick, and could not see
            // what the instruction before its first had written.
            throw endInterval(interval);
        }
        setAlarm(now);
    }

    private void advance(Scan scan) {
        if (looking == null) {
            looking = scan;
            scan.begin();
            vm.debugging().refreshProbes();
        } else if (scan.wantsRepeat()) {
            throw rewindFor(scanning(scan));
        } else if (scan.isDone()) {
            throw endScan(scan, true);
        }
    }

    private Rewind endScan(Scan scan, boolean whole) {
        scan.end(whole);
        return rewindFor(new ToStop(origin()));
    }

    private void setAlarm(long now) {
        List<Moment> moments = new ArrayList<>(history.requiredMoments());
        nextAlarm = goal == null ? NEVER : goal.tick() > now ? goal.tick() : NEVER;
        if (goal instanceof ToStop to) {
            moments.add(to.destination.moment());
        } else if (goal instanceof Interval interval) {
            moments.add(origin().moment());
            // If an unfinished write keeps the replay going past the interval's end, check at doubling distances.
            nextAlarm = Math.min(nextAlarm, Math.max(interval.end + 2, 2 * now - interval.end));
        }
        for (Moment moment : moments) {
            nextAlarm = Math.min(nextAlarm, Math.max(now + 1, moment.tick()));
        }
        moments.removeIf(moment -> moment.tick() != now);
        if (!moments.equals(due)) {
            due = moments;
            vm.debugging().refreshProbes();
        }
        vm.ticker().interruptAt(Math.min(nextAlarm, runUp));
    }

    /** Tells the seeker that the script is at a moment. If a seek ends there, this returns the stop to make. */
    public @Nullable RecordedStop visit(Moment moment, Runnable onChange) {
        if (!due.contains(moment)) {
            return null;
        }
        if (looking != null && history.hasChangeAt(moment)) {
            looking.beforeChange();
        }
        if (history.arrive(moment)) {
            onChange.run();
        }
        RecordedStop destination = null;
        if (goal instanceof Interval interval && moment.equals(origin().moment())) {
            throw endInterval(interval);
        } else if (goal instanceof ToStop to && moment.equals(to.destination.moment())) {
            destination = to.destination;
        } else if (goal instanceof Scanning scanning && !history.isInPast()) {
            destination = scanned(scanning.scan, moment);
        } else if (goal != null && !history.isInPast()) {
            destination = present;
        }
        if (destination != null) {
            finish(null);
        }
        setAlarm(vm.ticker().now());
        return destination;
    }

    /** A scan has come to the present. This returns only if it began there. */
    private RecordedStop scanned(Scan scan, Moment moment) {
        if (scan.wantsRepeat()) {
            throw rewindFor(scanning(scan));
        }
        scan.atPresent(moment);
        if (!moment.equals(origin().moment())) {
            throw endScan(scan, true);
        }
        scan.end(true);
        return origin();
    }

    private Rewind endInterval(Interval interval) {
        BackwardSearch search = interval.search;
        if (search.wantsRepeat()) {
            return rewindFor(interval);
        }
        RecordedStop found = search.endInterval();
        if (found == null && interval.tick > history.start()) {
            long length = Math.min(interval.length, NEVER / GROWTH) * GROWTH;
            return rewindFor(intervalBefore(search, interval.tick, length));
        }
        RecordedStop destination = found == null ? search.otherwise(origin()) : found;
        return rewindFor(destination == null ? toStart() : new ToStop(destination));
    }

    /**
     * The script has ended. If a replay has gone differently from the first run, it may not have met its goal, so this
     * ends the seek.
     */
    public void endOfRun() {
        history.discardFuture(Moment.Phase.EVENT);
        if (goal != null) {
            finish(null);
        }
    }

    private void finish(@Nullable Reason atNextStatement) {
        goal = null;
        looking = null;
        runUp = NEVER;
        arrival.arrived(atNextStatement);
    }

    private RecordedStop origin() {
        return Objects.requireNonNull(origin);
    }
}
