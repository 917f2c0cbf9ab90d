package nuthatch.vm.dagor.frames;

import java.util.List;
import nuthatch.vm.dagor.binding.CallQueue;
import nuthatch.vm.dagor.binding.GameClock;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Job;
import nuthatch.vm.dagor.binding.LogListeners;
import nuthatch.vm.dagor.frp.FrpModule;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.async.AsyncLibrary;
import org.jspecify.annotations.Nullable;

/**
 * Runs what scripts have left for later, in one of two ways. A game runs <em>frames</em>, in which everything has a turn.
 * {@code csq} runs none, and only <em>drains</em> async tasks and events once the main script has ended.
 *
 * <p>Delays are ordered by the loop's own time, in which scripts take none, so their order is the same in every run.
 */
public final class MainLoop extends HeapObject {
    public static final int FRAMES_PER_SECOND = 60;

    /** In place of the frame or time at which something is due, if nothing is. */
    static final long NEVER = Long.MAX_VALUE;

    /** About 19 days, and few enough that no product of a time and a rate overflows. */
    public static final long MOST_FRAMES = 100_000_000;

    private static final String KEY = "dagor.mainLoop";
    private static final long NANOSECONDS_PER_SECOND = 1_000_000_000;

    // A drain gives up after ten seconds, and counts a round as a millisecond.
    private static final long ROUND_NANOSECONDS = 1_000_000;
    private static final long MOST_ROUNDS = 10_000;

    final GameClock clock;
    final Timers timers;
    final CallQueue deferred;
    final Delays delays;
    final EventBus events;
    private final CallQueue logListeners;

    /** The number of the frame that is running or has run last, from 1. */
    private long frame;

    /** The loop's own time, in nanoseconds. */
    private long now;

    private boolean running;
    private boolean stuck;

    private MainLoop(Vm vm, Host host) {
        super(vm.heap());
        clock = GameClock.of(vm, host);
        timers = new Timers(vm.heap());
        deferred = new CallQueue(vm.heap());
        delays = new Delays(vm.heap());
        events = new EventBus(vm.heap());
        logListeners = LogListeners.of(vm, host).calls();
    }

    public static MainLoop of(Vm vm, Host host) {
        MainLoop loop = existing(vm);
        if (loop == null) {
            loop = new MainLoop(vm, host);
            vm.internals().put(KEY, loop);
        }
        return loop;
    }

    /** Null if nothing has needed one yet. */
    public static @Nullable MainLoop existing(Vm vm) {
        return (MainLoop) vm.internals().getRaw(KEY);
    }

    /**
     * Makes time virtual, and makes {@code nextFrame} wait for a frame, from the start of the run. Otherwise both begin
     * with its first frame.
     */
    public void useFrames() {
        clock.startVirtual();
    }

    public boolean usesFrames() {
        return clock.isVirtual();
    }

    public long frame() {
        return frame;
    }

    long now() {
        return now;
    }

    /** How many timers and deferred calls are waiting for a frame. */
    public int pendingTimers() {
        return timers.size() + deferred.size();
    }

    /** Whether a drain has given up on tasks that never come to an end. */
    public boolean isStuck() {
        return stuck;
    }

    /** The fewest frames that last so many seconds. A float such as 0.1 is a little more than it says, which is ignored. */
    static long framesIn(float seconds) {
        double frames = (double) seconds * FRAMES_PER_SECOND;
        return (long) Math.min(MOST_FRAMES + 1, Math.ceil(frames * (1.0 - Math.ulp(1f))));
    }

    // Frames

    /** Runs so many frames. Those in which nothing is due cost nothing. */
    public Job runFrames(long count) {
        return exclusively(Job.step(fiber -> {
            clock.makeVirtual();
            return runFramesTo(Math.min(MOST_FRAMES, frame + Math.min(count, MOST_FRAMES)));
        }));
    }

    private Job runFramesTo(long last) {
        return Job.step(fiber -> {
            Vm vm = fiber.vm();
            long previous = frame;
            long next = nextBusyFrame(vm);
            moveToFrame(vm, Math.min(next, last));
            if (next > last || stuck) {
                return Job.done();
            }
            vm.debugging().gameFrameBegins(frame);
            return turns(settleTasks(MOST_ROUNDS), frame - previous).then(runFramesTo(last));
        });
    }

    /**
     * Runs one frame of a host that has its own pace, after the given time. Timers still count in sixtieths of a
     * second, and the clock that scripts read stays the real one.
     */
    public Job runFrameAfter(long nanoseconds, Job tasks) {
        return exclusively(Job.step(fiber -> {
            willChange();
            now += nanoseconds;
            frame = framesBefore(now);
            return turns(tasks, 1);
        }));
    }

