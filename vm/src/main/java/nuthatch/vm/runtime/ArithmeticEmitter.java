package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.FADD;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FNEG;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSHR;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;

import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import org.objectweb.asm.Label;

/** Compiles what {@link ArithmeticOps} interprets. An operation is named by the JVM's opcode for ints. */
final class ArithmeticEmitter {
    /** The number of no register, under which a constant operand is held in locals. */
    private static final int CONSTANT = -1;

    private ArithmeticEmitter() {}

    static boolean emit(Emitter out, Arithmetic instruction) {
        if (instruction instanceof Arithmetic.Binary binary) {
            return binary(out, binary);
        } else if (instruction instanceof Arithmetic.AddInteger add) {
            return withConstant(out, IADD, add.target(), add.source(), add.amount());
        } else if (instruction instanceof Arithmetic.SubtractInteger subtract) {
            return withConstant(out, ISUB, subtract.target(), subtract.source(), subtract.amount());
        }
        return unary(out, (Arithmetic.Unary) instruction);
    }

    private static boolean binary(Emitter out, Arithmetic.Binary binary) {
        return switch (binary.operator()) {
            case ADD -> numbers(out, IADD, binary);
            case SUBTRACT -> numbers(out, ISUB, binary);
            case MULTIPLY -> numbers(out, IMUL, binary);
            case DIVIDE -> numbers(out, IDIV, binary);
            case MODULO -> numbers(out, IREM, binary);
            case BIT_AND -> bitwise(out, LAND, binary);
            case BIT_OR -> bitwise(out, LOR, binary);
            case BIT_XOR -> bitwise(out, LXOR, binary);
            case SHIFT_LEFT -> bitwise(out, LSHL, binary);
            case SHIFT_RIGHT -> bitwise(out, LSHR, binary);
            case SHIFT_RIGHT_UNSIGNED -> bitwise(out, LUSHR, binary);
            case COMPARE -> compare(out, binary);
            case IN, NOT_IN -> contains(out, binary);
            default -> false;
        };
    }

    /** Whether both registers are expected to be within a {@link TagSet}. If so, they have been read. */
    static boolean readBoth(Emitter out, int left, int right, int wanted) {
        int leftTags = out.expect(left, wanted);
        int rightTags = out.expect(right, wanted);
        if (leftTags == TagSet.NONE || rightTags == TagSet.NONE) {
            return false;
        }
        out.read(left, leftTags);
        out.read(right, rightTags);
        return true;
    }

    static CachedRegister constant(Emitter out, int value) {
        CachedRegister constant = CachedRegister.scratch(out.asm, CONSTANT, TagSet.INTEGER);
        out.asm.pushLong(value).store(constant.payload());
        return constant;
    }

    private static boolean numbers(Emitter out, int operation, Arithmetic.Binary binary) {
        if (!readBoth(out, binary.left(), binary.right(), TagSet.NUMBERS)) {
            return false;
        }
        apply(out, operation, binary.target(), out.read(binary.left()), out.read(binary.right()));
        return true;
    }

    private static boolean withConstant(Emitter out, int operation, int target, int source, int amount) {
        int tags = out.expect(source, TagSet.NUMBERS);
        if (tags != TagSet.NONE) {
            apply(out, operation, target, out.read(source, tags), constant(out, amount));
        }
        return tags != TagSet.NONE;
    }

    private static void apply(Emitter out, int operation, int register, CachedRegister left, CachedRegister right) {
        Assembler asm = out.asm;
        boolean integers = left.mayBe(TagSet.INTEGERS) && right.mayBe(TagSet.INTEGERS);
        boolean floats = left.mayBe(TagSet.FLOATS) || right.mayBe(TagSet.FLOATS);
        if (operation == IDIV || operation == IREM) {
            guardDivisor(out, right, integers && operation == IDIV);
        }
        CachedRegister target = out.write(register, (integers ? TagSet.INTEGER : 0) | (floats ? TagSet.FLOAT : 0));
        Label notIntegers = new Label();
        Label done = new Label();
        if (integers) {
            jumpUnlessIntegers(left, right, notIntegers);
            left.pushPayload();
            right.pushPayload().op(operation - IADD + LADD);
            settle(target.with(TagSet.INTEGER), target);
        }
        if (integers && floats) {
            asm.jump(GOTO, done);
            asm.place(notIntegers);
        }
        if (floats) {
            left.pushFloat();
            right.pushFloat().op(operation - IADD + FADD);
            settle(target.with(TagSet.FLOAT), target);
        }
        asm.place(done);
    }

    /** Pops a result into a target that may have more tags. */
    private static void settle(CachedRegister result, CachedRegister target) {
        result.asm().store(result.is(TagSet.FLOATS) ? result.real() : result.payload());
        result.copyTo(target);
    }

