package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;

import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Relation;
import org.objectweb.asm.Label;

/** Compiles the tests and jumps that {@link BranchOps} interprets. */
final class BranchEmitter {
    private BranchEmitter() {}

    static boolean emit(Emitter out, Branch instruction) {
        int destination = instruction.destination();
        if (instruction instanceof Branch.Jump) {
            jump(out, destination);
        } else if (instruction instanceof Branch.IfTrue test) {
            pushTruth(out.read(test.register()));
            branchUnless(out, test.wanted() ? IFEQ : IFNE, destination);
        } else if (instruction instanceof Branch.IfNull test) {
            ifNull(out, test);
        } else if (instruction instanceof Branch.IfEqual test) {
            return ifEqual(out, test);
        } else if (instruction instanceof Branch.IfOrdered test) {
            if (!ArithmeticEmitter.readBoth(out, test.left(), test.right(), TagSet.NUMBERS)) {
                return false;
            }
            ArithmeticEmitter.pushOrder(out.read(test.left()), out.read(test.right()));
            branchUnless(out, opposite(test.relation()), destination);
        } else if (instruction instanceof Branch.IfOrderedInteger test) {
            int tags = out.expect(test.left(), TagSet.NUMBERS);
            if (tags == TagSet.NONE) {
                return false;
            }
            ArithmeticEmitter.pushOrder(out.read(test.left(), tags), ArithmeticEmitter.constant(out, test.constant()));
            branchUnless(out, opposite(test.relation()), destination);
        } else if (instruction instanceof Branch.Next step) {
            return ForeachEmitter.next(out, step);
        } else if (instruction instanceof Branch.Resumed step) {
            return ForeachEmitter.resumed(out, step);
        } else {
            return instruction instanceof Branch.Memo memo && memo(out, memo);
        }
        return true;
    }

    private static void jump(Emitter out, int destination) {
        out.branchTo(destination);
        out.reachable = false;
    }

    /** Pops an int, and takes the branch unless the JVM's test holds for it. */
    private static void branchUnless(Emitter out, int test, int destination) {
        Label onwards = new Label();
        out.asm.jump(test, onwards);
        out.branchTo(destination);
        out.asm.place(onwards);
    }

    private static int opposite(Relation relation) {
        return switch (relation) {
            case LESS -> IFGE;
            case LESS_OR_EQUAL -> IFGT;
            case GREATER -> IFLE;
            case GREATER_OR_EQUAL -> IFLT;
        };
    }

    /** Pushes an int that is 0 for a value that is false. */
    static Assembler pushTruth(CachedRegister value) {
        if (value.is(TagSet.INTEGERS)) {
            return value.pushPayload().op(LCONST_0).op(LCMP);
        } else if (!value.mayBe(TagSet.NUMBERS)) {
            value.asm().push(TagSet.ALWAYS_TRUE);
            return value.pushTag().op(IUSHR).push(1).op(IAND);
        }
        value.pushTag();
        return value.pushPayload().call(Tag.class, "isTrue", 2);
    }

    /** Each way out knows more of the register, so that {@code a?.b ?? 0} is known for a number. */
    private static void ifNull(Emitter out, Branch.IfNull test) {
        CachedRegister value = out.read(test.register());
        int jumping = test.wanted() ? TagSet.NULLS : TagSet.ANY & ~TagSet.NULLS;
        if (value.is(jumping)) {
            jump(out, test.destination());
        } else if (value.mayBe(jumping)) {
            Label onwards = new Label();
            value.jumpUnless(jumping, onwards);
            out.narrow(value, jumping);
            out.branchTo(test.destination());
            out.asm.place(onwards);
            out.narrow(value, ~jumping);
        }
    }

    private static boolean ifEqual(Emitter out, Branch.IfEqual test) {
        // Comparing a rope copies it.
        if (!ArithmeticEmitter.readBoth(out, test.left(), test.right(), TagSet.ANY & ~TagSet.ROPES)) {
            return false;
        }
        pushDifference(out.read(test.left()), out.read(test.right()));
        branchUnless(out, test.wanted() ? IFNE : IFEQ, test.destination());
        return true;
    }

    /** Pushes an int that is 0 for values that are equal. */
    private static void pushDifference(CachedRegister left, CachedRegister right) {
        if (left.is(TagSet.INTEGERS) && right.is(TagSet.INTEGERS)) {
            ArithmeticEmitter.pushOrder(left, right);
        } else if (left.is(TagSet.NUMBERS)
                && right.is(TagSet.NUMBERS)
                && (left.is(TagSet.FLOATS) || right.is(TagSet.FLOATS))) {
            left.pushFloat();
            right.pushFloat().op(FCMPL);
        } else if (left.is(TagSet.OBJECTS) && right.is(TagSet.OBJECTS)) {
            left.pushReference();
            right.pushReference().call(Object.class, "equals", 1).push(1).op(IXOR);
        } else {
            left.pushAll();
            right.pushAll().call(Tag.class, "areEqual", 6).push(1).op(IXOR);
        }
    }

    private static boolean memo(Emitter out, Branch.Memo memo) {
        if (out.code.function.isUnset(memo.memo())) {
            return false;
        }
        Assembler asm = out.asm;
        asm.constant(out.code.function, Container.class).store(SlotEmitter.holder(asm));
        asm.push(memo.memo()).store(SlotEmitter.index(asm));
        SlotEmitter.pushSlot(asm).call(Container.class, "isUnset", 1).jump(IFNE, out.failure());
        SlotEmitter.load(out, memo.target(), null);
        jump(out, memo.destination());
        return true;
    }
}
