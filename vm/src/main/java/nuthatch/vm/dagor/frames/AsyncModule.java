package nuthatch.vm.dagor.frames;

import java.util.List;
import java.util.concurrent.TimeUnit;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.async.AsyncLibrary;

/** The module {@code async}: Quirrel's {@code Future}, and the engine's ways to wait. */
public final class AsyncModule {
    private final Host host;

    private AsyncModule(Host host) {
        this.host = host;
    }

    public static Object exports(Fiber fiber, Host host) {
        Table exports = AsyncLibrary.exports(fiber);
        for (Builtin function : new AsyncModule(host).functions()) {
            exports.put(function.key(), function.closure(fiber.vm().heap()));
        }
        return exports;
    }

    private List<Builtin> functions() {
        return List.of(
                Sqrat.raw(
                        "delay(seconds: number): instance",
                        2,
                        ".n",
                        "Gives a Future that is fulfilled with null after a time.",
                        this::delay),
                Sqrat.raw(
                        "nextFrame(): instance",
                        1,
                        ".",
                        "Gives a Future that is fulfilled with null in the next frame or, where no frames run, as soon"
                                + " as the other tasks have had their turn.",
                        this::nextFrame));
    }

    private int delay(NativeCall call) {
        int milliseconds = Math.max(0, (int) (call.number(2) * 1000.0));
        return call.returns(after(call.fiber(), TimeUnit.MILLISECONDS.toNanos(milliseconds)));
    }

    private int nextFrame(NativeCall call) {
        if (host.world().runsFrames() || MainLoop.of(call.vm(), host).usesFrames()) {
            return call.returns(after(call.fiber(), 0));
        }
        Instance future = AsyncLibrary.newFuture(call.fiber());
        AsyncLibrary.fulfil(call.fiber(), future);
        return call.returns(future);
    }

    private Instance after(Fiber fiber, long nanoseconds) {
        MainLoop loop = MainLoop.of(fiber.vm(), host);
        long notBefore = host.world().runsFrames() ? 0 : loop.clock.nanoseconds() + nanoseconds;
        Instance future = AsyncLibrary.newFuture(fiber);
        loop.delays.add(new Delays.Delay(future, loop.now() + nanoseconds, notBefore));
        return future;
    }
}