    /** Zero is an error, and so is dividing the least integer by -1. */
    private static void guardDivisor(Emitter out, CachedRegister divisor, boolean mayOverflow) {
        if (divisor.is(TagSet.INTEGERS)) {
            divisor.pushPayload().op(LCONST_0).op(LCMP).jump(IFEQ, out.failure());
        } else {
            divisor.pushFloat().op(FCONST_0).op(FCMPL).jump(IFEQ, out.failure());
        }
        if (mayOverflow) {
            divisor.pushPayload().pushLong(-1).op(LCMP).jump(IFEQ, out.failure());
        }
    }

    /** Only for two numbers that may both be integers. */
    static void jumpUnlessIntegers(CachedRegister left, CachedRegister right, Label destination) {
        if (!left.is(TagSet.INTEGERS)) {
            left.jumpUnless(TagSet.INTEGERS, destination);
        }
        if (!right.is(TagSet.INTEGERS)) {
            right.jumpUnless(TagSet.INTEGERS, destination);
        }
    }

    private static boolean bitwise(Emitter out, int opcode, Arithmetic.Binary binary) {
        if (!readBoth(out, binary.left(), binary.right(), TagSet.INTEGERS)) {
            return false;
        }
        CachedRegister right = out.read(binary.right());
        boolean shifts = opcode == LSHL || opcode == LSHR || opcode == LUSHR;
        if (shifts) {
            // Quirrel and Java agree only on counts from 0 to 63.
            right.pushPayload().pushLong(-Long.SIZE).op(LAND).op(LCONST_0).op(LCMP);
            out.asm.jump(IFNE, out.failure());
        }
        out.read(binary.left()).pushPayload();
        right.pushPayload();
        if (shifts) {
            out.asm.op(L2I);
        }
        out.asm.op(opcode).store(out.write(binary.target(), TagSet.INTEGER).payload());
        return true;
    }

    private static boolean compare(Emitter out, Arithmetic.Binary binary) {
        if (!readBoth(out, binary.left(), binary.right(), TagSet.NUMBERS)) {
            return false;
        }
        pushOrder(out.read(binary.left()), out.read(binary.right())).op(I2L);
        out.asm.store(out.write(binary.target(), TagSet.INTEGER).payload());
        return true;
    }

    /** Pushes Quirrel's {@code <=>} of two numbers, as an int. */
    static Assembler pushOrder(CachedRegister left, CachedRegister right) {
        if (left.is(TagSet.INTEGERS) && right.is(TagSet.INTEGERS)) {
            left.pushPayload();
            return right.pushPayload().op(LCMP);
        } else if (left.is(TagSet.FLOATS) || right.is(TagSet.FLOATS)) {
            left.pushFloat();
            return right.pushFloat().call(Operators.class, "compareFloats", 2);
        }
        left.pushTag();
        left.pushPayload();
        right.pushTag();
        return right.pushPayload().call(Tag.class, "compareNumbers", 4);
    }

    private static boolean contains(Emitter out, Arithmetic.Binary binary) {
        int keyTags = AccessEmitter.expectKey(out, binary.left());
        int tableTags = out.expect(binary.right(), TagSet.OBJECTS);
        if (keyTags == TagSet.NONE
                || tableTags == TagSet.NONE
                || out.profile().hasDeclined
                || binary.left() == binary.right()) {
            return false;
        }
        CachedRegister key = out.read(binary.left(), keyTags);
        CachedRegister table = out.read(binary.right(), tableTags, Table.class);
        table.pushReference().cast(Table.class).call(Table.class, "delegate", 0).jump(IFNONNULL, out.failure());
        Label no = new Label();
        AccessEmitter.pushIndexOf(table, key).jump(binary.operator() == BinaryOperator.IN ? IFLT : IFGE, no);
        writeBool(out, binary.target(), no);
        return true;
    }

    /** Writes true, or false for the code that jumps to the label. */
    private static void writeBool(Emitter out, int register, Label no) {
        CachedRegister target = out.write(register, TagSet.BOOL);
        Label done = new Label();
        out.asm.push(Tag.TRUE).store(target.tag());
        out.asm.jump(GOTO, done);
        out.asm.place(no);
        out.asm.push(Tag.FALSE).store(target.tag());
        out.asm.place(done);
    }

    private static boolean unary(Emitter out, Arithmetic.Unary unary) {
        int integers = out.expect(unary.source(), TagSet.INTEGERS);
        int floats = out.expect(unary.source(), TagSet.FLOATS);
        switch (unary.operator()) {
            case NOT -> {
                Label no = new Label();
                BranchEmitter.pushTruth(out.read(unary.source())).jump(IFNE, no);
                writeBool(out, unary.target(), no);
            }
            case NEGATE -> {
                if (integers != TagSet.NONE) {
                    out.read(unary.source(), integers).pushPayload().op(LNEG);
                    out.asm.store(out.write(unary.target(), TagSet.INTEGER).payload());
                } else if (floats != TagSet.NONE) {
                    out.read(unary.source(), floats).pushFloat().op(FNEG);
                    out.asm.store(out.write(unary.target(), TagSet.FLOAT).real());
                }
                return (integers | floats) != TagSet.NONE;
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
