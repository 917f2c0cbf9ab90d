package nuthatch.vm.bytecode;

import java.util.List;

/**
 * The compiled body of a function.
 *
 * @param infos one for each instruction
 * @param locals in the order in which their scopes end
 * @param captures its free variables
 * @param memoCount how many memoized expressions it has
 */
public record FunctionCode(
        List<Instruction> instructions,
        List<InstructionInfo> infos,
        int registerCount,
        List<LocalVariable> locals,
        List<Capture> captures,
        int memoCount) {
    public Instruction instruction(int position) {
        return instructions.get(position);
    }

    public InstructionInfo info(int position) {
        return infos.get(position);
    }
}
