package nuthatch.vm.stdlib.async;

import java.util.List;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Generator;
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

    /**
     * Runs tasks, resumably, until none can go on. Then it pushes whether they have failed, by a fault that went
     * unhandled or by not coming to an end, and continues.
     */
    public static int drain(NativeCall call, NativeFunction then) {
        EventLoop loop = existingLoop(call.vm());
        if (loop == null) {
            call.push(false);
            return then.call(call);
        }
        return new Drain(loop, then).start(call);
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
            fiber.vm().collector().setReleaseHook(loop, loop::close);
        }
        return loop;
    }

    private static @Nullable EventLoop existingLoop(Vm vm) {
        return (EventLoop) vm.internals().getRaw(LOOP_KEY);
    }
}
