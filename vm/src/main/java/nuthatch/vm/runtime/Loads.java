package nuthatch.vm.runtime;

import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Instructions that move values between registers, constants and captured variables. */
public final class Loads {
    private Loads() {}

    /** The instruction that puts a value in a register. */
    public static Instruction constant(int target, Object value) {
        byte tag = Tag.of(value);
        long payload = Tag.payloadOf(Values.plain(value));
        return Tag.hasReference(tag) || payload != (int) payload
                ? new Constant(target, tag, value)
                : new Immediate(target, tag, (int) payload);
    }

    /** A constant that fits in an operand: null, a bool, a float or a small integer. */
    private static final class Immediate extends Instruction {
        Immediate(int target, int tag, int payload) {
            super(target, tag, payload);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int tag, int payload) {
            fiber.setScalar(fiber.base + target, tag, payload);
            return next;
        }

        @Override
        String describe(Notation as, int target, int tag, int payload) {
            return as.target(target) + " = " + as.constant(Tag.box(tag, payload, Nil.NULL));
        }
    }

    private static final class Constant extends Instruction {
        private final long payload;
        private final Object reference;

        Constant(int target, int tag, Object value) {
            super(target, tag);
            reference = Values.plain(value);
            payload = Tag.payloadOf(reference);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int tag, int c) {
            fiber.set(fiber.base + target, (byte) tag, payload, reference);
            return next;
        }

        @Override
        String describe(Notation as, int target, int tag, int c) {
            return as.target(target) + " = " + as.constant(Tag.box(tag, payload, reference));
        }
    }

    /** Stands for a constant whose value could not be known while a source was only being checked. */
    public static final class Unknown extends Instruction {
        @Override
        Instruction execute(Fiber fiber, int a, int b, int c) {
            throw new Halt("a constant is not known");
        }

        @Override
        String describe(Notation as, int a, int b, int c) {
            return "halt";
        }
    }

    public static final class Move extends Instruction {

        public Move(int target, int source) {
            super(target, source);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int source, int c) {
            fiber.copy(fiber.base + source, fiber.base + target);
            return next;
        }

        @Override
        String describe(Notation as, int target, int source, int c) {
            return as.target(target) + " = " + as.register(source);
        }
    }

    public static final class RootTable extends Instruction {

        public RootTable(int target) {
            super(target);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int b, int c) {
            fiber.setObject(fiber.base + target, fiber.rootTable(), 0);
            return next;
        }

        @Override
        String describe(Notation as, int target, int b, int c) {
            return as.target(target) + " = the root table";
        }
    }

    public static final class BaseClass extends Instruction {

        public BaseClass(int target) {
            super(target);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int b, int c) {
            ScriptClass base = fiber.frame().closure().base();
            fiber.set(fiber.base + target, base == null ? Nil.NULL : base);
            return next;
        }

        @Override
        String describe(Notation as, int target, int b, int c) {
            return as.target(target) + " = base";
        }
    }

    /** The running function, which is what its own name means inside it. */
    public static final class Self extends Instruction {

        public Self(int target) {
            super(target);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int b, int c) {
            fiber.setObject(fiber.base + target, fiber.frame().function, 0);
            return next;
        }

        @Override
        String describe(Notation as, int target, int b, int c) {
            return as.target(target) + " = this function";
        }
    }

    public static final class GetFree extends Instruction {

        public GetFree(int target, int capture) {
            super(target, capture);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int capture, int c) {
            fiber.frame().closure().cells[capture].load(fiber, fiber.base + target);
            return next;
        }

        @Override
        String describe(Notation as, int target, int capture, int c) {
            return as.target(target) + " = " + as.free(capture);
        }
    }

    public static final class SetFree extends Instruction {

        public SetFree(int capture, int source) {
            super(capture, source);
        }

        @Override
        Instruction execute(Fiber fiber, int capture, int source, int c) {
            fiber.frame().closure().cells[capture].store(fiber, fiber.base + source);
            return next;
        }

        @Override
        String describe(Notation as, int capture, int source, int c) {
            return as.freeTarget(capture) + " = " + as.register(source);
        }
    }

    /** Ends the scope of the registers from one on, so that closures keep their own copy. */
    public static final class CloseCells extends Instruction {

        public CloseCells(int lowest) {
            super(lowest);
        }

        @Override
        Instruction execute(Fiber fiber, int lowest, int b, int c) {
            fiber.closeCells(fiber.base + lowest);
            return next;
        }

        @Override
        String describe(Notation as, int lowest, int b, int c) {
            return "close the captured variables from " + as.register(lowest);
        }
    }

    public static final class Freeze extends Instruction {

        public Freeze(int register) {
            super(register);
        }

        @Override
        Instruction execute(Fiber fiber, int register, int b, int c) {
            fiber.tags[fiber.base + register] |= (byte) Tag.FROZEN;
            return next;
        }

        @Override
        String describe(Notation as, int register, int b, int c) {
            return "freeze " + as.register(register);
        }
    }

    public static final class CheckType extends Instruction {
        private final TypeMask declared;

        public CheckType(int register, TypeMask declared) {
            super(register);
            this.declared = declared;
        }

        @Override
        Instruction execute(Fiber fiber, int register, int b, int c) {
            Type actual = fiber.typeAt(fiber.base + register);
            if (!declared.allows(actual)) {
                fiber.at(this);
                throw new ScriptError(mismatch(actual, declared));
            }
            return next;
        }

        @Override
        String describe(Notation as, int register, int b, int c) {
            return "check " + as.register(register) + ": " + declared;
        }

        static String mismatch(Type actual, TypeMask declared) {
            return "type '" + actual.scriptName() + "' differs from the declared type '" + declared + "'";
        }
    }

    /** Skips a {@code static} expression that has been evaluated before. */
    public static final class Memo extends Branches.Branch {

        public Memo(int target, int memo, Label afterExpression) {
            super(afterExpression, target, memo, 0);
        }

        @Override
        Instruction execute(Fiber fiber, int target, int memo, int c) {
            Prototype function = fiber.frame().closure().prototype;
            if (function.isUnset(memo)) {
                return next;
            }
            function.loadRaw(memo, fiber, fiber.base + target);
            return jump(fiber);
        }

        @Override
        String describe(Notation as, int target, int memo, int c) {
            return "if known, " + as.target(target) + " = memo " + memo + " and " + goTo(as);
        }
    }

    /** Freezes and keeps the value of a {@code static} expression. An automatic memo keeps no mutable container. */
    public static final class Memoize extends Instruction {
        private static final TypeMask CONTAINERS = TypeMask.of(Type.ARRAY, Type.TABLE, Type.INSTANCE, Type.CLASS);
        private final boolean automatic;

        public Memoize(int register, int memo, boolean automatic) {
            super(register, memo);
            this.automatic = automatic;
        }

        @Override
        Instruction execute(Fiber fiber, int register, int memo, int c) {
            int slot = fiber.base + register;
            if (!automatic || !CONTAINERS.allows(fiber.typeAt(slot))) {
                fiber.tags[slot] |= (byte) Tag.FROZEN;
                fiber.frame().closure().prototype.store(memo, fiber, slot);
            }
            return next;
        }

        @Override
        String describe(Notation as, int register, int memo, int c) {
            return "memo " + memo + " = " + as.register(register);
        }
    }
}
