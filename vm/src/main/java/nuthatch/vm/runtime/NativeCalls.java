package nuthatch.vm.runtime;

import java.util.Objects;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Runs natives and their continuations. A native's frame has no instructions, so its position holds a stack top. */
final class NativeCalls {
    /** Goes on with the current native frame, whose call has returned. */
    static final Op CONTINUE = new Op() {
        @Override
        @Nullable
        Op execute(Fiber fiber, int a, int b, int c) {
            CallFrame frame = fiber.frame();
            NativeFunction continuation = Objects.requireNonNull(frame.continuation);
            if (frame.recovery != null) {
                frame.recovery = null;
            }
            fiber.ticker.heartbeat();
            int outcome = continuation.call(fiber.stack());
            return outcome == NativeCall.TRANSFERRED ? fiber.stack().takeTransfer() : finish(fiber, outcome);
        }
    };

    private NativeCalls() {}

    static @Nullable Op call(Fiber fiber, NativeClosure function, int base, int count, int flags) {
        Arguments.check(fiber, function.signature(), base, count);
        for (Instrument instrument : fiber.vm.instruments) {
            Instrument.Callback callback = instrument.callbackForNative(function.name());
            if (callback != null) {
                callback.pass(fiber, fiber.frame().position, fiber.frame().position);
            }
        }
        int free = function.freeVariableCount();
        fiber.reserve(base + count + free + 1);
        fiber.pushNativeFrame(function, base, count, flags);
        for (int index = 0; index < free; index++) {
            fiber.push(function.freeVariable(index));
        }
        WeakRef environment = function.environment();
        if (environment != null) {
            fiber.set(base, environment.get());
        }
        return finish(fiber, function.body.call(fiber.stack()));
    }

    /**
     * The same for compiled code, which has checked the arguments and told the instruments. The native has neither free
     * variables nor a bound {@code this}, and the VM no memory limit.
     */
    static @Nullable Op callChecked(Fiber fiber, NativeClosure function, int base, int count, int flags) {
        fiber.pushNativeFrame(function, base, count, flags);
        int outcome = function.body.call(fiber.stack());
        if (outcome < 0 || fiber.frame().continuation != null) {
            return finish(fiber, outcome);
        }
        tellOfEnd(fiber);
        takeResult(fiber, outcome);
        fiber.popEntryFrame();
        checkResult(fiber, function.signature(), base - 1, flags == CallFlags.DISCARDED);
        return Op.RETURNED;
    }

    /** Goes on with the current native frame, whose call has failed. */
    static Op recover(ScriptError error) {
        return new Op() {
            @Override
            @Nullable
            Op execute(Fiber fiber, int a, int b, int c) {
                CallFrame frame = fiber.frame();
                ErrorContinuation recovery = Objects.requireNonNull(frame.recovery);
                frame.recovery = null;
                fiber.top = frame.position;
                return finish(fiber, recovery.recover(fiber.stack(), error));
            }
        };
    }

    /** Acts on what the current native has returned. */
    static @Nullable Op finish(Fiber fiber, int outcome) {
        if (outcome == NativeCall.TRANSFERRED) {
            return fiber.stack().takeTransfer();
        } else if (outcome < 0 && outcome != NativeCall.SUSPENDS) {
            // That is how a host's native fails.
            throw new ScriptError(fiber.lastError());
        } else if (fiber.depth == 0) {
            return null;
        }
        tellOfEnd(fiber);
        CallFrame frame = fiber.frame();
        NativeSignature signature = ((NativeClosure) frame.function).signature();
        int resultSlot = frame.base - 1;
        if (!frame.has(CallFlags.CONSTRUCTOR)) {
            takeResult(fiber, outcome);
        }
        if (fiber.vm.budget().memory.isSet()) {
            fiber.vm.budget().memory.afterNative(fiber, resultSlot);
        }
        fiber.popFrame();
        checkResult(fiber, signature, resultSlot, frame.has(CallFlags.DISCARDED | CallFlags.ENTRY));
        if (outcome == NativeCall.SUSPENDS) {
            fiber.suspend(resultSlot);
            fiber.reserve(fiber.top + 1);
            fiber.copy(resultSlot, fiber.top++);
            return fiber.switchesBack ? CallProtocol.switchBack(fiber) : null;
        }
        return CallProtocol.returned(fiber, frame.base, frame.flags);
    }

    private static void tellOfEnd(Fiber fiber) {
        for (Instrument instrument : fiber.vm.instruments) {
            instrument.afterNative(fiber);
        }
    }

    private static void takeResult(Fiber fiber, int outcome) {
        if (outcome == 0 || fiber.top == fiber.base) {
            fiber.tags[fiber.base - 1] = Tag.NULL;
        } else {
            fiber.copy(fiber.top - 1, fiber.base - 1);
        }
    }

    private static void checkResult(Fiber fiber, NativeSignature signature, int slot, boolean discarded) {
        Declaration declaration = signature.declaration();
        if (declaration == null) {
            return;
        }
        TypeMask expected = declaration.result();
        if (discarded && declaration.nodiscard() && !fiber.vm.version().has(VersionDifference.DISCARDING_ONLY_WARNS)) {
            throw new ScriptError(
                    "Discarding return value of function '" + declaration.name() + "' with 'nodiscard' attribute");
        } else if (!discarded && !expected.isAny() && !expected.allows(fiber.typeAt(slot))) {
            throw new ScriptError("Function '" + declaration.name() + "' returned invalid type '"
                    + fiber.typeAt(slot).scriptName() + "', expected '" + expected + "'");
        }
    }
}
