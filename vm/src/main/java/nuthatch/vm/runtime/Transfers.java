package nuthatch.vm.runtime;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Instructions that call, return, yield and throw. */
public final class Transfers {
    private Transfers() {}

    /** Puts a function in one register and the caller's own {@code this} in the next, ready for a call. */
    public static final class PrepareCall extends Instruction {

        public PrepareCall(int callee, int source) {
            super(callee, source);
        }

        @Override
        Instruction execute(Fiber fiber, int callee, int source, int c) {
            int base = fiber.base;
            if (source != callee) {
                fiber.copy(base + source, base + callee);
            }
            fiber.copy(base, base + callee + 1);
            return next;
        }

        @Override
        String describe(Notation as, int callee, int source, int c) {
            return as.target(callee) + ", " + as.register(callee + 1) + " = " + as.register(source) + ", this";
        }
    }

    /** Calls a register with the given count of registers after it, {@code this} included. The result replaces it. */
    public static final class Call extends Instruction {
        public enum Option {
            /** Calling null gives null. */
            NULL_SAFE,
            /** Nothing reads the result. */
            DISCARDED,
            /** A return of the result follows, so a script function may take over the frame. */
            TAIL,
            /** The callee is a local variable, which Quirrel's own VM would not have copied. */
            OF_LOCAL
        }

        private final Set<Option> options;
        private final boolean nullSafe;
        private final int link;

        public Call(int callee, int count, Set<Option> options) {
            super(callee, count, options.contains(Option.TAIL) ? 1 : 0);
            this.options = options;
            nullSafe = options.contains(Option.NULL_SAFE);
            link = options.contains(Option.DISCARDED) ? Link.DISCARDED : Link.PLAIN;
        }

        /** Whether the callee may take the caller's place. */
        public boolean isTail() {
            return c != 0;
        }

        /** The register whose value Quirrel's own VM shows for the given one while this call is in progress. */
        int reportedRegister(int register) {
            return register == a && options.contains(Option.OF_LOCAL) ? register + 1 : register;
        }

        @Override
        @Nullable
        Instruction execute(Fiber fiber, int callee, int count, int tail) {
            int slot = fiber.base + callee;
            if (tail == 0 && fiber.object(slot) instanceof Closure closure && closure.plainCount == count) {
                fiber.at(this);
                return Calls.enter(fiber, closure, slot + 1, Link.PLAIN);
            }
            return decline(fiber);
        }

        @Override
        @Nullable
        Instruction general(Fiber fiber, int callee, int count, int tail) {
            int slot = fiber.base + callee;
            if (tail != 0 && fiber.object(slot) instanceof Closure closure && canReplace(fiber.frame(), closure)) {
                return Calls.tailCall(fiber, closure, slot + 1, count);
            }
            return nullSafe && fiber.kind(slot) == Tag.NULL ? next : Calls.call(fiber, slot + 1, count, link);
        }

        @Override
        String describe(Notation as, int callee, int count, int tail) {
            return (tail != 0 ? "return " : as.target(callee) + " = ")
                    + as.register(callee)
                    + IntStream.rangeClosed(callee + 1, callee + count)
                            .mapToObj(as::register)
                            .collect(Collectors.joining(", ", "(", ")"));
        }

        private static boolean canReplace(Frame frame, Closure closure) {
            return !frame.has(Link.GENERATOR)
                    && (closure.plainCount >= 0 || !closure.prototype.header().has(FunctionHeader.Trait.GENERATOR));
        }
    }

    public static final class Return extends Instruction {

        public Return(int source) {
            super(source);
        }

        @Override
        @Nullable
        Instruction execute(Fiber fiber, int source, int b, int c) {
            int base = fiber.base;
            if (fiber.frame().link != Link.PLAIN || fiber.highestOpenSlot >= base) {
                return decline(fiber);
            }
            fiber.copy(base + source, base - 1);
            Frame caller = fiber.frames[--fiber.depth];
            fiber.base = caller.base;
            return caller.instruction().next;
        }

        @Override
        @Nullable
        Instruction general(Fiber fiber, int source, int b, int c) {
            return Calls.leave(fiber, fiber.base + source);
        }

        @Override
        String describe(Notation as, int source, int b, int c) {
            return "return " + as.register(source);
        }
    }

    /** Suspends a generator, keeping the registers below a count. {@code await} gets its value in the next one. */
    public static final class Yield extends Instruction {

        public Yield(int source, int kept) {
            super(source, kept);
        }

        @Override
        @Nullable
        Instruction execute(Fiber fiber, int source, int kept, int c) {
            fiber.at(this);
            Frame frame = fiber.frame();
            Objects.requireNonNull(frame.generator).suspend(fiber, frame, kept);
            return Calls.leave(fiber, frame.base + source);
        }

        @Override
        String describe(Notation as, int source, int kept, int c) {
            return "yield " + as.register(source);
        }
    }

    /** Resumes the generator in a register. What it yields replaces it. */
    public static final class Resume extends Instruction {

        public Resume(int register) {
            super(register);
        }

        @Override
        Instruction execute(Fiber fiber, int register, int b, int c) {
            fiber.at(this);
            int slot = fiber.base + register;
            if (!(fiber.object(slot) instanceof Generator generator)) {
                // The spelling is Quirrel's.
                throw new ScriptError("trying to resume a '"
                        + fiber.typeAt(slot).scriptName() + "', only genenerator can be resumed");
            }
            return Calls.resume(fiber, generator, slot + 1, Link.PLAIN, Nil.NULL);
        }

        @Override
        String describe(Notation as, int register, int b, int c) {
            return as.target(register) + " = resume " + as.register(register);
        }
    }

    public static final class Throw extends Instruction {

        public Throw(int source) {
            super(source);
        }

        @Override
        Instruction execute(Fiber fiber, int source, int b, int c) {
            fiber.at(this);
            throw new ScriptError(fiber.get(fiber.base + source));
        }

        @Override
        String describe(Notation as, int source, int b, int c) {
            return "throw " + as.register(source);
        }
    }

    /** Puts a {@code catch} clause in force. */
    public static final class PushTrap extends Instruction {
        private final Label handler;

        /** The register of the class to catch is negative for a clause that catches everything. */
        public PushTrap(Label handler, int variable, int type) {
            super(variable, type);
            this.handler = handler;
        }

        @Override
        Instruction execute(Fiber fiber, int variable, int type, int c) {
            Frame frame = fiber.frame();
            ScriptClass caught = type < 0 ? null : (ScriptClass) fiber.references[frame.base + type];
            frame.traps = new Trap(handler.position(), variable, caught, frame.traps);
            return next;
        }

        @Override
        String describe(Notation as, int variable, int type, int c) {
            return "catch " + (type < 0 ? "" : as.register(type) + " ") + "at " + as.destination(handler.position());
        }
    }

    public static final class PopTraps extends Instruction {

        public PopTraps(int count) {
            super(count);
        }

        @Override
        Instruction execute(Fiber fiber, int count, int b, int c) {
            Frame frame = fiber.frame();
            for (int popped = 0; popped < count; popped++) {
                frame.traps = Objects.requireNonNull(frame.traps).outer();
            }
            return next;
        }

        @Override
        String describe(Notation as, int count, int b, int c) {
            return "end " + count + " catch";
        }
    }
}
