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
