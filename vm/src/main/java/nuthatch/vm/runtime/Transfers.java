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
        private final int callee;
        private final int source;

        public PrepareCall(int callee, int source) {
            this.callee = callee;
            this.source = source;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            fiber.copy(base + source, base + callee);
            fiber.copy(base, base + callee + 1);
            return next;
        }

        @Override
        public String describe(Notation as) {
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

        private final int callee;
        private final int count;
        private final Set<Option> options;
        private final boolean tail;

        public Call(int callee, int count, Set<Option> options) {
            this.callee = callee;
            this.count = count;
            this.options = options;
            tail = options.contains(Option.TAIL);
        }

        /** The register whose value Quirrel's own VM shows for the given one while this call is in progress. */
        int reportedRegister(int register) {
            return register == callee && options.contains(Option.OF_LOCAL) ? register + 1 : register;
        }

        @Override
        @Nullable
        Instruction execute(Fiber fiber) {
            fiber.at(this);
            int slot = fiber.base + callee;
            if (fiber.object(slot) instanceof Closure closure) {
                if (tail && canReplace(fiber.frame(), closure)) {
                    return Calls.tailCall(fiber, closure, slot + 1, count);
                } else if (closure.plainCount == count) {
                    return Calls.enter(fiber, closure, slot + 1, Link.PLAIN);
                }
            } else if (fiber.kind(slot) == Tag.NULL && options.contains(Option.NULL_SAFE)) {
                return next;
            }
            return Calls.call(fiber, slot + 1, count, options.contains(Option.DISCARDED) ? Link.DISCARDED : Link.PLAIN);
        }

        @Override
        public String describe(Notation as) {
            return (tail ? "return " : as.target(callee) + " = ")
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
        private final int source;

        public Return(int source) {
            this.source = source;
        }

        @Override
        @Nullable
        Instruction execute(Fiber fiber) {
            int base = fiber.base;
            if (fiber.frame().link != Link.PLAIN || fiber.highestOpenSlot >= base) {
                fiber.at(this);
                return Calls.leave(fiber, base + source);
            }
            fiber.copy(base + source, base - 1);
            Frame caller = fiber.frames[--fiber.depth];
            fiber.base = caller.base;
            return caller.instruction().next;
        }

        @Override
        public String describe(Notation as) {
            return "return " + as.register(source);
        }
    }

    /** Suspends a generator, keeping the registers below a count. {@code await} gets its value in the next one. */
    public static final class Yield extends Instruction {
        private final int source;
        private final int kept;

        public Yield(int source, int kept) {
            this.source = source;
            this.kept = kept;
        }

        @Override
        @Nullable
        Instruction execute(Fiber fiber) {
            fiber.at(this);
            Frame frame = fiber.frame();
            Objects.requireNonNull(frame.generator).suspend(fiber, frame, kept);
            return Calls.leave(fiber, frame.base + source);
        }

        @Override
        public String describe(Notation as) {
            return "yield " + as.register(source);
        }
    }

    /** Resumes the generator in a register. What it yields replaces it. */
    public static final class Resume extends Instruction {
        private final int register;

        public Resume(int register) {
            this.register = register;
        }

        @Override
        Instruction execute(Fiber fiber) {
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
        public String describe(Notation as) {
            return as.target(register) + " = resume " + as.register(register);
        }
    }

    public static final class Throw extends Instruction {
        private final int source;

        public Throw(int source) {
            this.source = source;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.at(this);
            throw new ScriptError(fiber.get(fiber.base + source));
        }

        @Override
        public String describe(Notation as) {
            return "throw " + as.register(source);
        }
    }

    /** Puts a {@code catch} clause in force. */
    public static final class PushTrap extends Instruction {
        private final Label handler;
        private final int variable;
        private final int type;

        /** The register of the class to catch is negative for a clause that catches everything. */
        public PushTrap(Label handler, int variable, int type) {
            this.handler = handler;
            this.variable = variable;
            this.type = type;
        }

        @Override
        Instruction execute(Fiber fiber) {
            Frame frame = fiber.frame();
            ScriptClass caught = type < 0 ? null : (ScriptClass) fiber.references[frame.base + type];
            frame.traps = new Trap(handler.position(), variable, caught, frame.traps);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "catch " + (type < 0 ? "" : as.register(type) + " ") + "at " + as.destination(handler.position());
        }
    }

    public static final class PopTraps extends Instruction {
        private final int count;

        public PopTraps(int count) {
            this.count = count;
        }

        @Override
        Instruction execute(Fiber fiber) {
            Frame frame = fiber.frame();
            for (int popped = 0; popped < count; popped++) {
                frame.traps = Objects.requireNonNull(frame.traps).outer();
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "end " + count + " catch";
        }
    }
}
