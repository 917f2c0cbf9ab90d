package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.runtime.Code;
import nuthatch.vm.runtime.Instruction;
import nuthatch.vm.runtime.LocalVariable;
import nuthatch.vm.runtime.Notation;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;

/** Spells the operands of one instruction for people. */
record Listing(Code code, int position) implements Notation {
    static Bytecode of(Prototype function, SourceFile source) {
        Code code = function.code();
        List<Bytecode.Operation> operations = new ArrayList<>();
        for (int position = 0; position < code.instructions().size(); position++) {
            Instruction instruction = code.instructions().get(position);
            operations.add(new Bytecode.Operation(
                    instruction.getClass().getSimpleName(),
                    instruction.describe(new Listing(code, position)),
                    code.sites().get(position).line()));
        }
        String name = ByteStrings.toText(function.header().name());
        return new Bytecode(function.serialNumber(), name, source, List.copyOf(operations));
    }

    @Override
    public String register(int register) {
        return nameAt(position, register);
    }

    /** A declared variable comes into scope just after the instruction that gives it its value. */
    @Override
    public String target(int register) {
        return nameAt(position + 1, register);
    }

    private String nameAt(int where, int register) {
        for (LocalVariable local : code.locals()) {
            if (local.register() == register && !local.isHidden() && local.start() <= where && position < local.end()) {
                return local.name();
            }
        }
        return "%" + (register + 1);
    }

    @Override
    public String free(int capture) {
        return "free " + code.captures().get(capture).name();
    }

    @Override
    public String freeTarget(int capture) {
        return free(capture);
    }

    @Override
    public String constant(Object value) {
        return Display.brief(value);
    }

    @Override
    public String destination(int destination) {
        return String.valueOf(destination);
    }
}
