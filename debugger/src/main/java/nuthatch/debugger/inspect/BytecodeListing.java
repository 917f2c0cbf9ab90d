package nuthatch.debugger.inspect;

import java.util.List;
import java.util.stream.IntStream;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.bytecode.Disassembler;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.ByteStrings;

/** Lists the instructions of a frame's function for people. A native's is refused. */
public final class BytecodeListing {
    private BytecodeListing() {}

    static Bytecode of(FrameView frame, Sources sources) {
        List<Bytecode.Operation> operations = operationsOf(frame);
        Prototype function = FrameLookup.functionOf(frame);
        String name = ByteStrings.toText(function.header().name());
        return new Bytecode(function.serialNumber(), name, sources.of(function), operations);
    }

    public static List<Bytecode.Operation> operationsOf(FrameView frame) {
        if (!(frame.function() instanceof Closure closure)) {
            throw new RequestRefused("a native function has no bytecode");
        }
        FunctionCode code = closure.prototype().code();
        return IntStream.range(0, code.instructions().size())
                .mapToObj(position -> new Bytecode.Operation(
                        code.instruction(position).mnemonic(),
                        Disassembler.text(code, position, ValueFormatter::brief),
                        code.info(position).line()))
                .toList();
    }
}
