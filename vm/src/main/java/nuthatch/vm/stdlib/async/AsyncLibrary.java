package nuthatch.vm.stdlib.async;

import java.util.List;
import java.util.Objects;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.NativeFunction;
import nuthatch.vm.runtime.Scheduler;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The {@code async} module and the scheduler behind {@code async} functions. A VM that uses neither has no loop. */
public final class AsyncLibrary {
    private static final String LOOP_KEY = "async.loop";

    private AsyncLibrary() {}

    /** Gives a VM its scheduler. */
    public static void install(Vm vm) {
        vm.setScheduler(new Scheduler() {
            @Override
            public Object launch(Fiber fiber, Generator body) {
                return loop(fiber).launch(fiber, body).instance();
            }

            @Override
            public void unwinding(Fiber fiber, ScriptError error) {
                if (error.trace() == null && existingLoop(vm) != null && Task.isFailing(fiber, error)) {
                    error.setTrace(Trace.capture(fiber));
                }
            }
        });
    }

    public static Table exports(Fiber fiber) {
        Table exports = new Table(fiber.vm().heap());
        exports.put("Future", loop(fiber).futureClass());
        return exports;
    }

    /** Whether a {@linkplain #runRound round} would do anything. */
    public static boolean hasWork(Vm vm) {
        EventLoop loop = existingLoop(vm);
        return loop != null && loop.hasWork();
    }

    /** Gives the tasks that can go on their turns, resumably and up to a limit, and continues. */
    public static int runRound(NativeCall call, NativeFunction then) {
        EventLoop loop = loop(call.fiber());
        return new EventLoopRound(loop, loop.faultCount(), then).proceed(call, 0);
    }

    /** Whether a fault has gone unhandled. */
    public static boolean hasFailed(Vm vm) {
        EventLoop loop = existingLoop(vm);
        return loop != null && loop.hasFailed();
    }

    /** A pending future, for a native to return. */
    public static Instance newFuture(Fiber fiber) {
        return loop(fiber).newFuture(fiber, List.of()).instance();
    }

    /** Has such a future fulfilled with null, after all that is waiting for a turn now. */
    public static void fulfil(Fiber fiber, Instance future) {
        loop(fiber).schedule(new Fulfilment(Objects.requireNonNull(Future.of(future))), null);
    }

    public static boolean isFuture(Object value) {
        return Future.of(value) != null;
    }

    /** Fulfils a future of {@link #newFuture} at once, unless a script has settled it. */
    public static void resolve(Fiber fiber, Object future, Object value) {
        settle(fiber, future, new FutureResult.Fulfilled(value));
    }

    /** Faults such a future. */
    public static void reject(Fiber fiber, Object future, ScriptError error) {
        settle(fiber, future, FutureResult.Fault.of(error));
    }

    private static void settle(Fiber fiber, Object instance, FutureResult outcome) {
        Future future = Objects.requireNonNull(Future.of(instance));
        if (future.outcome() == null) {
            loop(fiber).settle(future, outcome);
        }
    }

    /**
     * The value of a future, or null while it is pending. From now on, its fault counts as handled.
     *
     * @throws ScriptError if it has faulted
     */
    public static @Nullable Object poll(Object instance) {
        Future future = Objects.requireNonNull(Future.of(instance));
        future.acknowledge();
        if (future.outcome() instanceof FutureResult.Fault fault) {
            throw fault.toError();
        }
        return future.outcome() == null ? null : future.outcome().value();
    }

    /** Faults the tasks whose frames have been dropped, so that nothing waits for them for ever. */
    public static void recover(Vm vm, String reason) {
        EventLoop loop = existingLoop(vm);
        if (loop != null) {
            loop.failAbandoned(reason);
        }
    }

    /** The calls of async functions that have not ended, oldest first. Asking changes nothing. */
    public static List<Generator> pendingTasks(Vm vm) {
        EventLoop loop = existingLoop(vm);
        return loop == null ? List.of() : loop.pendingTasks();
    }

    static EventLoop loop(Fiber fiber) {
        EventLoop loop = existingLoop(fiber.vm());
        if (loop == null) {
            loop = new EventLoop(fiber.vm(), FutureClass.create(fiber));
            fiber.vm().internals().put(LOOP_KEY, loop);
            fiber.vm().collector().setCleanup(loop, loop::close);
        }
        return loop;
    }

    private static @Nullable EventLoop existingLoop(Vm vm) {
        return (EventLoop) vm.internals().getRaw(LOOP_KEY);
    }
}
