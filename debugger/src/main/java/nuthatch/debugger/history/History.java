package nuthatch.debugger.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import nuthatch.vm.runtime.Checkpoint;
import nuthatch.vm.runtime.Rewind;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * The past of one run. The <em>present</em> is the furthest that the script has come; before it, the script is being
 * replayed, its effects come from a tape, and the user's changes are made again.
 *
 * <p>Going back undoes the later checkpoints, and the replay lays new ones. So they are always densest just behind the
 * script, wherever that is.
 */
public final class History implements AutoCloseable {
    public static final long DEFAULT_BUDGET = 256L << 20;

    private static final long LOOK_MILLISECONDS = 10;
    private static final int MOST_CHECKPOINTS = 64;

    /** Rather than thin out further, the oldest past goes. */
    private static final int FEWEST_CHECKPOINTS = 6;

    // The time between checkpoints grows with what the last one had to save, which bounds the cost of recording.
    private static final long LEAST_NANOSECONDS = 40_000_000;
    private static final long NANOSECONDS_PER_OBJECT = 500;
    private static final long NANOSECONDS_PER_BYTE = 1;

    /** A checkpoint, and how far the records had come by then. */
    private record Base(Checkpoint checkpoint, long effects, long events, int changes) {
        long tick() {
            return checkpoint.ticks();
        }
    }

    private record Change(Moment moment, Runnable again) {}

    /** The numbers of the events of a discarded future. They are not used again. */
    private record Gap(long first, long end) {
        boolean contains(long event) {
            return first <= event && event < end;
        }
    }

    private final Vm vm;
    private final long budget;
    private final Timer timer = new Timer("history", true);
    private final List<Base> bases = new ArrayList<>();
    private final List<Change> changes = new ArrayList<>();
    private final Tape tape = new Tape();
    private final Marks marks = new Marks();

    private final List<Gap> discarded = new ArrayList<>();

    private long events;
    private long mostEvents;
    private int changesMade;
    private long lastCheckpoint;
    private Moment lastEvent;
    private boolean recording;
    private boolean truncated;
    private boolean inPast;
    private @Nullable Moment present;

    /** The budget is in bytes. */
    public History(Vm vm, long budget) {
        this.vm = vm;
        this.budget = budget;
        lastEvent = nextEvent();
    }

    /** Has the VM interrupted from now on, often enough for {@link #checkpointIfDue}. */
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

    /** Call it, and {@link #checkpoint}, only when an alarm has rung between two instructions. */
    public void checkpointIfDue() {
        if (bases.isEmpty() || System.nanoTime() - lastCheckpoint > interval()) {
            checkpoint();
        }
    }

    private long interval() {
        Checkpoint last = bases.get(bases.size() - 1).checkpoint;
        return LEAST_NANOSECONDS + last.size() * NANOSECONDS_PER_OBJECT + last.bytes() * NANOSECONDS_PER_BYTE;
    }

    public void checkpoint() {
        if (vm.debugging().isResumable()) {
            bases.add(new Base(vm.heap().checkpoint(), tape.position(), events, changesMade));
            keepWithinBudget();
            lastCheckpoint = System.nanoTime();
        } else if (bases.isEmpty()) {
            vm.ticker().interrupt();
        }
    }

    private void keepWithinBudget() {
        if (bases.size() > MOST_CHECKPOINTS) {
            thinOut();
        }
        // The newest checkpoint has yet to fill, probably as the one before it has.
        long room = budget
                - (bases.size() < 2 ? 0 : bases.get(bases.size() - 2).checkpoint.bytes());
        while (bytes() > room && bases.size() > 2) {
            if (inPast || (bases.size() > FEWEST_CHECKPOINTS && tape.bytes() < budget / 2)) {
                thinOut();
            } else {
                forgetOldest();
            }
        }
    }

    /** Gives up the checkpoint that leaves the smallest gap for its age. */
    private void thinOut() {
        int best = 1;
        for (int index = 2; index < bases.size() - 1; index++) {
            best = loss(index) < loss(best) ? index : best;
        }
        vm.heap().release(bases.remove(best).checkpoint);
    }

    private double loss(int index) {
        long next = bases.get(index + 1).tick();
        return (next - bases.get(index - 1).tick()) / (vm.ticker().now() - next + 1.0);
    }

