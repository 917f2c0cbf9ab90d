package nuthatch.debugger.inspect;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.vm.bytecode.Disassembler;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;

/** Lists the instructions of a function for people. */
final class BytecodeListing {
    private BytecodeListing() {}

    static Bytecode of(Prototype function, LoadedSource source) {
        FunctionCode code = function.code();
        List<Bytecode.Operation> operations = new ArrayList<>();
        for (int position = 0; position < code.instructions().size(); position++) {

            operations.add(new Bytecode.Operation(
                    code.instruction(position).mnemonic(),
                    Disassembler.text(code, position, ValueFormatter::brief),
                    code.info(position).line()));
        }
        String name = ByteStrings.toText(function.header().name());
        return new Bytecode(function.serialNumber(), name, source, List.copyOf(operations));
    }
}
