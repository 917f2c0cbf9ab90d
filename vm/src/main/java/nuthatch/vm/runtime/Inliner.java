package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.IFEQ;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.bytecode.Transfer;
import org.objectweb.asm.Label;

/**
 * Compiles a small function in place of its call. It gets no frame unless the code exits inside it, and its registers are
 * the caller's from the callee's own on, just as they lie on the stack.
 *
 * <p>Only ways through it that have neither loops nor calls are inlined. Nothing can then look at the stack while it runs,
 * and no tick passes after its first. If it has other ways too, as a recursive function has beside its base case, it must
 * have changed nothing when it takes one. It is then called after all.
 */
final class Inliner {
    /** The most instructions that such a function may have. */
    static final int MOST_INSTRUCTIONS = 48;

    /** Whether some calls are made after all. */
    boolean isPartial;

    private final ExecutableCode callee;
    private final Region region;
    private final Map<Integer, RegisterCache> joins = new HashMap<>();

    private Inliner(ExecutableCode callee, Region region) {
        this.callee = callee;
        this.region = region;
    }

    /** One for each of the functions that the instruction at a position calls and that can be inlined. */
    static List<Inliner> forCall(Vm vm, ExecutableCode caller, Region callerRegion, int position) {
        ProfilingOp site = caller.profile(position);
        List<Inliner> inliners = new ArrayList<>();
        if (caller.code.instruction(position) instanceof Transfer.Call call
                && !call.isTail()
                && !site.isUnpredictable()
                && !vm.budget().memory.isSet()) {
            for (ExecutableCode callee : site.callees()) {
                if (callee.mayBeInlined()) {
                    Inliner inliner = new Inliner(callee, new Region(vm, callee, 0, MOST_INSTRUCTIONS, false));
                    if (!inliner.region.hasLoop && inliner.tryOut(vm, caller, callerRegion, position, call)) {
                        inliners.add(inliner);
                    }
                }
            }
        }
        return inliners;
    }

    /** Goes over the function without writing anything, and says whether it is fit. */
    private boolean tryOut(Vm vm, ExecutableCode caller, Region callerRegion, int position, Transfer.Call call) {
        Emitter out = new Emitter(new Assembler(), vm, caller, callerRegion, new HashMap<>());
        out.position = position;
        InlinedCall found = new InlinedCall(out, call, new Label());
        Emitter body = out.inlining(callee, region, new HashMap<>(), call, found);
        fillInDefaults(body, call, out.registers.as(call.callee(), TagSet.OBJECT));
        body.goTo(0);
        RegionCompiler.emitInstructions(body);
        isPartial = found.needsFrame;
        return found.returns && !(found.needsFrame && found.hasEffects);
    }

    /** Runs the function if the closure is one of it. The code after this is reached if it is still to be called. */
    void emit(Emitter out, Transfer.Call call, CachedRegister closure) {
        Assembler asm = out.asm;
        RegisterCache before = out.registers.copy();
        Label realCall = new Label();
        asm.constant(callee, ExecutableCode.class);
        closure.pushReference().cast(Closure.class).push(call.count());
        asm.call(ExecutableCode.class, "isUnprobedCodeOf", 2).jump(IFEQ, realCall);
        asm.fiber();
        out.pushSlot(call.callee() + 1 + region.code.registerCount());
        asm.call(ValueStack.class, "hasRoom", 1).jump(IFEQ, out.failure());
        if (region.usesFreeVariables) {
            // They may be the caller's registers.
            out.registers.flush(0, call.callee());
        }
        out.tickOnEntering();

        Emitter body = out.inlining(callee, region, joins, call, new InlinedCall(out, call, realCall));
        if (region.needsClosure) {
            closure.pushReference().cast(Closure.class).store(body.closure());
        }
        fillInDefaults(body, call, closure);
        if (region.setsFreeVariables) {
            out.registers.forget(0, call.callee());
        }
        body.goTo(0);
        RegionCompiler.emitInstructions(body);
        out.widened |= body.widened;
        asm.place(realCall);
        out.registers = before;
        out.reachable = true;
    }

    private void fillInDefaults(Emitter body, Transfer.Call call, CachedRegister closure) {
        for (int register = call.count(); register < callee.function.plainCount; register++) {
            closure.pushReference().cast(Closure.class).push(register).call(Closure.class, "defaultIn", 1);
            body.write(register, TagSet.ANY & ~TagSet.ROPES).storeBoxed(() -> body.asm.push(0));
        }
    }
}
