package nuthatch.vm.runtime;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;

/**
 * Compiles a {@link Region} to {@link CompiledCode}. It goes over the instructions without writing anything until it
 * knows where each register is at each join, and then once more to write.
 *
 * <p>An instruction gets code of its own for the types that its {@link ProfilingOp} has seen, under guards. Where there is
 * none for those, the compiled code calls the interpreter's op.
 */
final class RegionCompiler {
    private static final int MOST_INSTRUCTIONS = 400;

    /** HotSpot gives up on a method of 8,000 bytes, and stops inlining into one when they add up to that. */
    private static final int MOST_BYTES = 5_000;

    private final Vm vm;
    private final ExecutableCode code;
    private final Region region;
    private final Assembler asm = new Assembler();
    private final Map<Integer, RegisterCache> joins = new HashMap<>();

    private RegionCompiler(Vm vm, ExecutableCode code, Region region) {
        this.vm = vm;
        this.code = code;
        this.region = region;
    }

    static CompiledCode compile(Vm vm, ExecutableCode code, int entry) {
        for (int limit = MOST_INSTRUCTIONS; ; ) {
            Region region = new Region(vm, code, entry, limit, true);
            GeneratedClass generated = new GeneratedClass();
            int bytes = new RegionCompiler(vm, code, region).write(generated);
            int size = region.positions.cardinality();
            if (bytes <= MOST_BYTES || size == 1) {
                return generated.load(code, region);
            }
            limit = Math.max(1, (int) (0.9 * size * MOST_BYTES / bytes));
        }
    }

    /** Gives the size in bytes. */
    private int write(GeneratedClass generated) {
        boolean widened = true;
        while (widened) {
            widened = pass();
        }
        asm.begin(generated);
        pass();
        return asm.end();
    }

    /** Says whether it has learned more of any join. */
    private boolean pass() {
        Emitter out = new Emitter(asm, vm, code, region, joins);
        enter(out);
        emitInstructions(out);
        out.finish();
        return out.widened;
    }

    static void emitInstructions(Emitter out) {
        Region region = out.region;
        int skippedTo = -1;
        BitSet positions = region.positions;
        for (int position = positions.nextSetBit(0); position >= 0; position = positions.nextSetBit(position + 1)) {
            out.arriveAt(position);
            if (out.reachable) {
                skippedTo = position <= skippedTo ? skippedTo : InstrumentEmitter.beforeInstruction(out);
                emit(out, region.code.instruction(position));
            }
            if (out.reachable && !region.includes(position + 1)) {
                out.goTo(position + 1);
            }
        }
    }

    private void enter(Emitter out) {
        asm.fiber().get(ValueStack.class, "base").store(asm.local("base", int.class));
        asm.fiber().get(FrameStack.class, "depth").store(out.depth());
        if (region.needsClosure) {
            asm.fiber()
                    .call(FrameStack.class, "frame", 0)
                    .call(CallFrame.class, "closure", 0)
                    .store(out.closure());
        }
        InstrumentEmitter.enter(out);
        if (region.loopsToEntry) {
            asm.load(Assembler.THIS).call(CompiledCode.class, "rounds", 0).store(out.rounds());
            out.synchronize();
        }
        out.goTo(region.entry);
    }

    private static void emit(Emitter out, Instruction instruction) {
        if (!out.profile().isUnpredictable() && emitSpecialized(out, instruction)) {
            return;
        } else if (out.inlined == null) {
            CallEmitter.callOp(out, instruction);
        } else {
            out.inlined.giveUp(out);
        }
    }

    /** Says whether there is code for the instruction, with the types that are expected of it. */
    private static boolean emitSpecialized(Emitter out, Instruction instruction) {
        if (instruction instanceof Load load) {
            return LoadEmitter.emit(out, load);
        } else if (instruction instanceof Arithmetic arithmetic) {
            return ArithmeticEmitter.emit(out, arithmetic);
        } else if (instruction instanceof Branch branch) {
            return BranchEmitter.emit(out, branch);
        } else if (instruction instanceof SlotAccess access) {
            return AccessEmitter.emit(out, access);
        } else if (instruction instanceof Transfer transfer) {
            return CallEmitter.emit(out, transfer);
        }
        return CreationEmitter.emit(out, (Creation) instruction);
    }
}
