package nuthatch.vm.dagor.binding;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Environment;
import nuthatch.vm.stdlib.World;

/**
 * The time that scripts see. It is the real time until game frames are run. From then on it is <em>virtual</em>: it
 * stands still while scripts run, and a wait moves it on at once.
 */
public final class GameClock extends HeapObject {
    private static final String KEY = "dagor.clock";

    /** A real wait is made in slices no longer than this, between which the run can be stopped. */
    private static final long SLICE_NANOSECONDS = 20_000_000;

    /** 1 January 2026, 00:00 UTC. */
    private static final long FIXED_START_MILLISECONDS = 1_767_225_600_000L;

    private final World world;
    private boolean virtual;

    /** The virtual time, or else the latest reading of the real one. */
    private long latest;

    /** The date at which the virtual time was zero, in milliseconds. */
    private long origin;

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

    /** The time since the start of the run. Reading it is an effect, so never call this inside another effect. */
    public long nanoseconds() {
        if (!virtual) {
            moveTo(world.query(world::runningNanoseconds));
        }
        return latest;
    }

    /** The time as last read. This is no effect, so it suits time stamps that scripts seldom look at. */
    public long latestMilliseconds() {
        return TimeUnit.NANOSECONDS.toMillis(latest);
    }

    /** The date, in milliseconds since 1970. This too is an effect. */
    public long unixMilliseconds() {
        return virtual ? origin + latestMilliseconds() : world.query(world::unixMilliseconds);
    }

    public boolean isVirtual() {
        return virtual;
    }

    /** Makes the time virtual before a script has run. It then starts at a fixed date, since scripts take seeds from that. */
    public void startVirtual() {
        willChange();
        origin = FIXED_START_MILLISECONDS;
        virtual = true;
    }

    /**
     * Makes the time virtual from its last reading on. That is rounded to whole milliseconds and the date to whole
     * seconds, so that the differences which scripts measure are the same in every run.
     */
    public void makeVirtual() {
        if (!virtual) {
            long seconds = TimeUnit.MILLISECONDS.toSeconds(unixMilliseconds());
            moveTo(TimeUnit.MILLISECONDS.toNanos(latest == 0 ? 0 : latestMilliseconds() + 1));
            origin = TimeUnit.SECONDS.toMillis(seconds + 1) - latestMilliseconds();
            virtual = true;
        }
    }

    /** Waits until {@link #nanoseconds} has reached a time. */
    public void waitUntil(Vm vm, long time) {
        if (virtual) {
            moveTo(Math.max(latest, time));
        }
        while (latest < time) {
            vm.ticker().heartbeat();
            moveTo(world.query(() -> {
                LockSupport.parkNanos(Math.min(time - world.runningNanoseconds(), SLICE_NANOSECONDS));
                return world.runningNanoseconds();
            }));
        }
    }

    private void moveTo(long time) {
        willChange();
        latest = time;
    }

    /** The world, but with this clock in place of the real one. Quirrel's own modules are given this. */
    public World asWorld() {
        return new World() {
            @Override
            public Path workingFolder() {
                return world.workingFolder();
            }

            @Override
            public InputStream input() {
                return world.input();
            }

            @Override
            public long runningNanoseconds() {
                return virtual ? latest : world.runningNanoseconds();
            }

            @Override
            public long unixMilliseconds() {
                return virtual ? GameClock.this.unixMilliseconds() : world.unixMilliseconds();
            }

            @Override
            public Environment environment() {
                return world.environment();
            }

            @Override
            public <T> T effect(Supplier<T> action) {
                return world.effect(action);
            }

            @Override
            public <T> T query(Supplier<T> action) {
                return world.query(action);
            }
        };
    }

    @Override
    protected Runnable snapshot() {
        boolean wasVirtual = virtual;
        long oldLatest = latest;
        long oldOrigin = origin;
        return () -> {
            virtual = wasVirtual;
            latest = oldLatest;
            origin = oldOrigin;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        // It holds no values.
    }
}
