package nuthatch.vm.bytecode;

import java.util.List;

/** Instructions that make tables, arrays, classes and closures. */
public sealed interface Creation extends Instruction {
    /**
     * Makes a table that has these distinct keys already, with null values.
     *
     * @param reserved how many slots Quirrel makes room for, which shows in the order of iteration
     */
    record NewTable(int target, int reserved, List<Object> keys) implements Creation {}

    /** Makes an array of nulls. */
    record NewArray(int target, int size) implements Creation {}

    /** Gives a value to one element of a new array, or to the key at an index of {@link NewTable#keys}. */
    record Initialize(int container, int index, int source) implements Creation {
        @Override
        public List<Integer> reads() {
            return List.of(container, source);
        }
    }

    /** Adds an element to the end of a new array whose size was not known. */
    record Append(int array, int source) implements Creation {
        @Override
        public List<Integer> reads() {
            return List.of(array, source);
        }
    }

    /** Adds the contents of a value to the new array or table in the target. An empty table may be replaced. */
    record Spread(int target, int source) implements Creation {
        @Override
        public List<Integer> reads() {
            return List.of(target, source);
        }
    }

    /**
     * Makes an empty class. The register of its base class is {@link #NONE} if it has none.
     *
     * @param name that of the variable or slot that it is written for, or empty
     */
    record NewClass(int target, int baseClass, String name) implements Creation {
        @Override
        public List<Integer> reads() {
            return baseClass == NONE ? List.of() : List.of(baseClass);
        }
    }

    /** Gives a new table or class its docstring. */
    record Document(int register, String text) implements Creation {
        @Override
        public List<Integer> reads() {
            return List.of(register);
        }
    }

    /**
     * Makes a closure of a nested function.
     *
     * @param prototype the index of that function among the constants of this one
     * @param captures the variables that the closure shares with this function from now on
     * @param defaults the registers that hold the default values of its last parameters
     */
    record NewClosure(int target, int prototype, String name, List<Capture> captures, List<Integer> defaults)
            implements Creation {
        @Override
        public List<Integer> reads() {
            return defaults;
        }
    }
}
