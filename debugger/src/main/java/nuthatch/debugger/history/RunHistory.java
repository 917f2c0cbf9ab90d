package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Timeline;
import nuthatch.vm.heap.Checkpoint;
import nuthatch.vm.heap.RetainedMemory;
import nuthatch.vm.runtime.Rewind;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/**
 * The past of one run. The <em>present</em> is the furthest that the script has come. At any earlier time the script is
 * being replayed: its effects are answered from the {@link EffectLog}, and the changes that the user made in the
 * debugger are made again.
 *
 * <p>An <em>event</em> is a throw, a print or an effect. Events are numbered in order, and the number identifies their
 * moments.
 *
 * <p>A replay takes checkpoints as the first run does, and old ones are thinned out. So checkpoints are always closest
 * together just behind the script, wherever that is.
 */
public final class RunHistory implements AutoCloseable {
    public static final long DEFAULT_BUDGET = 256L << 20;

    private static final long LOOK_MILLISECONDS = 10;

    // The time between checkpoints grows with what the last one had to save, which bounds the cost of recording.
    private static final long LEAST_NANOSECONDS = 40_000_000;
    private static final long NANOSECONDS_PER_OBJECT = 200;
    private static final long NANOSECONDS_PER_BYTE = 1;

    /** Tells one course of a run from another: by how far it has come, and by what the user has done to it. */
    public record Version(Moment present, int changes, int futures) {
        /** Whether no future has been discarded between the two. */
        public boolean sharesFutureWith(Version other) {
            return futures == other.futures;
        }
    }

    private record Change(Moment moment, Runnable again) {}

    /** A range of event numbers that a discarded future has used. They are skipped from then on. */
    private record Gap(long first, long end) {
        boolean contains(long event) {
            return first <= event && event < end;
        }
    }

    private final Vm vm;
    private final Checkpoints checkpoints;
    private final HistoryBudget budget;
    private final Timer timer = new Timer("history", true);
    private final List<Change> changes = new ArrayList<>();
    private final EffectLog effectLog = new EffectLog();
    private final TimelineMarks marks = new TimelineMarks();
    private final Map<Integer, HitCounter> hitCounters = new HashMap<>();
    private final List<Gap> discarded = new ArrayList<>();

    private long events;
    private long mostEvents;

    /** The number of the last event of this history that has been a print, or -1. */
    private long lastPrint = -1;

    private int changesMade;
    private int futures;
    private long lastCheckpoint;
    private int lastGain;
    private Moment lastEvent;
    private boolean recording;
    private boolean truncated;
    private boolean inPast;
    private @Nullable Moment present;

    /** The budget is in bytes. */
    public RunHistory(Vm vm, long budget) {
        this.vm = vm;
        checkpoints = new Checkpoints(vm);
        this.budget = new HistoryBudget(budget, checkpoints, new Records());
        lastEvent = nextEvent();
    }

    /** Starts recording. A timer now interrupts the VM regularly, so that {@link #checkpointIfDue} gets called. */
    public void begin() {
        recording = true;
        vm.ticker().interrupt();
        TimerTask look = new TimerTask() {
            @Override
            public void run() {
                vm.ticker().interrupt();
            }
        };
        timer.schedule(look, LOOK_MILLISECONDS, LOOK_MILLISECONDS);
    }

    public boolean isRecording() {
        return recording;
    }

    // Checkpoints

    /**
     * Takes a checkpoint if enough time has passed. Call this and {@link #checkpoint} only while the VM is interrupted
     * between two instructions.
     */
    public void checkpointIfDue() {
        if (isEmpty() || System.nanoTime() - lastCheckpoint > interval()) {
            checkpoint();
        }
    }

    private long interval() {
        Checkpoint last = checkpoints.recent(0);
        return LEAST_NANOSECONDS
                + (last.size() + lastGain) * NANOSECONDS_PER_OBJECT
                + last.bytes() * NANOSECONDS_PER_BYTE;
    }

    public void checkpoint() {
        if (vm.debugging().isResumable()) {
            RetainedMemory.Gain gain = isEmpty()
                    ? new RetainedMemory.Gain(0, 0)
                    : RetainedMemory.gainSince(vm.heap(), checkpoints.recent(0));
            checkpoints.add(new Checkpoints.LogPosition(vm.ticker().now(), effectLog.position(), events, changesMade));
            budget.enforce(gain, inPast);
            lastGain = gain.objects();
            lastCheckpoint = System.nanoTime();
        } else if (isEmpty()) {
            vm.ticker().interrupt();
        }
    }

