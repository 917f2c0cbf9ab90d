package nuthatch.vm.dagor.frames;

import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code nuthatch.frames}, with which a test runs frames itself. The engine has no such module. */
public final class FramesModule {
    private final MainLoop loop;

    private FramesModule(MainLoop loop) {
        this.loop = loop;
    }

    public static Object exports(Fiber fiber, Host host) {
        return Builtin.table(fiber.vm().heap(), new FramesModule(MainLoop.of(fiber.vm(), host)).functions());
    }

    private List<Builtin> functions() {
        return List.of(
                new Builtin(
                        "advance_frames([count: int]): null",
                        "Runs one frame, or so many: deferred calls, timers, async tasks, events and frp updates. From"
                                + " then on time is virtual.",
                        call -> advance(call, call.top() > 1 ? call.integer(2) : 1)),
                new Builtin(
                        "advance_time(seconds: number): null",
                        "Runs the frames of so many seconds, at 60 a second.",
                        call -> advance(call, MainLoop.framesIn(call.number(2)))),
                new Builtin(
                        "get_frame_number(): int",
                        "Gives the number of the frame that is running or has run last, or 0 before the first.",
                        call -> call.returnsInteger(loop.frame())));
    }

    private int advance(NativeCall call, long count) {
        if (count < 0) {
            throw new ScriptError("time cannot go backwards");
        } else if (count > MainLoop.MOST_FRAMES - loop.frame()) {
            throw new ScriptError("a run cannot have more than " + MainLoop.MOST_FRAMES + " frames");
        }
        return loop.runFrames(count).run(call, done -> 0);
    }
}
