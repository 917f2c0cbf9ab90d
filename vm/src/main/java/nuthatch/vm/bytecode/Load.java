package nuthatch.vm.bytecode;

import java.util.List;
import nuthatch.vm.syntax.TypeMask;

/** Instructions that move values between registers, constants and free variables. */
public sealed interface Load extends Instruction {
    /** Loads a constant that fits in 32 bits: null, a bool, a float or a small integer. */
    record Immediate(int target, Object value) implements Load {}

    /** Loads any other constant. A string or an object may be frozen. */
    record Constant(int target, Object value) implements Load {}

    /** Stands for a constant whose value could not be known while a source was only being checked. It halts the VM. */
    record Unknown() implements Load {
        @Override
        public List<Integer> successors(int position) {
            return List.of();
        }
    }

    record Move(int target, int source) implements Load {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }
    }

    record RootTable(int target) implements Load {}

    /** Loads {@code base}, or null outside a method of a derived class. */
    record BaseClass(int target) implements Load {}

    /** Loads the running function, which is what its own name means inside it. */
    record Self(int target) implements Load {}

    /** Loads a free variable, given by its index in {@link FunctionCode#captures}. */
    record GetFree(int target, int capture) implements Load {}

    record SetFree(int capture, int source) implements Load {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }
    }

    /**
     * Ends the scope of the registers from one on, so that the closures that have captured them keep their own copy.
     */
    record CloseCells(int lowest) implements Load {}

    /** Freezes the reference in a register. */
    record Freeze(int register) implements Load {
        @Override
        public List<Integer> reads() {
            return List.of(register);
        }

        @Override
        public List<Integer> writes() {
            return List.of(register);
        }
    }

    /** Throws unless the register holds a value of a declared type. */
    record CheckType(int register, TypeMask declared) implements Load {
        @Override
        public List<Integer> reads() {
            return List.of(register);
        }
    }

    /**
     * Freezes the value of a memoized expression and keeps it for {@link Branch.Memo}.
     *
     * @param automatic whether the compiler chose to memoize, without a {@code static}; then no container is kept
     */
    record Memoize(int register, int memo, boolean automatic) implements Load {
        @Override
        public List<Integer> reads() {
            return List.of(register);
        }

        @Override
        public List<Integer> writes() {
            return List.of(register);
        }
    }
}
