package nuthatch.debugger.reverse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nuthatch.debugger.history.History;
import nuthatch.debugger.history.Moments;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Rewind;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run to another time. It rewinds to a checkpoint and replays at full speed, with a probe only for the last
 * tick of the way. To go back to something, it first has a {@link Search} look through ever longer stretches.
 */
public final class Travel {
    private static final long FIRST_STRETCH = 32;
    private static final long GROWTH = 16;

    /** A checkpoint is laid so many ticks short of a goal, which makes the next steps back quick. */
    private static final long RUN_UP = 4096;

    private static final long PROGRESS_NANOSECONDS = 150_000_000;
    private static final long NEVER = Long.MAX_VALUE;

    /** Hears that a journey is over. */
    public interface Arrival {
        /** If there is a reason, the script is to stop at the next statement. */
        void arrived(@Nullable Reason atNextStatement);
    }

    private sealed interface Goal {
        long tick();
    }

    private record ToLanding(Landing landing) implements Goal {
        @Override
        public long tick() {
            return landing.moment().tick();
        }
    }

    private record ToTick(long tick, Reason reason) implements Goal {}

    /** It begins at the tick. The search has seen all from the end on. */
    private record Stretch(Search search, long tick, long end, long length) implements Goal {}

    private final Vm vm;
    private final History history;
    private final Arrival arrival;
    private final DoubleConsumer progress;

    private @Nullable Goal goal;
    private @Nullable Landing origin;
    private @Nullable Landing present;

    /** The search, while its stretch is being replayed. */
    private @Nullable Search looking;

    /** The moments of this tick that must not be missed. */
    private List<Moment> due = List.of();

    private long nextAlarm = NEVER;
    private long runUp = NEVER;
    private long setOutAt;
    private long lastReport;
    private boolean cancelled;

    public Travel(Vm vm, History history, Arrival arrival, DoubleConsumer progress) {
        this.vm = vm;
        this.history = history;
        this.arrival = arrival;
        this.progress = progress;
    }

    // Plans are made in a pause, and carried out as it ends.

    void planSearch(Landing here, Search search) {
        plan(here, stretchBefore(search, here.moment().tick(), FIRST_STRETCH));
    }

    void planLanding(Landing here, Landing there) {
        plan(here, new ToLanding(there));
    }

    void planTick(Landing here, long tick) {
        Landing end = history.isInPast() ? Objects.requireNonNull(present) : here;
        if (tick <= history.start()) {
            plan(here, toStart());
        } else {
            plan(here, tick >= end.moment().tick() ? new ToLanding(end) : new ToTick(tick, Reason.HISTORY));
        }
    }

    private Goal toStart() {
        return new ToTick(history.start(), Reason.ENTRY);
    }

    private void plan(Landing here, Goal first) {
        present = history.isInPast() ? present : here;
        history.depart(here.moment());
        origin = here;
        goal = first;
        cancelled = false;
        lastReport = System.nanoTime();
    }

    private Stretch stretchBefore(Search search, long end, long length) {
        return new Stretch(search, Math.max(history.baseOf(end - 1), end - length), end, length);
    }

    /** Carries out the plan, if there is one. */
    void setOut() {
        if (goal == null) {
            return;
        } else if (goal instanceof Stretch || goal.tick() <= vm.ticker().now() || history.hasShortcutTo(goal.tick())) {
            throw rewindFor(goal);
        }
        begin(goal);
    }

    private Rewind rewindFor(Goal next) {
        looking = null;
        goal = next;
        return history.rewind(next.tick(), () -> begin(next));
    }

    private void begin(Goal next) {
        setOutAt = vm.ticker().now();
        runUp = next.tick() - setOutAt > 2 * RUN_UP ? next.tick() - RUN_UP : NEVER;
        due = List.of();
        vm.debugging().refreshProbes();
        advance();
    }

    /** Turns back to where a search began. Asked again, or on a way without a search, it stops where it is. */
    public void cancel() {
        cancelled = true;
    }

    public boolean isUnderWay() {
        return goal != null;
    }

    /** Whether a search is watching the replay. */
    public boolean isSearching() {
        return looking != null;
    }

