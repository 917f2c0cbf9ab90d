package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.IFEQ;

import nuthatch.vm.bytecode.Transfer;

/** Compiles a {@code yield} that has nothing to tidy up. Registers go from their locals straight into the generator. */
final class YieldEmitter {
    /** Each takes code of its own. */
    private static final int MOST_REGISTERS = 16;

    private YieldEmitter() {}

    static boolean emit(Emitter out, Transfer.Yield instruction) {
        if (!out.hasFrame() || out.profile().hasDeclined || instruction.kept() > MOST_REGISTERS) {
            return false;
        }
        Assembler asm = out.asm;
        CachedRegister result = out.read(instruction.source());
        asm.fiber().call(Fiber.class, "yieldsPlainly", 0).jump(IFEQ, out.failure());
        asm.fiber().call(FrameStack.class, "frame", 0).get(CallFrame.class, "generator");
        asm.store(SlotEmitter.holder(asm));
        for (int register = 1; register < instruction.kept(); register++) {
            asm.push(register).store(SlotEmitter.index(asm));
            SlotEmitter.storeUnobserved(out, out.read(register, TagSet.ANY));
        }
        result.writeTo(CallEmitter.RESULT);
        asm.fiber().push(out.position).push(instruction.kept()).call(Fiber.class, "popYieldingFrame", 2);
        asm.get(Op.class, "RETURNED").op(ARETURN);
        out.reachable = false;
        return true;
    }
}