    /** Forgets the whole past, for a script that needs the memory. */
    public void forget() {
        checkpoints.dropAhead();
        while (!isEmpty()) {
            forgetOldest();
        }
    }

    private void forgetOldest() {
        checkpoints.dropOldest();
        effectLog.forgetBefore(
                isEmpty() ? effectLog.position() : checkpoints.oldest().effects());
        hitCounters.values().forEach(counter -> counter.forgetBefore(start()));
        truncated = true;
    }

    /** An estimate of the memory that the history keeps from being freed. */
    public long bytes() {
        return budget.bytes();
    }

    public boolean isEmpty() {
        return checkpoints.size() == 0;
    }

    /** The oldest tick that can be reached. */
    public long start() {
        return isEmpty() ? vm.ticker().now() : checkpoints.oldest().tick();
    }

    /** The tick of the checkpoint from which a replay to an earlier tick would start. */
    public long baseOf(long tick) {
        return checkpoints.before(tick).tick();
    }

    // Going back and coming forward

    /** Call it as a seek begins. If the script is in the present, this notes the moment to come back to. */
    public void beforeSeek(Moment here) {
        present = inPast ? present : here;
    }

    /**
     * Call this before going back to a tick whose future will probably be discarded. The way there is then quicker, since
     * it makes one redo log and not many; a later seek to a time in between is slower.
     */
    public void expectNewFutureFrom(long tick) {
        checkpoints.thinSince(tick);
    }

    /** Whether {@link #rewind} is a quicker way to this later tick than going on. */
    public boolean hasShortcutTo(long tick) {
        return checkpoints.canRedoTowards(tick);
    }

    /**
     * Makes the exception that has the interpreter restore the last checkpoint no later than a tick. The caller throws
     * it.
     */
    public Rewind rewind(long tick, Runnable afterwards) {
        Runnable move = () -> {
            Checkpoints.LogPosition place = checkpoints.moveTowards(tick);
            effectLog.seek(place.effects());
            events = place.events();
            changesMade = place.changes();
            inPast = true;
            lastCheckpoint = System.nanoTime();
        };
        return new Rewind(move, afterwards);
    }

    /** Whether a moment belongs to this history. Not every moment of a discarded future can be recognized as such. */
    public boolean holds(Moment moment) {
        return moment.tick() <= end()
                && (moment.phase() != Moment.Phase.EVENT
                        || discarded.stream().noneMatch(future -> future.contains(moment.place())));
    }

    public Version version(Moment here) {
        return new Version(inPast && present != null ? present : here, changes.size(), futures);
    }

    /** Whether the oldest past has been given up. */
    public boolean isTruncated() {
        return truncated;
    }

    /** Whether the user has made a change at this moment, which the replay has yet to repeat. */
    public boolean hasChangeAt(Moment moment) {
        return changesMade < changes.size() && changes.get(changesMade).moment.equals(moment);
    }

    public boolean hasDiscardedFuture() {
        return futures > 0;
    }

    public boolean isInPast() {
        return inPast;
    }

    /**
     * The next moments at which a replay must call {@link #arrive}: that of the user's next change, and the present.
     */
    public List<Moment> requiredMoments() {
        if (!inPast || present == null) {
            return List.of();
        }
        return changesMade < changes.size() ? List.of(changes.get(changesMade).moment, present) : List.of(present);
    }

    /**
     * Tells the history that a replay has reached a moment. Repeats the changes that the user made there, and returns
     * whether there were any.
     */
    public boolean arrive(Moment moment) {
        int before = changesMade;
        while (hasChangeAt(moment)) {
            changes.get(changesMade++).again.run();
        }
        if (moment.equals(present)) {
            leavePast();
        }
        return changesMade > before;
    }

    private void leavePast() {
        inPast = false;
        checkpoints.dropAhead();
    }

