package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;

import java.util.List;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.heap.Heap;
import org.objectweb.asm.Label;

/** What the pass over an inlined function knows of its call, and what it has found so far. */
final class InlinedCall {
    final Emitter caller;
    private final Transfer.Call call;
    private final Label realCall;

    /** Whether any way through it returns without a frame. */
    boolean returns;

    /** Whether any needs one. */
    boolean needsFrame;

    /** Whether it has changed the heap, an argument or a count, so that it cannot begin again. */
    boolean hasEffects;

    /** The label is of code that makes the call in the usual way. */
    InlinedCall(Emitter caller, Transfer.Call call, Label realCall) {
        this.caller = caller;
        this.call = call;
        this.realCall = realCall;
    }

    int position() {
        return caller.position;
    }

    /** The caller's registers that an exit must write, the one with the closure among them. */
    List<CachedRegister> dirtyRegisters() {
        return caller.registers.dirtyBelow(call.callee() + 1);
    }

    void noteWrite(int register) {
        hasEffects |= register < call.count();
    }

    /** A debugger that hears of a change looks for the frame that has made it. */
    void guardHeapChange(Emitter body) {
        hasEffects = true;
        body.asm
                .constant(body.vm.heap(), Heap.class)
                .call(Heap.class, "isObserved", 0)
                .jump(IFNE, body.failure());
    }

    void leave(Emitter body, CachedRegister result) {
        returns = true;
        InstrumentEmitter.beforeInlinedReturn(body);
        RegisterCache atCall = caller.registers.copy();
        result.copyTo(caller.write(call.callee(), result.tags()));
        caller.goTo(caller.position + 1);
        caller.registers = atCall;
        body.reachable = false;
    }

    /** At an instruction that needs a frame, takes back the call's tick and makes it for real, or else exits. */
    void giveUp(Emitter body) {
        needsFrame = true;
        if (hasEffects) {
            body.fail();
        } else {
            body.asm
                    .constant(body.vm.ticker(), Ticker.class)
                    .call(Ticker.class, "takeBack", 0)
                    .jump(GOTO, realCall);
            body.reachable = false;
        }
    }
}
