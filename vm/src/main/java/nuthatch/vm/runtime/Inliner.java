package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.heap.Heap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Compiles a small function in place of its call. It gets no frame unless the code exits inside it, and its registers are
 * the caller's from the callee's own on, just as they lie on the stack.
 *
 * <p>Only a function that has neither loops nor calls, as far as it has been seen to run, is inlined. Nothing can then
 * look at the stack while it runs, and no tick passes after its first.
 */
final class Inliner {
    /** The most instructions that such a function may have. */
    static final int MOST_INSTRUCTIONS = 48;

    private final ExecutableCode callee;
    private final Region region;
    private final boolean changesHeap;
    private final HashMap<Integer, RegisterCache> joins = new HashMap<>();

    private Inliner(ExecutableCode callee, Region region, boolean changesHeap) {
        this.callee = callee;
        this.region = region;
        this.changesHeap = changesHeap;
    }

    /** One for each of the functions that the instruction at a position calls and that can be inlined. */
    static List<Inliner> forCall(Vm vm, ExecutableCode caller, int position) {
        ProfilingOp site = caller.profile(position);
        List<Inliner> inliners = new ArrayList<>();
        if (caller.code.instruction(position) instanceof Transfer.Call call
                && !call.isTail()
                && !site.isUnpredictable()
                && !vm.budget().memory.isSet()) {
            for (ExecutableCode callee : site.callees()) {
                Inliner inliner = callee.mayBeInlined() ? of(vm, callee) : null;
                if (inliner != null) {
                    inliners.add(inliner);
                }
            }
        }
        return inliners;
    }

    private static @Nullable Inliner of(Vm vm, ExecutableCode callee) {
        Region region = new Region(vm, callee, 0, MOST_INSTRUCTIONS, false);
        if (region.hasLoop) {
            return null;
        }
        Emitter trial = new Emitter(new Assembler(), vm, callee, region, new HashMap<>());
        trial.goTo(0);
        RegionCompiler.emitInstructions(trial);
        return trial.needsFrame ? null : new Inliner(callee, region, trial.changesHeap);
    }

    /** Runs the function if the closure is one of it. The code after this is reached if it is not. */
    void emit(Emitter out, Transfer.Call call, CachedRegister closure) {
        Assembler asm = out.asm;
        RegisterCache before = out.registers.copy();
        Label another = new Label();
        asm.constant(callee, ExecutableCode.class);
        closure.pushReference().cast(Closure.class).push(call.count());
        asm.call(ExecutableCode.class, "isUnprobedCodeOf", 2).jump(IFEQ, another);
        asm.fiber();
        out.pushSlot(call.callee() + 1 + region.code.registerCount());
        asm.call(ValueStack.class, "hasRoom", 1).jump(IFEQ, out.failure());
        if (changesHeap) {
            asm.constant(out.vm.heap(), Heap.class)
                    .call(Heap.class, "isObserved", 0)
                    .jump(IFNE, out.failure());
        }
        if (region.needsClosure) {
            // Its free variables may be the caller's registers.
            out.registers.flush(0, call.callee());
        }
        out.tickOnEntering();

        Emitter body = out.inlining(callee, region, joins, call);
        if (region.needsClosure) {
            closure.pushReference().cast(Closure.class).store(body.closure());
        }
        if (region.setsFreeVariables) {
            out.registers.forget(0, call.callee());
        }
        body.goTo(0);
        RegionCompiler.emitInstructions(body);
        out.widened |= body.widened;
        asm.place(another);
        out.registers = before;
        out.reachable = true;
    }
}
