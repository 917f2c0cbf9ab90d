package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Runs instructions, and is Java's way into script code.
 *
 * <p>Each instruction is an object that executes and returns its successor. Calls, returns, generators, natives that
 * call back, and switches between fibers all happen inside that one loop, with all their state in the VM, so a script
 * can be checkpointed anywhere in them. Only the methods here nest another loop on the Java stack: they are for hosts,
 * metamethods and handlers. Where a script spends its time, {@link CompiledCode} runs many instructions in one round.
 */
public final class Interpreter {
    /** How a nested call treats an error that it does not catch itself. The error is thrown to Java in any case. */
    public enum OnError {
        /** The error handler hears of it. */
        REPORT(CallFlags.REPORTS),
        /** The error handler does not, until it arrives in the caller. */
        PASS_ON(0),
        /** The caller will deal with it, so a debugger counts it as caught. */
        HANDLE(CallFlags.CATCHES);

        private final int flags;

        OnError(int flags) {
            this.flags = flags;
        }
    }

    /** Makes the first move of a run, where errors are already looked after. */
    private interface Start {
        @Nullable
        Op begin();
    }

    private Interpreter() {}

    /** Calls a function or class above whatever the fiber is doing. The first argument is {@code this}. */
    public static Object invoke(Fiber fiber, OnError onError, Object callee, Object... arguments) {
        return invoke(fiber, onError.flags, callee, arguments);
    }

    static Object invoke(Fiber fiber, int flags, Object callee, Object... arguments) {
        fiber.willChange();
        int top = fiber.top;
        int slot = fiber.freeSlot();
        try {
            fiber.top = slot;
            fiber.push(callee);
            for (Object argument : arguments) {
                fiber.push(argument);
            }
            run(
                    fiber,
                    fiber.depth,
                    () -> CallProtocol.call(fiber, slot + 1, arguments.length, flags | CallFlags.NESTED));
            return fiber.get(slot);
        } finally {
            fiber.top = top;
        }
    }

    static Object invokeMetamethod(Fiber fiber, int flags, Object callee, Object... arguments) {
        fiber.metamethodLevels++;
        try {
            return invoke(fiber, flags, callee, arguments);
        } finally {
            fiber.metamethodLevels--;
        }
    }

    /**
     * Calls the value that lies below the given count of arguments on the stack. The result replaces the callee and
     * the arguments; if the fiber suspends instead, the value it suspends with is on top.
     */
    public static void call(Fiber fiber, int count, OnError onError) {
        run(
                fiber,
                fiber.depth,
                () -> CallProtocol.call(fiber, fiber.top - count, count, onError.flags | CallFlags.NESTED));
    }

    /**
     * Runs a host's program in the host's own frame of an idle fiber, as if it were a native. It can make resumable
     * calls, so it leaves nothing on the Java stack that a rewind could miss, and scripts see no frame of it.
     */
    public static void drive(Fiber fiber, NativeFunction program) {
        run(fiber, Unwinder.BELOW_HOST, () -> NativeCalls.finish(fiber, program.call(fiber.stack())));
    }

    /** Resumes a generator, and pushes what it yields or returns. */
    public static void resume(Fiber fiber, Generator generator, OnError onError) {
        fiber.stack().push(generator);
        run(
                fiber,
                fiber.depth,
                () -> CallProtocol.resume(fiber, generator, fiber.top, onError.flags | CallFlags.NESTED, Nil.NULL));
    }

    /**
     * Goes on with a suspended fiber, whose {@code suspend} then evaluates to the value or throws it. Leaves the stack
     * as {@link #call} does.
     */
    public static void wake(Fiber fiber, Object value, boolean thrown, OnError onError) {
        run(fiber, 0, () -> CallProtocol.wake(fiber, value, thrown, onError.flags));
    }

    /** Runs a handler or hook in place of the current instruction. */
    public static void interrupting(Fiber fiber, Runnable action) {
        int index = fiber.depth;
        int before = fiber.frames[index].flags & CallFlags.INTERRUPTED;
        int top = fiber.top;
        fiber.frames[index].flags |= CallFlags.INTERRUPTED;
        fiber.top = fiber.freeSlot();
        try {
            action.run();
        } finally {
            fiber.frames[index].flags = (fiber.frames[index].flags & ~CallFlags.INTERRUPTED) | before;
            fiber.top = top;
        }
    }

    /** Runs until the fiber is back at the depth of the floor, or suspends. */
    private static void run(Fiber home, int floor, Start start) {
        Vm vm = home.vm;
        Fiber outer = vm.running;
        boolean guest = home.parent == null && !home.equals(vm.mainFiber());
        if (guest) {
            home.activate(false);
        }
        home.willChange();
        vm.running = home;
        vm.memoryReserve.prepare();
        vm.loops++;
        try {
            for (Start next = start; next != null; ) {
                next = runUntilRewound(home, floor, next);
            }
        } catch (RuntimeException | Error leaving) {
            vm.backtraces().abandoning(vm.running, leaving);
            Unwinder.abandon(home, floor);
            throw leaving;
        } finally {
            vm.loops--;
            if (guest) {
                home.deactivate();
            }
            outer.willChange();
            vm.running = outer;
        }
    }

    /** Gives the way to go on after a {@link Rewind}, or null at the end of the run. */
    private static @Nullable Start runUntilRewound(Fiber home, int floor, Start start) {
        Vm vm = home.vm;
        try {
            for (ScriptError error = attempt(vm, start); error != null; ) {
                Op handler = Unwinder.unwind(home, floor, error);
                error = attempt(vm, () -> handler);
            }
            return null;
        } catch (Rewind rewind) {
            if (vm.loops > 1) {
                throw rewind;
            }
            vm.switchTarget = null;
            rewind.move.run();
            // A debug hook hears of calls only while the alarm keeps ringing.
            vm.ticker().interrupt();
            return () -> {
                rewind.afterwards.run();
                return vm.running.frame().op();
            };
        }
    }

    private static @Nullable ScriptError attempt(Vm vm, Start start) {
        try {
            execute(vm, start.begin());
            ScriptError raised = vm.raised;
            vm.raised = null;
            return raised;
        } catch (ScriptError error) {
            return error;
        } catch (OutOfMemoryError full) {
            return vm.memoryReserve.spend();
        } catch (StackOverflowError deep) {
            return new ScriptError("Native stack overflow");
        }
    }

    private static void execute(Vm vm, @Nullable Op first) {
        Op op = first;
        do {
            Fiber fiber = vm.running;
            while (op != null) {
                op = op.execute(fiber, op.a, op.b, op.c);
            }
            op = vm.switchTarget;
            vm.switchTarget = null;
        } while (op != null);
    }
}