    private void forgetOldest() {
        vm.heap().release(bases.remove(0).checkpoint);
        tape.forgetBefore(bases.isEmpty() ? tape.position() : bases.get(0).effects);
        truncated = true;
    }

    /** Gives up the whole past, for a script that needs the memory. */
    public void forget() {
        while (!bases.isEmpty()) {
            forgetOldest();
        }
    }

    /** An estimate of the memory that the history takes. */
    public long bytes() {
        return tape.bytes()
                + bases.stream().mapToLong(base -> base.checkpoint.bytes()).sum();
    }

    public boolean isEmpty() {
        return bases.isEmpty();
    }

    /** The oldest tick that can be reached. */
    public long start() {
        return bases.isEmpty() ? vm.ticker().now() : bases.get(0).tick();
    }

    /** The tick from which a replay to this one starts. */
    public long baseOf(long tick) {
        return baseFor(tick).tick();
    }

    private Base baseFor(long tick) {
        int index = bases.size() - 1;
        while (index > 0 && bases.get(index).tick() > tick) {
            index--;
        }
        return bases.get(index);
    }

    // Going back and coming forward

    /** Notes where the script is as a journey begins. */
    public void depart(Moment here) {
        present = inPast ? present : here;
    }

    /** What to throw to go back to a tick or earlier. */
    public Rewind rewind(long tick, Runnable afterwards) {
        Base base = baseFor(tick);
        return new Rewind(base.checkpoint, () -> {
            bases.subList(bases.indexOf(base) + 1, bases.size()).clear();
            tape.seek(base.effects);
            events = base.events;
            changesMade = base.changes;
            inPast = true;
            lastCheckpoint = System.nanoTime();
            afterwards.run();
        });
    }

    /** False for a moment of a discarded future, as far as that can be told. */
    public boolean holds(Moment moment) {
        return moment.tick() <= end()
                && (moment.phase() != Moment.Phase.EVENT
                        || discarded.stream().noneMatch(future -> future.contains(moment.place())));
    }

    public boolean isInPast() {
        return inPast;
    }

    /** The next moments at which a replay must call {@link #arrive}. */
    public List<Moment> appointments() {
        if (!inPast || present == null) {
            return List.of();
        }
        return changesMade < changes.size() ? List.of(changes.get(changesMade).moment, present) : List.of(present);
    }

    /** Makes the user's changes of a moment again, and says whether there were any. */
    public boolean arrive(Moment moment) {
        int before = changesMade;
        while (changesMade < changes.size() && changes.get(changesMade).moment.equals(moment)) {
            changes.get(changesMade++).again.run();
        }
        inPast &= !moment.equals(present);
        return changesMade > before;
    }

    /** Makes this the present. */
    public void discardFuture() {
        if (inPast) {
            inPast = false;
            tape.cut();
            changes.subList(changesMade, changes.size()).clear();
            marks.dropUnreached(vm.ticker().now(), events);
            discarded.removeIf(future -> future.first >= events);
            discarded.add(new Gap(events, mostEvents));
        }
    }

    // Records

    /** Counts a throw, a print or an effect. */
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

    public <T> T effect(Supplier<T> action) {
        if (inPast && !tape.expects(vm.ticker().now())) {
            // Only running out of memory or of Java's stack can make a replay take another course.
            discardFuture();
        }
        return tape.play(vm.ticker().now(), action);
    }

    /** Records a change that the user has made in the present. */
    public void changed(Moment moment, Runnable again) {
        changes.add(new Change(moment, again));
        changesMade++;
    }

    public void mark(Timeline.Kind kind, Moment moment) {
        if (!inPast) {
            marks.add(new Timeline.Mark(kind, moment));
        }
    }

    public Timeline timeline(Moment here) {
        List<Timeline.Mark> shown = marks.since(start());
        int passed = shown.size();
        while (inPast && passed > 0 && !hasComeTo(shown.get(passed - 1).moment(), here)) {
            passed--;
        }
        return new Timeline(start(), here, end(), inPast, truncated, shown, passed);
    }

    private boolean hasComeTo(Moment moment, Moment here) {
        return moment.phase() == Moment.Phase.EVENT
                ? moment.place() < events
                : moment.tick() < here.tick() || moment.equals(here);
    }

    private long end() {
        return inPast && present != null ? present.tick() : vm.ticker().now();
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