    /** Makes this the present. The script stands in the given phase of an instruction. */
    public void discardFuture(Moment.Phase standing) {
        if (inPast) {
            leavePast();
            futures++;
            effectLog.cut();
            lastPrint = Math.min(lastPrint, events - 1);
            changes.subList(changesMade, changes.size()).clear();
            marks.keep(moment -> !isToCome(moment, standing));
            hitCounters.values().forEach(counter -> counter.cut(vm.ticker().now(), hit -> isToCome(hit, standing)));
            discarded.removeIf(future -> future.first >= events);
            discarded.add(new Gap(events, mostEvents));
        }
    }

    /** Whether a moment is ahead of a script that stands in the given phase of an instruction. */
    public boolean isToCome(Moment moment, Moment.Phase standing) {
        return moment.phase() == Moment.Phase.EVENT
                ? moment.place() >= events
                : Moments.isToCome(moment, vm.runningFiber(), standing);
    }

    // Records

    /** Counts a hit of a breakpoint, once however often it is replayed. Gives its number from 1, or 0 if it has none. */
    public long countHit(int breakpoint, Moment hit) {
        HitCounter counter = hitCounters.computeIfAbsent(breakpoint, first -> new HitCounter());
        if (!recording) {
            counter.forgetBefore(hit.tick());
        }
        return counter.count(hit);
    }

    /** The number of a hit, or 0 if it has not been counted. */
    public long numberOfHit(int breakpoint, Moment hit) {
        HitCounter counter = hitCounters.get(breakpoint);
        return counter == null ? 0 : counter.numberOf(hit);
    }

    /** Numbers the next event, and returns its moment. */
    public Moment nextEvent() {
        for (Gap future : discarded) {
            events = future.contains(events) ? future.end : events;
        }
        mostEvents = Math.max(mostEvents, events + 1);
        lastEvent = new Moment(vm.ticker().now(), Moment.Phase.EVENT, 0, 0, 0, events++);
        return lastEvent;
    }

    public Moment lastEvent() {
        return lastEvent;
    }

    /** Carries out an effect, or gives its recorded result. It is lasting unless it only reads. */
    public <T> T effect(boolean lasting, Supplier<T> action) {
        if (inPast && !effectLog.expects(vm.ticker().now())) {
            // Only running out of memory or of Java's stack can make a replay take another course.
            discardFuture(Moment.Phase.EVENT);
        }
        String author = lasting ? ByteStrings.toText(vm.runningFiber().frame(0).functionName()) : null;
        return effectLog.play(vm.ticker().now(), author, action);
    }

    /** The natives that have changed something outside the VM between a tick and the present. */
    public List<String> effectsSince(long tick) {
        return effectLog.authorsSince(tick);
    }

    /** Those between here and the present. */
    public List<String> effectsAhead() {
        return effectsSince(Long.MAX_VALUE);
    }

    /** Whether the script has printed between here and the present. */
    public boolean printsAhead() {
        return inPast && lastPrint >= events;
    }

    public void printed(Moment moment) {
        lastPrint = moment.place();
    }

    /** Records a change that the user has made in the present. */
    public void changed(Moment moment, Runnable again) {
        changes.add(new Change(moment, again));
        changesMade++;
    }

    public void mark(Timeline.Kind kind, Moment moment) {
        mark(new Timeline.Mark(kind, moment, 0));
    }

    public void mark(Timeline.Mark mark) {
        if (!inPast) {
            marks.add(mark);
        }
    }

    public Timeline timeline(Moment here) {
        List<Timeline.Mark> shown = marks.since(start());
        int passed = shown.size();
        while (inPast && passed > 0 && isToCome(shown.get(passed - 1).moment(), here.phase())) {
            passed--;
        }
        return new Timeline(start(), here, end(), inPast, truncated, shown, passed, events);
    }

    private long end() {
        return inPast && present != null ? present.tick() : vm.ticker().now();
    }

    @Override
    public void close() {
        timer.cancel();
    }

    private final class Records implements HistoryBudget.Records {
        @Override
        public long bytes() {
            return effectLog.bytes()
                    + hitCounters.values().stream().mapToLong(HitCounter::bytes).sum();
        }

        @Override
        public boolean forgetOldest() {
            boolean possible = checkpoints.size() > 1;
            if (possible) {
                RunHistory.this.forgetOldest();
            }
            return possible;
        }
    }
}