    public void tellSearch(Consumer<Search> news) {
        if (looking != null) {
            news.accept(looking);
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

    /** An alarm has rung between two instructions. */
    public void onInterrupt() {
        if (vm.ticker().now() >= runUp) {
            runUp = NEVER;
            history.checkpoint();
        } else {
            history.checkpointIfDue();
        }
        if (goal != null && cancelled) {
            cancelled = false;
            if (goal instanceof Stretch) {
                throw rewindFor(new ToLanding(origin().as(Reason.PAUSE, "")));
            }
            finish(Reason.PAUSE);
        }
        report();
        advance();
    }

    /** An alarm is due in a native. */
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

    /** A search does not know how far it must go, so it measures against the whole past. */
    private double share(Goal current, long now) {
        if (!(current instanceof Stretch stretch)) {
            return Math.min(1, (now - setOutAt) / (current.tick() - setOutAt + 1.0));
        }
        double replayed = Math.min(1, (now - setOutAt) / (stretch.end - setOutAt + 1.0));
        long from = origin().moment().tick();
        return (from - stretch.end + replayed * (stretch.end - stretch.tick)) / (from - history.start() + 1.0);
    }

    /** Does what is due at this tick, and sets the alarm for the next thing. */
    private void advance() {
        long now = vm.ticker().now();
        if (history.appointments().stream().anyMatch(moment -> moment.tick() < now)) {
            history.discardFuture(Moment.Phase.AFTER);
        }
        if (goal instanceof ToTick to && now >= to.tick) {
            finish(to.reason);
        } else if (goal != null && (!history.isInPast() || (goal instanceof ToLanding && now > goal.tick()))) {
            // The moment is of a future that has been discarded.
            finish(Reason.HISTORY);
        } else if (goal instanceof Stretch stretch && looking == null && now >= stretch.tick) {
            looking = stretch.search;
            looking.beginStretch();
            vm.debugging().refreshProbes();
        } else if (goal instanceof Stretch stretch && now > stretch.end + 1 && !stretch.search.isUnfinished()) {
            // Stretches overlap by a tick, since one cannot tell what the instruction before its first has done.
            throw endStretch(stretch);
        }
        setAlarm(now);
    }

    private void setAlarm(long now) {
        List<Moment> moments = new ArrayList<>(history.appointments());
        nextAlarm = goal == null ? NEVER : goal.tick() > now ? goal.tick() : NEVER;
        if (goal instanceof ToLanding to) {
            moments.add(to.landing.moment());
        } else if (goal instanceof Stretch stretch) {
            moments.add(origin().moment());
            // One that runs over is looked at ever less often.
            nextAlarm = Math.min(nextAlarm, Math.max(stretch.end + 2, 2 * now - stretch.end));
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

    /** The script is at a moment. Gives the stop to make there, if a journey ends with it. */
    public @Nullable Landing visit(Moment moment, Runnable onChange) {
        if (!due.contains(moment)) {
            return null;
        }
        if (history.arrive(moment)) {
            onChange.run();
        }
        Landing landing = null;
        if (goal instanceof Stretch stretch && moment.equals(origin().moment())) {
            throw endStretch(stretch);
        } else if (goal instanceof ToLanding to && moment.equals(to.landing.moment())) {
            landing = to.landing;
        } else if (goal != null && !history.isInPast()) {
            landing = present;
        }
        if (landing != null) {
            finish(null);
        }
        setAlarm(vm.ticker().now());
        return landing;
    }

    private Rewind endStretch(Stretch stretch) {
        Search search = stretch.search;
        if (search.wantsRepeat()) {
            return rewindFor(stretch);
        }
        Landing found = search.endStretch();
        if (found == null && stretch.tick > history.start()) {
            long length = Math.min(stretch.length, NEVER / GROWTH) * GROWTH;
            return rewindFor(stretchBefore(search, stretch.tick, length));
        }
        Landing landing = found == null ? search.otherwise(origin()) : found;
        return rewindFor(landing == null ? toStart() : new ToLanding(landing));
    }

    /** A replay that has taken another course can come to the end without meeting its goal. */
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

    private Landing origin() {
        return Objects.requireNonNull(origin);
    }
}
