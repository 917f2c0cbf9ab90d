package nuthatch.vm.runtime;

import java.util.List;
import java.util.function.IntSupplier;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.bytecode.InstructionInfo;
import nuthatch.vm.runtime.DebugHook.Event;

/**
 * Tells a fiber's {@link DebugHook} what Quirrel would. There, whether a {@linkplain CallFlags run} of frames is heard is
 * decided as it starts or wakes, so a hook that a script sets begins with the next call from a native. Each run also has
 * its own last line, which its frames hand on to each other.
 */
final class HookEvents {
    /** The last line of a run that is not heard. It is the value that a new frame has. */
    private static final int UNHEARD = 0;

    private static final int NO_LINE = -1;

    private boolean insideHook;

    /** A script's frame has been pushed or replaced. */
    void entered(Fiber fiber) {
        CallFrame frame = fiber.frame();
        if (frame.tailCalls == 0) {
            frame.hookedLine = lineForCall(fiber, frame.flags, fiber.frames[fiber.depth - 1]);
        }
        frame.flags |= CallFlags.WATCHED;
        // The resuming of a generator is heard in any run.
        if (frame.hookedLine != UNHEARD || frame.generator != null) {
            tell(fiber, Event.CALL, frame.function.name(), () -> fiber.frame(0).reportedLine());
        }
    }

    /** To Quirrel, the call that only makes a generator has a frame that returns at once. */
    void madeGenerator(Fiber fiber, Closure closure, int flags) {
        if (lineForCall(fiber, flags, fiber.frame()) != UNHEARD) {
            FunctionHeader header = closure.prototype.header();
            int line = closure.prototype.code().info(0).reportedLine();
            tell(fiber, Event.CALL, header.source().name(), header.name(), () -> line);
            tell(fiber, Event.RETURN, header.source().name(), header.name(), () -> line);
        }
    }

    void woken(Fiber fiber) {
        if (isListening(fiber) || fiber.frame().hookedLine != UNHEARD) {
            for (int index = 1; index <= fiber.depth; index++) {
                fiber.frames[index].hookedLine = lineForRun(fiber);
            }
        }
    }

    void arriving(Fiber fiber) {
        CallFrame frame = fiber.frame();
        if (!isListening(fiber) || frame.hookedLine == UNHEARD) {
            return;
        }
        FunctionCode code = frame.closure().prototype.code();
        InstructionInfo info = code.info(frame.position);
        // At the end of any other container, Quirrel passes no such instruction.
        boolean skipped = code.instruction(frame.position) instanceof Branch.Resumed resumed
                && !(fiber.object(frame.base + resumed.container()) instanceof Generator);
        if (!skipped && frame.hookedLine != info.reportedLine()) {
            frame.hookedLine = info.reportedLine();
            if (info.hooked()) {
                tell(fiber, Event.LINE, frame.function.name(), info::reportedLine);
            }
        }
    }

    void caught(Fiber fiber) {
        if (fiber.frame().hookedLine != UNHEARD) {
            fiber.frame().hookedLine = NO_LINE;
        }
    }

    void returning(Fiber fiber) {
        CallFrame frame = fiber.frame();
        if (frame.hookedLine != UNHEARD) {
            // Quirrel has moved past a yield by the time it tells the hook.
            boolean yields = frame.generator != null && frame.generator.state() == Generator.State.SUSPENDED;
            tellOfReturn(fiber, yields ? frame.position + 1 : frame.position);
            if (!frame.has(CallFlags.ENTRY)) {
                fiber.frames[fiber.depth - 1].hookedLine = frame.hookedLine;
            }
        }
    }

    /** This is heard in any run, at the instruction after the one that has failed. */
    void unwinding(Fiber fiber) {
        tellOfReturn(fiber, fiber.frame().position + 1);
    }

    void failing(Fiber fiber, String error) {
        tell(fiber, Event.ERROR, error, () -> fiber.frame(0).reportedLine());
    }

    private int lineForCall(Fiber fiber, int flags, CallFrame caller) {
        return (flags & CallFlags.ENTRY) != 0 ? lineForRun(fiber) : caller.hookedLine;
    }

    private int lineForRun(Fiber fiber) {
        return isListening(fiber) ? NO_LINE : UNHEARD;
    }

    private boolean isListening(Fiber fiber) {
        return fiber.debugHook() != null && !insideHook;
    }

    private void tellOfReturn(Fiber fiber, int position) {
        List<InstructionInfo> infos = fiber.frame().closure().prototype.code().infos();
        int line = infos.get(Math.min(position, infos.size() - 1)).reportedLine();
        for (int call = fiber.frame().tailCalls; call >= 0; call--) {
            tell(fiber, Event.RETURN, fiber.frame().function.name(), () -> line);
        }
    }

    private void tell(Fiber fiber, Event event, String function, IntSupplier line) {
        tell(fiber, event, fiber.frame(0).sourceName(), function, line);
    }

    /** The line is asked for once the frame counts as interrupted. */
    private void tell(Fiber fiber, Event event, String source, String function, IntSupplier line) {
        DebugHook hook = fiber.debugHook();
        if (hook == null || insideHook) {
            return;
        }
        insideHook = true;
        try {
            Interpreter.interrupting(fiber, () -> hook.event(fiber, event, source, line.getAsInt(), function));
        } finally {
            insideHook = false;
        }
    }
}
