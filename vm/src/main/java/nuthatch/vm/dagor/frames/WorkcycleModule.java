package nuthatch.vm.dagor.frames;

import java.util.List;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.workcycle}. Its functions are called only in frames. */
public final class WorkcycleModule {
    private enum Kind {
        ONCE,
        ONCE_REPLACING,
        REPEATING
    }

    private final MainLoop loop;

    private WorkcycleModule(MainLoop loop) {
        this.loop = loop;
    }

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), new WorkcycleModule(MainLoop.of(fiber.vm(), host)).functions());
    }

    private List<Builtin> functions() {
        return List.of(
                new Builtin("defer(fn: function): null", "Calls a function in the next frame.", call -> {
                    loop.deferred.add(deferrable(call));
                    return 0;
                }),
                new Builtin(
                        "deferOnce(fn: function): null",
                        "Calls a function in the next frame, unless it is waiting for that already.",
                        call -> {
                            if (!loop.deferred.contains(deferrable(call))) {
                                loop.deferred.add(call.get(2));
                            }
                            return 0;
                        }),
                new Builtin(
                        "setTimeout(time_in_seconds: number, func: function, [id: any]): any",
                        "Calls a function once, after a time. Gives the timer's id, which is the function unless you"
                                + " give one, and throws if a timer has that id.",
                        call -> set(call, Kind.ONCE)),
                new Builtin(
                        "resetTimeout(time_in_seconds: number, func: function, [id: any]): any",
                        "As setTimeout, but replaces a timer that has the same id.",
                        call -> set(call, Kind.ONCE_REPLACING)),
                new Builtin(
                        "setInterval(period_in_seconds: number, func: function, [id: any]): any",
                        "As setTimeout, but calls the function again after each period, until the timer is cleared.",
                        call -> set(call, Kind.REPEATING)),
                Sqrat.function("clearTimer(id)", "Cancels the timer with this id, if there is one.", call -> {
                    loop.timers.remove(call.get(2));
                    return 0;
                }),
                Sqrat.function(
                        "hasTimer(id): bool",
                        "Tells whether a timer with this id has yet to fire.",
                        call -> call.returns(loop.timers.contains(call.get(2)))),
                Sqrat.function("sleep(milliseconds: int)", "Holds everything still for a time.", call -> {
                    long length = TimeUnit.MILLISECONDS.toNanos(Math.min(call.integer(2), Integer.MAX_VALUE));
                    loop.clock.waitUntil(call.vm(), loop.clock.nanoseconds() + length);
                    return 0;
                }));
    }

    private static Object deferrable(NativeCall call) {
        if (((Callable) call.plain(2)).parameterCount() > 1) {
            throw new ScriptError("Deferred function must not require arguments");
        }
        return call.get(2);
    }

    private int set(NativeCall call, Kind kind) {
        Object id = call.get(call.top() > 3 ? 4 : 3);
        if (Values.isNull(id)) {
            throw new ScriptError("Cannot use null as timer id");
        } else if (kind != Kind.ONCE_REPLACING && loop.timers.contains(id)) {
            throw new ScriptError("Duplicate timer id");
        }
        long frames = Math.max(0, MainLoop.framesIn(call.number(2)));
        // An interval of no length fires only once, as in the engine.
        loop.timers.put(id, new Timers.Timer(call.get(3), loop.frame() + frames, kind == Kind.REPEATING ? frames : 0));
        return call.returns(id);
    }
}
