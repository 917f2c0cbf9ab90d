package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.F2L;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;

import java.util.function.DoubleUnaryOperator;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.heap.Heap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Compiles the work of an {@link Intrinsic}, in place of its call. */
final class IntrinsicEmitter {
    private IntrinsicEmitter() {}

    /**
     * Emits any guards, and gives what emits the work; or null if there is no code for the arguments. The callee and those have been read, and fit
     * its signature.
     */
    static @Nullable Runnable of(Emitter out, Intrinsic intrinsic, Transfer.Call call) {
        int result = call.callee();
        CachedRegister last = out.read(result + call.count());
        if (intrinsic instanceof Intrinsic.OfNumber number) {
            return call.count() != 2 || !last.is(TagSet.NUMBERS)
                    ? null
                    : () -> {
                        out.asm.constant(number.function(), DoubleUnaryOperator.class);
                        last.pushFloat()
                                .op(F2D)
                                .call(DoubleUnaryOperator.class, "applyAsDouble", 1)
                                .op(D2F);
                        out.asm.store(out.write(result, TagSet.FLOAT).real());
                    };
        }
        Intrinsic.Operation operation = ((Intrinsic.Known) intrinsic).operation();
        return switch (operation) {
            case LEN -> call.count() == 1 ? length(out, result, last) : null;
            case APPEND -> call.count() == 2 ? append(out, result, out.read(result + 1), last) : null;
            case TOINTEGER, TOFLOAT, TOSTRING -> call.count() == 1 ? conversion(out, operation, result, last) : null;
            case ABS -> call.count() == 2 ? absolute(out, result, last) : null;
            case MIN, MAX -> call.count() == 3 ? extreme(out, operation, result, out.read(result + 2), last) : null;
        };
    }

    private static @Nullable Runnable length(Emitter out, int result, CachedRegister self) {
        Class<?> type = out.profile().operand(self.register()).type;
        if (!self.is(TagSet.OBJECTS) || (type != Array.class && type != Table.class && type != String.class)) {
            return null;
        }
        return () -> {
            self.pushReference().cast(type);
            out.asm.call(type == Table.class ? Dictionary.class : type, type == String.class ? "length" : "size", 0);
            out.asm.op(I2L).store(out.write(result, TagSet.INTEGER).payload());
        };
    }

    /** A debugger that watches the array expects the write of a native. */
    private static @Nullable Runnable append(Emitter out, int result, CachedRegister self, CachedRegister value) {
        if (self.tags() != TagSet.OBJECT || out.profile().operand(self.register()).type != Array.class) {
            return null;
        }
        Assembler asm = out.asm;
        asm.constant(out.vm.heap(), Heap.class)
                .call(Heap.class, "isObserved", 0)
                .jump(IFNE, out.failure());
        self.pushReference().cast(Array.class).call(Array.class, "size", 0);
        asm.push(Array.MAX_SIZE).jump(IF_ICMPGE, out.failure());
        return () -> {
            Label start = out.beginHeapChange();
            self.pushReference().cast(Array.class).pushLong(1).call(Array.class, "extend", 1);
            out.endHeapChange(start);
            asm.store(SlotEmitter.index(asm));
            self.pushReference().cast(Array.class).store(SlotEmitter.holder(asm));
            SlotEmitter.write(out, value);
            LoadEmitter.move(out, result, self);
        };
    }

    private static @Nullable Runnable conversion(
            Emitter out, Intrinsic.Operation operation, int result, CachedRegister self) {
        if (operation == Intrinsic.Operation.TOFLOAT && self.is(TagSet.NUMBERS)) {
            return () -> self.pushFloat().store(out.write(result, TagSet.FLOAT).real());
        } else if (operation == Intrinsic.Operation.TOINTEGER && self.is(TagSet.FLOATS)) {
            return () -> self.pushFloat()
                    .op(F2L)
                    .store(out.write(result, TagSet.INTEGER).payload());
        } else if (!self.is(TagSet.INTEGERS)) {
            return null;
        } else if (operation == Intrinsic.Operation.TOINTEGER) {
            return () ->
                    self.pushPayload().store(out.write(result, TagSet.INTEGER).payload());
        }
        return () -> {
            Label start = out.beginHeapChange();
            self.pushPayload().call(Long.class, "toString", 1);
            out.endHeapChange(start);
            out.asm.store(out.write(result, TagSet.OBJECT).reference());
        };
    }

    private static @Nullable Runnable absolute(Emitter out, int result, CachedRegister number) {
        if (number.is(TagSet.INTEGERS)) {
            return () -> number.pushPayload()
                    .call(IntrinsicEmitter.class, "integerMagnitude", 1)
                    .store(out.write(result, TagSet.INTEGER).payload());
        }
        return !number.is(TagSet.FLOATS)
                ? null
                : () -> number.pushFloat()
                        .call(IntrinsicEmitter.class, "floatMagnitude", 1)
                        .store(out.write(result, TagSet.FLOAT).real());
    }

    // The assembler cannot choose among the overloads of Math.abs.

    static long integerMagnitude(long integer) {
        return Math.abs(integer);
    }

    static float floatMagnitude(float real) {
        return Math.abs(real);
    }

    /** The result is one of the two as it is, and the first if they are equal. */
    private static @Nullable Runnable extreme(
            Emitter out, Intrinsic.Operation operation, int result, CachedRegister first, CachedRegister second) {
        if (!first.is(TagSet.NUMBERS) || !second.is(TagSet.NUMBERS)) {
            return null;
        }
        return () -> {
            Label takesSecond = new Label();
            Label done = new Label();
            ArithmeticEmitter.pushOrder(second, first)
                    .jump(operation == Intrinsic.Operation.MIN ? IFLT : IFGT, takesSecond);
            CachedRegister target = out.write(result, first.tags() | second.tags());
            first.copyTo(target);
            out.asm.jump(GOTO, done);
            out.asm.place(takesSecond);
            second.copyTo(target);
            out.asm.place(done);
        };
    }
}
