package nuthatch.vm.bytecode;

import java.util.List;

/**
 * Instructions that may jump to a position in their function. A comparison and its jump are one instruction, so that a
 * condition makes no bool. A jump backwards takes a tick.
 */
public sealed interface Branch extends Instruction {
    int destination();

    /** The same instruction with another destination, for a compiler that learns it later. */
    Branch withDestination(int position);

    @Override
    default List<Integer> successors(int position) {
        return List.of(position + 1, destination());
    }

    record Jump(int destination) implements Branch {
        @Override
        public List<Integer> successors(int position) {
            return List.of(destination);
        }

        @Override
        public Branch withDestination(int position) {
            return new Jump(position);
        }
    }

    /** Jumps if the register's truth is the wanted one. */
    record IfTrue(int register, boolean wanted, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(register);
        }

        @Override
        public Branch withDestination(int position) {
            return new IfTrue(register, wanted, position);
        }
    }

    record IfNull(int register, boolean wanted, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(register);
        }

        @Override
        public Branch withDestination(int position) {
            return new IfNull(register, wanted, position);
        }
    }

    record IfEqual(int left, int right, boolean wanted, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(left, right);
        }

        @Override
        public Branch withDestination(int position) {
            return new IfEqual(left, right, wanted, position);
        }
    }

    record IfOrdered(int left, int right, Relation relation, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(left, right);
        }

        @Override
        public Branch withDestination(int position) {
            return new IfOrdered(left, right, relation, position);
        }
    }

    record IfOrderedInteger(int left, int constant, Relation relation, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(left);
        }

        @Override
        public Branch withDestination(int position) {
            return new IfOrderedInteger(left, constant, relation, position);
        }
    }

    /**
     * Advances a {@code foreach} and jumps to its body, unless it is over. The key, the value and a cursor are in three
     * registers in a row. A generator is resumed instead, and yields into a fourth register, which the following
     * {@link Resumed} reads.
     */
    record Next(int container, int key, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(container, key + 2);
        }

        @Override
        public List<Integer> writes() {
            return List.of(key, key + 1, key + 2, key + 3);
        }

        @Override
        public Branch withDestination(int position) {
            return new Next(container, key, position);
        }
    }

    /** If the container of a {@code foreach} is a generator that has yielded, takes the value and jumps to the body. */
    record Resumed(int container, int key, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return List.of(container, key + 3);
        }

        @Override
        public List<Integer> writes() {
            return List.of(key + 1);
        }

        @Override
        public Branch withDestination(int position) {
            return new Resumed(container, key, position);
        }
    }

    /**
     * If a memoized expression has been evaluated before, loads the value that {@link Load.Memoize} kept and skips it.
     */
    record Memo(int target, int memo, int destination) implements Branch {
        @Override
        public Branch withDestination(int position) {
            return new Memo(target, memo, position);
        }
    }

    /**
     * Puts a {@code catch} clause in force. Until it is popped, any instruction that throws may go on at the
     * destination.
     *
     * @param variable the register that then gets the thrown value
     * @param type the register of the class to catch, or {@link #NONE} to catch everything
     */
    record PushCatch(int variable, int type, int destination) implements Branch {
        @Override
        public List<Integer> reads() {
            return type == NONE ? List.of() : List.of(type);
        }

        @Override
        public List<Integer> writes() {
            return List.of(variable);
        }

        @Override
        public Branch withDestination(int position) {
            return new PushCatch(variable, type, position);
        }
    }
}
