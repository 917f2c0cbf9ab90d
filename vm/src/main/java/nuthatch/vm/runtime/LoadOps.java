package nuthatch.vm.runtime;

import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The ops that move values between registers, constants and captured variables. */
final class LoadOps {
    private LoadOps() {}

    /** A constant that fits in an operand: null, a bool, a float or a small integer. */
    static final class Immediate extends Op {
        Immediate(int target, Object value) {
            super(target, Tag.of(value), Math.toIntExact(Tag.payloadOf(value)));
        }

        @Override
        Op execute(Fiber fiber, int target, int tag, int payload) {
            fiber.setScalar(fiber.base + target, tag, payload);
            return next;
        }
    }

    static final class Constant extends Op {
        private final long payload;
        private final Object reference;

        Constant(int target, Object value) {
            super(target, Tag.of(value));
            reference = Values.plain(value);
            payload = Tag.payloadOf(reference);
        }

        @Override
        Op execute(Fiber fiber, int target, int tag, int c) {
            fiber.set(fiber.base + target, (byte) tag, payload, reference);
            return next;
        }
    }

    /** Stands for a constant whose value could not be known while a source was only being checked. */
    static final class Unknown extends Op {
        @Override
        Op execute(Fiber fiber, int a, int b, int c) {
            throw new Halt("a constant is not known");
        }
    }

    static final class Move extends Op {

        Move(int target, int source) {
            super(target, source);
        }

        @Override
        Op execute(Fiber fiber, int target, int source, int c) {
            fiber.copy(fiber.base + source, fiber.base + target);
            return next;
        }
    }

    static final class RootTable extends Op {

        RootTable(int target) {
            super(target);
        }

        @Override
        Op execute(Fiber fiber, int target, int b, int c) {
            fiber.setObject(fiber.base + target, fiber.rootTable(), 0);
            return next;
        }
    }

    static final class BaseClass extends Op {

        BaseClass(int target) {
            super(target);
        }

        @Override
        Op execute(Fiber fiber, int target, int b, int c) {
            ScriptClass base = fiber.frame().closure().base();
            fiber.set(fiber.base + target, base == null ? Nil.NULL : base);
            return next;
        }
    }

    /** The running function, which is what its own name means inside it. */
    static final class Self extends Op {

        Self(int target) {
            super(target);
        }

        @Override
        Op execute(Fiber fiber, int target, int b, int c) {
            fiber.setObject(fiber.base + target, fiber.frame().function, 0);
            return next;
        }
    }

    static final class GetFree extends Op {

        GetFree(int target, int capture) {
            super(target, capture);
        }

        @Override
        Op execute(Fiber fiber, int target, int capture, int c) {
            fiber.frame().closure().cells[capture].load(fiber, fiber.base + target);
            return next;
        }
    }

    static final class SetFree extends Op {

        SetFree(int capture, int source) {
            super(capture, source);
        }

        @Override
        Op execute(Fiber fiber, int capture, int source, int c) {
            fiber.frame().closure().cells[capture].store(fiber, fiber.base + source);
            return next;
        }
    }

    /** Ends the scope of the registers from one on, so that closures keep their own copy. */
    static final class CloseCells extends Op {

        CloseCells(int lowest) {
            super(lowest);
        }

        @Override
        Op execute(Fiber fiber, int lowest, int b, int c) {
            fiber.closeCells(fiber.base + lowest);
            return next;
        }
    }

    static final class Freeze extends Op {

        Freeze(int register) {
            super(register);
        }

        @Override
        Op execute(Fiber fiber, int register, int b, int c) {
            fiber.tags[fiber.base + register] |= (byte) Tag.FROZEN;
            return next;
        }
    }

    static final class CheckType extends Op {
        private final TypeMask declared;

        CheckType(int register, TypeMask declared) {
            super(register);
            this.declared = declared;
        }

        @Override
        Op execute(Fiber fiber, int register, int b, int c) {
            Type actual = fiber.typeAt(fiber.base + register);
            if (!declared.allows(actual)) {
                fiber.at(this);
                throw new ScriptError(mismatch(actual, declared));
            }
            return next;
        }

        static String mismatch(Type actual, TypeMask declared) {
            return "type '" + actual.scriptName() + "' differs from the declared type '" + declared + "'";
        }
    }

    /** Skips a {@code static} expression that has been evaluated before. */
    static final class Memo extends BranchOps.BranchOp {

        Memo(int target, int memo, int afterExpression) {
            super(afterExpression, target, memo, 0);
        }

        @Override
        Op execute(Fiber fiber, int target, int memo, int c) {
            Prototype function = fiber.frame().closure().prototype;
            if (function.isUnset(memo)) {
                return next;
            }
            function.loadRaw(memo, fiber, fiber.base + target);
            return jump(fiber);
        }
    }

    /** Freezes and keeps the value of a {@code static} expression. An automatic memo keeps no mutable container. */
    static final class Memoize extends Op {
        private static final TypeMask CONTAINERS = TypeMask.of(Type.ARRAY, Type.TABLE, Type.INSTANCE, Type.CLASS);
        private final boolean automatic;

        Memoize(int register, int memo, boolean automatic) {
            super(register, memo);
            this.automatic = automatic;
        }

        @Override
        Op execute(Fiber fiber, int register, int memo, int c) {
            int slot = fiber.base + register;
            if (!automatic || !CONTAINERS.allows(fiber.typeAt(slot))) {
                fiber.tags[slot] |= (byte) Tag.FROZEN;
                fiber.frame().closure().prototype.store(memo, fiber, slot);
            }
            return next;
        }
    }
}
