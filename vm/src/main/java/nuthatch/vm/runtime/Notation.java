package nuthatch.vm.runtime;

/** Spells the operands of an {@link Instruction}, and so learns what it writes and where it jumps. */
public interface Notation {
    String register(int register);

    /** The register that gets the instruction's result. */
    String target(int register);

    /** A free variable, by its index among the function's captures. */
    String free(int capture);

    String freeTarget(int capture);

    String constant(Object value);

    /** The position of an instruction that may run next. */
    String destination(int position);
}
