package nuthatch.vm.runtime;

import java.util.function.BooleanSupplier;
import nuthatch.vm.bytecode.FunctionHeader;
import org.jspecify.annotations.Nullable;

/**
 * Takes an error from its throw to a {@code catch}. The debugger hears of it first, once. The script's error handler
 * keeps Quirrel's timing: it is asked anew for each run of script frames that the error reaches.
 */
public final class Unwinder {
    /** The floor of a run in which the host's own frame takes part. */
    static final int BELOW_HOST = -1;

    private Unwinder() {}

    /** Gives the instruction that deals with the error, or throws it if none does above the floor. */
    static Op unwind(Fiber home, int floor, ScriptError error) {
        Vm vm = home.vm;
        if (error.raise() && vm.debugging().isAttached()) {
            tellDebugger(vm.running, error);
        }
        while (true) {
            Fiber fiber = vm.running;
            fiber.setLastError(error.value());
            vm.backtraces().unwinding(fiber, error);
            boolean recovers = fiber.frame().recovery != null;
            if (fiber.equals(home) && (fiber.depth == floor || (fiber.depth == 0 && !recovers))) {
                throw error;
            } else if (recovers) {
                return NativeCalls.recover(error);
            } else if (fiber.depth == 0) {
                fiber.top = fiber.frame().position;
                fiber.deactivate();
            } else if (fiber.frame().function instanceof Closure) {
                Op handler = unwindRun(fiber, error);
                if (handler != null) {
                    vm.memoryReserve.recover(fiber);
                    return handler;
                }
            } else {
                fiber.popFrame();
            }
        }
    }

    /** Drops every frame above the floor without running anything. */
    static void abandon(Fiber home, int floor) {
        home.vm.switchTarget = null;
        for (Fiber fiber = home.vm.running; !fiber.equals(home); fiber = fiber.deactivate()) {
            while (fiber.depth > 0) {
                home.vm.debugging().abandoning(fiber);
                fiber.popFrame();
            }
            fiber.top = fiber.frame().position;
        }
        while (home.depth > Math.max(floor, 0)) {
            home.vm.debugging().abandoning(home);
            home.popFrame();
        }
        if (floor == BELOW_HOST) {
            home.frame().recovery = null;
        }
    }

    /**
     * Tells the debugger of a failure that a native passes on without throwing it. If it is thrown later, the debugger
     * does not hear of it again.
     */
    public static void announce(Fiber fiber, ScriptError error, BooleanSupplier caught) {
        if (error.raise() && fiber.vm.debugging().isAttached()) {
            fiber.vm.debugging().thrown(fiber, error, caught.getAsBoolean());
        }
    }

    /** Calls the fiber's error handler, if it has one. The trace is for errors whose frames are gone; else null. */
    public static void report(Fiber fiber, Object error, Object trace) {
        fiber.vm.debugging().reporting(fiber, error, trace);
        Object handler = Values.plain(fiber.errorHandler());
        if (handler instanceof Nil) {
            return;
        }
        Object[] arguments =
                takesTrace(handler) ? new Object[] {Nil.NULL, error, trace} : new Object[] {Nil.NULL, error};
        boolean wasEmergency = fiber.setEmergency(true);
        try {
            Interpreter.interrupting(fiber, () -> Interpreter.invoke(fiber, CallFlags.CATCHES, handler, arguments));
        } catch (ScriptError failure) {
            // A handler's own error must not replace the one that it was told of.
            fiber.setLastError(error);
        } finally {
            fiber.setEmergency(wasEmergency);
        }
    }

    private static boolean takesTrace(Object handler) {
        if (handler instanceof Closure closure) {
            FunctionHeader header = closure.prototype.header();
            return header.rest() != null || header.parameters().size() >= 2;
        }
        return handler instanceof NativeClosure function
                && (function.signature().count() >= 3 || function.signature().count() <= -2);
    }

    /** Unwinds script frames up to a catch clause, or through the frame by which they were entered. */
    private static @Nullable Op unwindRun(Fiber fiber, ScriptError error) {
        Object thrown = error.value();
        Scheduler scheduler = fiber.vm.scheduler();
        if (scheduler != null) {
            scheduler.unwinding(fiber, error);
        }
        if (!Values.isNull(thrown) && (fiber.vm.reportsCaughtErrors() || isToBeReported(fiber, thrown))) {
            if (!Values.isNull(fiber.errorHandler())) {
                error.markReported();
            } else if (!fiber.vm.reportsCaughtErrors()) {
                fiber.vm.backtraces().addUnhandled(error);
            }
            report(fiber, thrown, Nil.NULL);
        }
        while (true) {
            CallFrame frame = fiber.frame();
            CatchClause clause = CatchClause.find(frame.catches, thrown);
            if (clause != null) {
                frame.catches = clause.outer();
                fiber.closeCells(frame.base + clause.register());
                fiber.set(frame.base + clause.register(), thrown);
                frame.position = clause.position();
                if (frame.has(CallFlags.WATCHED)) {
                    fiber.vm.debugging().caught(fiber);
                }
                return frame.op();
            }
            if (frame.has(CallFlags.WATCHED)) {
                fiber.vm.debugging().unwinding(fiber);
            }
            fiber.popFrame();
            if (frame.has(CallFlags.ENTRY)) {
                return null;
            }
        }
    }

    private static boolean isToBeReported(Fiber fiber, Object thrown) {
        boolean inRun = true;
        for (int index = fiber.depth; index > 0; index--) {
            CallFrame frame = fiber.frames[index];
            if (CatchClause.find(frame.catches, thrown) != null
                    || (inRun && frame.has(CallFlags.ENTRY) && !frame.has(CallFlags.REPORTS))) {
                return false;
            }
            inRun &= !frame.has(CallFlags.ENTRY);
        }
        return true;
    }

    private static void tellDebugger(Fiber thrower, ScriptError error) {
        Object thrown = error.value();
        for (Fiber fiber = thrower; fiber != null; fiber = fiber.parent) {
            for (int index = fiber.depth; index >= 0; index--) {
                CallFrame frame = fiber.frames[index];
                boolean caughtByClause = CatchClause.find(frame.catches, thrown) != null;
                boolean recovered =
                        frame.recovery != null && frame.recovery.catches(new FrameView.Active(fiber, index), error);
                // A thrown null is how `_get` says "no such slot", and how a callback tells `map` to skip an element.
                boolean takesSignals =
                        frame.has(CallFlags.NULL_IS_ABSENCE) || (recovered && index > 0 && fiber.equals(thrower));
                if (!caughtByClause && takesSignals && Values.isNull(thrown)) {
                    return;
                } else if (caughtByClause || recovered || frame.has(CallFlags.CATCHES)) {
                    thrower.vm.debugging().thrown(thrower, error, true);
                    return;
                }
            }
        }
        thrower.vm.debugging().thrown(thrower, error, false);
    }
}
