package nuthatch.vm.runtime;

import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Instructions that move values between registers, constants and captured variables. */
public final class Loads {
    private Loads() {}

    public static final class Constant extends Instruction {
        private final int target;
        private final byte tag;
        private final long payload;
        private final Object reference;

        public Constant(int target, Object value) {
            this.target = target;
            tag = Tag.of(value);
            reference = Values.plain(value);
            payload = Tag.payloadOf(reference);
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.set(fiber.base + target, tag, payload, reference);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.constant(Tag.box(tag, payload, reference));
        }
    }

    /** Stands for a constant whose value could not be known while a source was only being checked. */
    public static final class Unknown extends Instruction {
        @Override
        Instruction execute(Fiber fiber) {
            throw new Halt("a constant is not known");
        }

        @Override
        public String describe(Notation as) {
            return "halt";
        }
    }

    public static final class Move extends Instruction {
        private final int target;
        private final int source;

        public Move(int target, int source) {
            this.target = target;
            this.source = source;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.copy(fiber.base + source, fiber.base + target);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.register(source);
        }
    }

    public static final class RootTable extends Instruction {
        private final int target;

        public RootTable(int target) {
            this.target = target;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.setObject(fiber.base + target, fiber.rootTable(), 0);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = the root table";
        }
    }

    public static final class BaseClass extends Instruction {
        private final int target;

        public BaseClass(int target) {
            this.target = target;
        }

        @Override
        Instruction execute(Fiber fiber) {
            ScriptClass base = fiber.frame().closure().base();
            fiber.set(fiber.base + target, base == null ? Nil.NULL : base);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = base";
        }
    }

    /** The running function, which is what its own name means inside it. */
    public static final class Self extends Instruction {
        private final int target;

        public Self(int target) {
            this.target = target;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.setObject(fiber.base + target, fiber.frame().function, 0);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = this function";
        }
    }

    public static final class GetFree extends Instruction {
        private final int target;
        private final int capture;

        public GetFree(int target, int capture) {
            this.target = target;
            this.capture = capture;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.frame().closure().cells[capture].load(fiber, fiber.base + target);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.target(target) + " = " + as.free(capture);
        }
    }

    public static final class SetFree extends Instruction {
        private final int capture;
        private final int source;

        public SetFree(int capture, int source) {
            this.capture = capture;
            this.source = source;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.frame().closure().cells[capture].store(fiber, fiber.base + source);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return as.freeTarget(capture) + " = " + as.register(source);
        }
    }

    /** Ends the scope of the registers from one on, so that closures keep their own copy. */
    public static final class CloseCells extends Instruction {
        private final int lowest;

        public CloseCells(int lowest) {
            this.lowest = lowest;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.closeCells(fiber.base + lowest);
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "close the captured variables from " + as.register(lowest);
        }
    }

    public static final class Freeze extends Instruction {
        private final int register;

        public Freeze(int register) {
            this.register = register;
        }

        @Override
        Instruction execute(Fiber fiber) {
            fiber.tags[fiber.base + register] |= (byte) Tag.FROZEN;
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "freeze " + as.register(register);
        }
    }

    public static final class CheckType extends Instruction {
        private final int register;
        private final TypeMask declared;

        public CheckType(int register, TypeMask declared) {
            this.register = register;
            this.declared = declared;
        }

        @Override
        Instruction execute(Fiber fiber) {
            Type actual = fiber.typeAt(fiber.base + register);
            if (!declared.allows(actual)) {
                fiber.at(this);
                throw new ScriptError(mismatch(actual, declared));
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "check " + as.register(register) + ": " + declared;
        }

        static String mismatch(Type actual, TypeMask declared) {
            return "type '" + actual.scriptName() + "' differs from the declared type '" + declared + "'";
        }
    }

    /** Skips a {@code static} expression that has been evaluated before. */
    public static final class Memo extends Branches.Branch {
        private final int target;
        private final int memo;

        public Memo(int target, int memo, Label afterExpression) {
            super(afterExpression);
            this.target = target;
            this.memo = memo;
        }

        @Override
        Instruction execute(Fiber fiber) {
            Prototype function = fiber.frame().closure().prototype;
            if (function.isUnset(memo)) {
                return next;
            }
            function.loadRaw(memo, fiber, fiber.base + target);
            return jump(fiber);
        }

        @Override
        public String describe(Notation as) {
            return "if known, " + as.target(target) + " = memo " + memo + " and " + goTo(as);
        }
    }

    /** Freezes and keeps the value of a {@code static} expression. An automatic memo keeps no mutable container. */
    public static final class Memoize extends Instruction {
        private static final TypeMask CONTAINERS = TypeMask.of(Type.ARRAY, Type.TABLE, Type.INSTANCE, Type.CLASS);

        private final int register;
        private final int memo;
        private final boolean automatic;

        public Memoize(int register, int memo, boolean automatic) {
            this.register = register;
            this.memo = memo;
            this.automatic = automatic;
        }

        @Override
        Instruction execute(Fiber fiber) {
            int slot = fiber.base + register;
            if (!automatic || !CONTAINERS.allows(fiber.typeAt(slot))) {
                fiber.tags[slot] |= (byte) Tag.FROZEN;
                fiber.frame().closure().prototype.store(memo, fiber, slot);
            }
            return next;
        }

        @Override
        public String describe(Notation as) {
            return "memo " + memo + " = " + as.register(register);
        }
    }
}
