package nuthatch.vm.bytecode;

import java.util.List;
import java.util.Set;

/** Instructions that pass control to another frame: they call, return, yield and throw. */
public sealed interface Transfer extends Instruction {
    /**
     * Puts a function in the target and the caller's own {@code this} in the next register, ready for a {@link Call}.
     */
    record PrepareCall(int target, int source) implements Transfer {
        @Override
        public List<Integer> reads() {
            return List.of(source, THIS);
        }

        @Override
        public List<Integer> writes() {
            return List.of(target, target + 1);
        }
    }

    /**
     * Calls the value in a register, and replaces it by the result. It ticks if the callee is a script function.
     *
     * @param count how many registers after the callee hold {@code this} and the arguments
     */
    record Call(int callee, int count, Set<Option> options) implements Transfer {
        public enum Option {
            /** Calling null gives null. */
            NULL_SAFE,
            /** Nothing reads the result. */
            DISCARDED,
            /** A return of the result follows, so a script function may take over the frame. */
            TAIL,
            /** The callee is a local variable. Quirrel's own VM calls that in place, where this one calls a copy. */
            OF_LOCAL
        }

        public boolean isTail() {
            return options.contains(Option.TAIL);
        }

        @Override
        public int target() {
            return callee;
        }

        @Override
        public List<Integer> reads() {
            // A stream would cost a short run more than the compiled tier saves it.
            Integer[] registers = new Integer[count + 1];
            for (int index = 0; index <= count; index++) {
                registers[index] = callee + index;
            }
            return List.of(registers);
        }
    }

    record Return(int source) implements Transfer {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }

        @Override
        public List<Integer> successors(int position) {
            return List.of();
        }
    }

    /**
     * Suspends a generator or an async function.
     *
     * @param kept how many registers it keeps; the value of an {@code await} arrives in the one after those
     */
    record Yield(int source, int kept) implements Transfer {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }

        @Override
        public List<Integer> writes() {
            return List.of(kept);
        }
    }

    /** Resumes the generator in a register, and replaces it by what it yields. */
    record Resume(int register) implements Transfer {
        @Override
        public int target() {
            return register;
        }

        @Override
        public List<Integer> reads() {
            return List.of(register);
        }
    }

    record Throw(int source) implements Transfer {
        @Override
        public List<Integer> reads() {
            return List.of(source);
        }

        @Override
        public List<Integer> successors(int position) {
            return List.of();
        }
    }

    /** Takes the latest clauses of {@link Branch.PushCatch} out of force. */
    record PopCatches(int count) implements Transfer {}
}