    private Job turns(Job tasks, long framesPassed) {
        return logListeners
                .run()
                .then(deferred.run())
                .then(timers.fire(frame))
                .then(Job.action(later -> delays.fulfilDue(later, now, clock)))
                .then(tasks)
                .then(events.deliver())
                .then(FrpModule.update(framesPassed));
    }

    /** Whether no frame would run anything. */
    public boolean isIdle(Vm vm) {
        return nextBusyFrame(vm) == NEVER;
    }

    /** Lets frames run again after one has been dropped. */
    public static void recover(Vm vm) {
        MainLoop loop = existing(vm);
        if (loop != null) {
            loop.setRunning(false);
        }
    }

    private long nextBusyFrame(Vm vm) {
        boolean busy = logListeners.size() > 0
                || deferred.size() > 0
                || events.hasWaiting()
                || AsyncLibrary.hasWork(vm)
                || FrpModule.hasUpdates(vm);
        return busy ? frame + 1 : Math.max(frame + 1, Math.min(timers.firstDue(), frameAt(delays.firstDue())));
    }

    private void moveToFrame(Vm vm, long number) {
        long time = (number * NANOSECONDS_PER_SECOND + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND;
        clock.waitUntil(vm, clock.nanoseconds() + time - now);
        willChange();
        frame = number;
        now = time;
    }

    /** The first frame that begins at or after a time. */
    private static long frameAt(long time) {
        return time == NEVER ? NEVER : framesBefore(time - 1) + 1;
    }

    /** Whole seconds are taken apart, since a host may run for years and the product would overflow. */
    private static long framesBefore(long time) {
        return time / NANOSECONDS_PER_SECOND * FRAMES_PER_SECOND
                + time % NANOSECONDS_PER_SECOND * FRAMES_PER_SECOND / NANOSECONDS_PER_SECOND;
    }

    /** Runs tasks until they all wait, so that their faults are reported within the frame. */
    private Job settleTasks(long rounds) {
        return Job.step(fiber -> {
            if (stuck || !AsyncLibrary.hasWork(fiber.vm())) {
                return Job.done();
            }
            return rounds == 0
                    ? giveUp()
                    : Job.resumable(AsyncLibrary::runRound).then(settleTasks(rounds - 1));
        });
    }

    // Draining

    /** Runs async tasks and delivers events until none is left, waiting for delays. */
    public Job drain() {
        return exclusively(Job.step(fiber -> drainUntil(now + MOST_ROUNDS * ROUND_NANOSECONDS)));
    }

    /** The same at once, on an idle fiber, whose stack it leaves empty. */
    public void drainOn(Fiber fiber) {
        try {
            Interpreter.drive(fiber, call -> drain().run(call, drained -> 0));
        } finally {
            fiber.stack().setTop(0);
        }
    }

    private Job drainUntil(long deadline) {
        return Job.step(fiber -> {
            boolean busy = AsyncLibrary.hasWork(fiber.vm()) || events.hasWaiting();
            long next = busy ? now : Math.max(now, delays.firstDue());
            if (next >= deadline) {
                return next == NEVER ? Job.done() : giveUp();
            }
            delays.fulfilDue(fiber, next, clock);
            willChange();
            now = next;
            return (AsyncLibrary.hasWork(fiber.vm()) ? Job.resumable(AsyncLibrary::runRound) : Job.done())
                    .then(events.deliver())
                    .then(Job.action(after -> passRound()))
                    .then(drainUntil(deadline));
        });
    }

    private void passRound() {
        willChange();
        now += ROUND_NANOSECONDS;
    }

    /**
     * Reports work that never ends. Tasks that never wait get the message of {@code sq}, and anything else that of
     * {@code csq}.
     */
    private Job giveUp() {
        return Job.action(fiber -> {
            Output output = fiber.vm().output();
            if (AsyncLibrary.hasWork(fiber.vm())) {
                willChange();
                stuck = true;
                output.error("[sqasync] async drain hit max iterations (" + MOST_ROUNDS + ") -- deadlock?\n");
            } else {
                output.print("[asyncRuntime] csq drain timeout (10000 ms); pending tasks rejected on shutdown\n");
            }
        });
    }

    private Job exclusively(Job job) {
        return Job.action(fiber -> {
                    if (running || FrpModule.isPropagating(fiber.vm())) {
                        throw new ScriptError(
                                "frames cannot be advanced from a timer, task, event handler or subscriber");
                    }
                    setRunning(true);
                })
                .then(job)
                .then(Job.action(fiber -> setRunning(false)));
    }

    private void setRunning(boolean running) {
        willChange();
        this.running = running;
    }

    @Override
    protected Runnable snapshot() {
        long oldFrame = frame;
        long oldNow = now;
        boolean wasRunning = running;
        boolean wasStuck = stuck;
        return () -> {
            frame = oldFrame;
            now = oldNow;
            running = wasRunning;
            stuck = wasStuck;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        List.of(timers, deferred, delays, events).forEach(tracer::visit);
    }
}
