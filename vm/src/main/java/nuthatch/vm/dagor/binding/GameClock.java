package nuthatch.vm.dagor.binding;

import java.util.concurrent.TimeUnit;
import nuthatch.vm.runtime.Heap;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Tracer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;

/**
 * The time that the engine's modules see. It is the world's, plus whatever has been skipped: nothing ever waits for a
 * delay to pass. Once frames are run it is virtual, and moves only by skipping.
 */
public final class GameClock extends HeapObject {
    private static final String KEY = "dagor.clock";
    private static final long REAL = -1;

    private final World world;
    private long skipped;
    private long start;

    /** What the world's clock counts as, now that time is virtual. */
    private long stoppedAt = REAL;

    private GameClock(Heap heap, World world) {
        super(heap);
        this.world = world;
    }

    public static GameClock of(Vm vm, Host host) {
        if (vm.internals().getRaw(KEY) instanceof GameClock known) {
            return known;
        }
        GameClock clock = new GameClock(vm.heap(), host.world());
        vm.internals().put(KEY, clock);
        return clock;
    }

    /** Since the start of the run. Reading it is an effect, so never do it inside one. */
    public long nanoseconds() {
        return skipped + (stoppedAt == REAL ? world.effect(world::runningNanoseconds) : stoppedAt);
    }

    /** The date: milliseconds since 1970. It moves with {@link #nanoseconds}. */
    public long unixMilliseconds() {
        return startMilliseconds() + TimeUnit.NANOSECONDS.toMillis(nanoseconds());
    }

    private long startMilliseconds() {
        if (start == 0) {
            long read = world.effect(
                    () -> System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(world.runningNanoseconds()));
            willChange();
            start = read;
        }
        return start;
    }

    public void skip(long nanoseconds) {
        willChange();
        skipped += nanoseconds;
    }

    @Override
    protected Runnable snapshot() {
        long oldSkipped = skipped;
        long oldStoppedAt = stoppedAt;
        long oldStart = start;
        return () -> {
            skipped = oldSkipped;
            stoppedAt = oldStoppedAt;
            start = oldStart;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // It holds no values.
    }
}
