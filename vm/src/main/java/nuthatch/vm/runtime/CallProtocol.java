package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.Objects;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * Starts and ends calls. A callee lies in the slot below the given base, with {@code this} and the arguments above it,
 * and its result replaces it. Each method gives the instruction to run next, or null to leave the interpreter's loop.
 */
final class CallProtocol {
    private CallProtocol() {}

    /** The count includes {@code this}. */
    static @Nullable Op call(Fiber fiber, int base, int count, int flags) {
        Object callee = fiber.object(base - 1);
        if (callee instanceof Closure closure) {
            return callClosure(fiber, closure, base, count, flags);
        } else if (callee instanceof NativeClosure function) {
            return NativeCalls.call(fiber, function, base, count, flags);
        } else if (callee instanceof ScriptClass type) {
            return construct(fiber, type, base, count, flags);
        }
        Object metamethod = callee == null || (flags & CallFlags.ENTRY) != 0 ? null : Metamethod.CALL.of(callee);
        if (metamethod == null) {
            throw new ScriptError("attempt to call '" + fiber.typeAt(base - 1).scriptName() + "'");
        }
        Object[] arguments = new Object[count + 1];
        Arrays.setAll(arguments, index -> fiber.get(base - 1 + index));
        fiber.set(base - 1, Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, metamethod, arguments));
        return returned(fiber, base, flags);
    }

    /** Pushes the frame of a closure whose arguments are just what it needs. */
    static Op enter(Fiber fiber, Closure closure, int base, int flags) {
        Prototype prototype = closure.prototype;
        fiber.pushFrame(closure, base, prototype.registerCount, flags);
        return fiber.ticker.enter(fiber, prototype.ops[0]);
    }

    private static @Nullable Op callClosure(Fiber fiber, Closure closure, int base, int count, int flags) {
        if (count != closure.plainCount) {
            try {
                Arguments.prepare(fiber, closure, base, count);
            } catch (ScriptError error) {
                if (fiber.depth == 0 && (flags & CallFlags.CATCHES) == 0) {
                    // No script frame will ever see this error, so Quirrel reports it here.
                    Unwinder.report(fiber, error.value(), Nil.NULL);
                }
                throw error;
            }
            if (isGenerator(closure)) {
                startGenerator(fiber, closure, base, flags);
                return returned(fiber, base, flags);
            }
        }
        return enter(fiber, closure, base, flags & ~CallFlags.DISCARDED);
    }

    static boolean isGenerator(Closure closure) {
        return closure.plainCount < 0 && closure.prototype.header().has(FunctionHeader.Trait.GENERATOR);
    }

    private static void startGenerator(Fiber fiber, Closure closure, int base, int flags) {
        Generator generator = new Generator(closure, fiber, base);
        fiber.vm.debugging().hooks.madeGenerator(fiber, closure, flags);
        Object result = generator;
        if (closure.prototype.header().has(FunctionHeader.Trait.ASYNC)) {
            Scheduler scheduler = fiber.vm.scheduler();
            if (scheduler == null) {
                throw new ScriptError("async runtime is not bound to this VM");
            }
            result = scheduler.launch(fiber, generator);
        }
        if ((flags & CallFlags.CONSTRUCTOR) == 0) {
            fiber.set(base - 1, result);
        }
    }

    private static @Nullable Op construct(Fiber fiber, ScriptClass type, int base, int count, int flags) {
        // A call through acall may have no this, and so no slot for it yet.
        fiber.reserve(base + 1);
        Type builtin = type.builtinType();
        if (builtin != null) {
            if (!(type.constructor() instanceof NativeClosure conversion)) {
                throw new ScriptError("built-in type '" + builtin.scriptName() + "' has no constructor");
            }
            fiber.set(base, Nil.NULL);
            return NativeCalls.call(fiber, conversion, base, count, flags);
        }
        Instance instance = type.instantiate(fiber);
        Object constructor = Values.plain(Objects.requireNonNullElse(type.constructor(), Nil.NULL));
        fiber.setObject(base - 1, instance, 0);
        fiber.setObject(base, instance, 0);
        if (constructor instanceof Closure closure) {
            return callClosure(fiber, closure, base, count, flags | CallFlags.CONSTRUCTOR);
        } else if (constructor instanceof NativeClosure function) {
            return NativeCalls.call(fiber, function, base, count, flags | CallFlags.CONSTRUCTOR | CallFlags.DISCARDED);
        } else if ((flags & CallFlags.ENTRY) == 0 && !(constructor instanceof Nil)) {
            throw new ScriptError("invalid constructor type " + Values.typeName(constructor));
        } else if ((flags & CallFlags.ENTRY) == 0 && count > 1) {
            throw new ScriptError("cannot call default constructor with arguments");
        }
        return returned(fiber, base, flags);
    }

    /** Replaces the current frame by a call of a closure that is not a generator. */
    static Op tailCall(Fiber fiber, Closure closure, int argumentBase, int count) {
        if (count != closure.plainCount) {
            Arguments.prepare(fiber, closure, argumentBase, count);
        }
        Prototype prototype = closure.prototype;
        CallFrame frame = fiber.frame();
        fiber.reserve(frame.base + prototype.registerCount);
        if (frame.has(CallFlags.WATCHED)) {
            fiber.vm.debugging().replacing(fiber);
        }
        fiber.closeCells(frame.base);
        for (int register = 0, end = prototype.header().parameterRegisters(); register < end; register++) {
            fiber.copy(argumentBase + register, frame.base + register);
        }
        if (frame.function instanceof NativeClosure && !frame.has(CallFlags.ENTRY)) {
            fiber.nativeLevels--;
        }
        return replace(fiber, closure);
    }

    /** Whether a tail call from a script's frame needs only its arguments moved, and {@link #replace}. */
    static boolean replacesPlainly(Fiber fiber, Closure closure) {
        return !fiber.frame().has(CallFlags.WATCHED | CallFlags.GENERATOR)
                && fiber.highestOpenSlot < fiber.base
                && fiber.hasRoom(fiber.base + closure.prototype.registerCount);
    }

    /** Starts a closure in the current frame, which has its arguments. */
    static Op replace(Fiber fiber, Closure closure) {
        CallFrame frame = fiber.frame();
        if (frame.function != closure) {
            frame.function = closure;
        }
        frame.flags &= ~CallFlags.HAS_ORIGIN;
        frame.position = 0;
        return fiber.ticker.enter(fiber, closure.prototype.ops[0]);
    }

    /** The same for the closure that is running, unless it is another or an alarm would ring. Says whether it has. */
    static boolean reenter(Fiber fiber, Object closure) {
        CallFrame frame = fiber.frame();
        if (frame.function != closure || !fiber.ticker.tickUnlessAlarm()) {
            return false;
        }
        frame.flags &= ~CallFlags.HAS_ORIGIN;
        frame.position = 0;
        frame.entered = fiber.ticker.now;
        return true;
    }

    static Op resume(Fiber fiber, Generator generator, int base, int flags, Object sent) {
        return fiber.ticker.enter(fiber, generator.resume(fiber, base, flags, sent));
    }

    /** Goes on with a suspended fiber that is now the running one. */
    static Op wake(Fiber fiber, Object value, boolean thrown, int flags) {
        CallFrame entry = fiber.frames[1];
        entry.flags = (entry.flags & ~(CallFlags.REPORTS | CallFlags.CATCHES)) | flags;
        Op next = fiber.wake(value);
        fiber.vm.debugging().hooks.woken(fiber);
        if (thrown) {
            throw new ScriptError(value);
        }
        return next;
    }

    /** Ends the current script frame with the value in a slot. */
    static @Nullable Op leave(Fiber fiber, int resultSlot) {
        if (fiber.frame().has(CallFlags.WATCHED)) {
            fiber.vm.debugging().returning(fiber, resultSlot);
        }
        CallFrame frame = fiber.frame();
        if (!frame.has(CallFlags.CONSTRUCTOR)) {
            fiber.copy(resultSlot, frame.base - 1);
        }
        fiber.popFrame();
        return frame.has(CallFlags.ENTRY) ? returned(fiber, frame.base, frame.flags) : Op.RETURNED;
    }

    /** Goes on in the caller, whose frame is current again and has the result below the base of the call. */
    static @Nullable Op returned(Fiber fiber, int base, int flags) {
        if ((flags & CallFlags.ENTRY) == 0) {
            return fiber.frame().op().next;
        }
        fiber.top = base;
        // A handler that was called from a thread's bottom frame returns to Java, not to the parent.
        if (fiber.depth == 0 && fiber.switchesBack && !fiber.frame().has(CallFlags.INTERRUPTED)) {
            return switchBack(fiber);
        }
        return (flags & CallFlags.RESUMABLE) != 0 && fiber.frame().continuation != null ? NativeCalls.CONTINUE : null;
    }

    /** Moves the value on top of a fiber to the native that is waiting for it in its parent. */
    static @Nullable Op switchBack(Fiber fiber) {
        int slot = --fiber.top;
        Fiber parent = fiber.deactivate();
        parent.reserve(parent.top + 1);
        parent.set(parent.top++, fiber.tags[slot], fiber.payloads[slot], fiber.references[slot]);
        fiber.vm.switchTarget = NativeCalls.CONTINUE;
        return null;
    }
}
