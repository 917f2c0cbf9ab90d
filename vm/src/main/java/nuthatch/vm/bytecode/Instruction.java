package nuthatch.vm.bytecode;

import java.util.List;

/**
 * One step of a compiled function, as plain data. An operand of type {@code int} is a register unless its name or its
 * record says otherwise. All operands are read before any is written, so they may overlap.
 */
public sealed interface Instruction permits Load, Arithmetic, SlotAccess, Creation, Branch, Transfer {
    /** Stands where there is no register. */
    int NONE = -1;

    /** The register of {@code this}. */
    int THIS = 0;

    /** The register that gets its result, or {@link #NONE}. */
    default int target() {
        return NONE;
    }

    /** The registers whose values it may use. */
    default List<Integer> reads() {
        return List.of();
    }

    /**
     * The registers that it may give a value. Besides, a captured register may change whenever other code runs, and one
     * that is not {@linkplain InstructionInfo#liveRegisters live} afterwards may hold anything.
     */
    default List<Integer> writes() {
        return target() == NONE ? List.of() : List.of(target());
    }

    /** The positions that can run next, if this instruction is at the given position and does not throw. */
    default List<Integer> successors(int position) {
        return List.of(position + 1);
    }

    /** Its name in a listing. */
    default String mnemonic() {
        return getClass().getSimpleName();
    }
}
