package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.IFNE;

import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.runtime.Assembler.Local;

/** Compiles the calls of an {@link Instrument}'s callbacks. */
final class InstrumentEmitter {
    private InstrumentEmitter() {}

    static void enter(Emitter out) {
        Assembler asm = out.asm;
        if (out.code.isInstrumented() && out.region.entry > 0) {
            asm.fiber()
                    .call(FrameStack.class, "frame", 0)
                    .get(CallFrame.class, "position")
                    .store(from(asm));
            asm.load(from(asm)).store(to(asm));
        }
    }

    /** Gives the last position whose callback this one stands for. */
    static int beforeInstruction(Emitter out) {
        Assembler asm = out.asm;
        Instrument.Callback callback = out.code.callback(out.position);
        if (callback == null || !out.hasFrame()) {
            return out.position;
        }
        asm.constant(callback, Instrument.Callback.class)
                .fiber()
                .load(from(asm))
                .load(to(asm));
        asm.call(Instrument.Callback.class, "pass", 3);
        int end = endOfStretch(out);
        asm.push(out.position).store(from(asm));
        asm.push(end).store(to(asm));
        return end;
    }

    /** The present position, if there is no callback to skip after it. */
    private static int endOfStretch(Emitter out) {
        int end = out.position;
        boolean skips = false;
        while (isSimple(out, end) && isSimple(out, end + 1) && !out.region.joins.containsKey(end + 1)) {
            Instrument.Callback next = out.code.callback(end + 1);
            if (next != null && !(next instanceof Instrument.Sampler)) {
                break;
            }
            skips |= next != null;
            end++;
        }
        return skips ? end : out.position;
    }

    /** Whether an instruction takes about as long as any other such. */
    private static boolean isSimple(Emitter out, int position) {
        if (!out.region.includes(position)) {
            return false;
        }
        Instruction instruction = out.region.code.instruction(position);
        ProfilingOp profile = out.code.profile(position);
        if (instruction instanceof SlotAccess) {
            return !profile.hasMissed
                    && !(instruction instanceof SlotAccess.NewSlot || instruction instanceof SlotAccess.Delete);
        }
        return (instruction instanceof Load || instruction instanceof Arithmetic) && !profile.hasDeclined;
    }

    /** An inlined call is counted as it ends, here or at an exit. Its time goes to the line of its return. */
    static void beforeInlinedReturn(Emitter out) {
        if (out.code.callback(out.position) instanceof Instrument.Sampler sampler) {
            out.asm.constant(sampler, Instrument.Sampler.class).call(Instrument.Sampler.class, "isDue", 0);
            out.asm.jump(IFNE, out.boundary(out.position));
        }
        if (out.code.callback(0) instanceof Instrument.Sampler start) {
            count(out, start);
        }
    }

    private static void count(Emitter out, Instrument.Sampler sampler) {
        out.asm.constant(sampler, Instrument.Sampler.class).call(Instrument.Sampler.class, "count", 0);
    }

    static void beforeNative(Emitter out, String name) {
        for (Instrument instrument : out.vm.instruments) {
            Instrument.Callback callback = instrument.callbackForNative(name);
            if (out.inlined != null && callback instanceof Instrument.Sampler sampler) {
                out.inlined.hasEffects = true;
                count(out, sampler);
            } else if (callback != null) {
                out.asm
                        .constant(callback, Instrument.Callback.class)
                        .fiber()
                        .push(out.position)
                        .push(out.position);
                out.asm.call(Instrument.Callback.class, "pass", 3);
            }
        }
    }

    private static Local from(Assembler asm) {
        return asm.local("from", int.class);
    }

    private static Local to(Assembler asm) {
        return asm.local("to", int.class);
    }
}
