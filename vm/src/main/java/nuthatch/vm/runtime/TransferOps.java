package nuthatch.vm.runtime;

import java.util.Objects;
import java.util.Set;
import nuthatch.vm.bytecode.Transfer.Call.Option;
import org.jspecify.annotations.Nullable;

/** The ops that call, return, yield and throw. */
final class TransferOps {
    private TransferOps() {}

    /** Puts a function in one register and the caller's own {@code this} in the next, ready for a call. */
    static final class PrepareCall extends Op {

        PrepareCall(int callee, int source) {
            super(callee, source);
        }

        @Override
        Op execute(Fiber fiber, int callee, int source, int c) {
            int base = fiber.base;
            if (source != callee) {
                fiber.copy(base + source, base + callee);
            }
            fiber.copy(base, base + callee + 1);
            return next;
        }
    }

    /** Calls a register with the given count of registers after it, {@code this} included. The result replaces it. */
    static final class Call extends Op {
        private final boolean nullSafe;
        private final int flags;

        Call(int callee, int count, Set<Option> options) {
            super(callee, count, options.contains(Option.TAIL) ? 1 : 0);

            nullSafe = options.contains(Option.NULL_SAFE);
            flags = flagsOf(options);
        }

        static int flagsOf(Set<Option> options) {
            return options.contains(Option.DISCARDED) ? CallFlags.DISCARDED : CallFlags.PLAIN;
        }

        @Override
        @Nullable
        Op execute(Fiber fiber, int callee, int count, int tail) {
            int slot = fiber.base + callee;
            if (tail == 0 && fiber.object(slot) instanceof Closure closure && closure.plainCount == count) {
                fiber.at(this);
                return CallProtocol.enter(fiber, closure, slot + 1, CallFlags.PLAIN);
            }
            return decline(fiber);
        }

        @Override
        @Nullable
        Op general(Fiber fiber, int callee, int count, int tail) {
            int slot = fiber.base + callee;
            if (tail != 0 && fiber.object(slot) instanceof Closure closure && canReplace(fiber.frame(), closure)) {
                return CallProtocol.tailCall(fiber, closure, slot + 1, count);
            }
            return nullSafe && fiber.kind(slot) == Tag.NULL ? next : CallProtocol.call(fiber, slot + 1, count, flags);
        }

        private static boolean canReplace(CallFrame frame, Closure closure) {
            return !frame.has(CallFlags.GENERATOR) && !CallProtocol.isGenerator(closure);
        }
    }

    static final class Return extends Op {

        Return(int source) {
            super(source);
        }

        @Override
        @Nullable
        Op execute(Fiber fiber, int source, int b, int c) {
            int base = fiber.base;
            if (!fiber.returnsPlainly()) {
                return decline(fiber);
            }
            fiber.copy(base + source, base - 1);
            fiber.popPlainFrame();
            return fiber.frame().op().next;
        }

        @Override
        @Nullable
        Op general(Fiber fiber, int source, int b, int c) {
            return CallProtocol.leave(fiber, fiber.base + source);
        }
    }

    /** Suspends a generator, keeping the registers below a count. {@code await} gets its value in the next one. */
    static final class Yield extends Op {

        Yield(int source, int kept) {
            super(source, kept);
        }

        @Override
        @Nullable
        Op execute(Fiber fiber, int source, int kept, int c) {
            // It declines only to tell the profile that compiled code would have to do more.
            return fiber.yieldsPlainly() ? general(fiber, source, kept, c) : decline(fiber);
        }

        @Override
        @Nullable
        Op general(Fiber fiber, int source, int kept, int c) {
            fiber.at(this);
            CallFrame frame = fiber.frame();
            Objects.requireNonNull(frame.generator).suspend(fiber, frame, kept);
            return CallProtocol.leave(fiber, frame.base + source);
        }
    }

    /** Resumes the generator in a register. What it yields replaces it. */
    static final class Resume extends Op {

        Resume(int register) {
            super(register);
        }

        @Override
        Op execute(Fiber fiber, int register, int b, int c) {
            fiber.at(this);
            int slot = fiber.base + register;
            if (!(fiber.object(slot) instanceof Generator generator)) {
                // The spelling is Quirrel's.
                throw new ScriptError("trying to resume a '"
                        + fiber.typeAt(slot).scriptName() + "', only genenerator can be resumed");
            }
            return CallProtocol.resume(fiber, generator, slot + 1, CallFlags.PLAIN, Nil.NULL);
        }
    }

    static final class Throw extends Op {

        Throw(int source) {
            super(source);
        }

        @Override
        @Nullable
        Op execute(Fiber fiber, int source, int b, int c) {
            fiber.at(this);
            return fiber.raise(new ScriptError(fiber.get(fiber.base + source)));
        }
    }

    /** Puts a {@code catch} clause in force. */
    static final class PushCatch extends Op {
        private final int handler;

        /** The register of the class to catch is negative for a clause that catches everything. */
        PushCatch(int handler, int variable, int type) {
            super(variable, type);
            this.handler = handler;
        }

        @Override
        Op execute(Fiber fiber, int variable, int type, int c) {
            CallFrame frame = fiber.frame();
            ScriptClass caught = type < 0 ? null : (ScriptClass) fiber.references[frame.base + type];
            frame.catches = new CatchClause(handler, variable, caught, frame.catches);
            return next;
        }
    }

    static final class PopCatches extends Op {

        PopCatches(int count) {
            super(count);
        }

        @Override
        Op execute(Fiber fiber, int count, int b, int c) {
            CallFrame frame = fiber.frame();
            for (int popped = 0; popped < count; popped++) {
                frame.catches = Objects.requireNonNull(frame.catches).outer();
            }
            return next;
        }
    }
}
