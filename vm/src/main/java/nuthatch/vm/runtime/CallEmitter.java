package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;

import java.util.List;
import nuthatch.vm.bytecode.Arithmetic;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.SlotAccess;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Assembler.Local;
import org.objectweb.asm.Label;

/**
 * Compiles calls and returns, and the call of the interpreter's op for an instruction that has no code of its own. A
 * callee gets its frame and its arguments on the VM's stack, as it would from the interpreter.
 */
final class CallEmitter {
    /** The slot of a call's result, as a register of the callee. */
    static final int RESULT = -1;

    private CallEmitter() {}

    static boolean emit(Emitter out, Transfer instruction) {
        if (instruction instanceof Transfer.PrepareCall prepare) {
            CachedRegister self = out.read(Instruction.THIS);
            LoadEmitter.move(out, prepare.target(), out.read(prepare.source()));
            LoadEmitter.move(out, prepare.target() + 1, self);
        } else if (instruction instanceof Transfer.Call call) {
            return call(out, call);
        } else if (instruction instanceof Transfer.Return exit) {
            leave(out, exit.source());
        } else {
            return instruction instanceof Transfer.Yield exit && YieldEmitter.emit(out, exit);
        }
        return true;
    }

    private static boolean call(Emitter out, Transfer.Call call) {
        NativeClosure.Definition called = out.profile().calledNative;
        if (inline(out, call) || (called != null && NativeCallEmitter.emit(out, call, called))) {
            return true;
        } else if (!out.hasFrame()) {
            return false;
        }
        int tags = out.expect(call.callee(), TagSet.OBJECTS);
        if (tags != TagSet.NONE && !call.isTail() && !out.profile().hasDeclined) {
            callClosure(out, out.read(call.callee(), tags, Closure.class), call.count());
        } else if (tags != TagSet.NONE && call.isTail() && out.profile().callsPlainClosures) {
            tailCall(out, out.read(call.callee(), tags, Closure.class), call.count());
        } else {
            out.releaseRegisters();
            out.notePosition();
            pushOpWithOperands(out).call(Op.class, "general", 4).store(following(out));
            runCallee(out);
        }
        return true;
    }

    /** Says whether that has left nothing to call. */
    private static boolean inline(Emitter out, Transfer.Call call) {
        List<Inliner> inliners = out.region.inlined.get(out.position);
        int tags = out.expect(call.callee(), TagSet.OBJECTS);
        if (inliners == null || tags == TagSet.NONE) {
            return false;
        }
        CachedRegister closure = out.read(call.callee(), tags, Closure.class);
        for (Inliner inliner : inliners) {
            inliner.emit(out, call, closure);
        }
        if (out.region.inlinesAll(out.position)) {
            out.fail();
        }
        return !out.reachable;
    }

    /** Follows an op that may have pushed a frame. */
    private static void runCallee(Emitter out) {
        Label started = new Label();
        out.asm.fiber().load(following(out)).load(out.depth()).call(CompiledCode.class, "hasCallee", 3);
        out.asm.jump(IFEQ, started);
        executeFollowing(out);
        out.asm.place(started);
        finishCall(out);
    }

    private static void callClosure(Emitter out, CachedRegister callee, int count) {
        Assembler asm = out.asm;
        guardCount(out, callee, count);
        out.releaseRegisters();
        out.notePosition();
        asm.fiber();
        callee.pushReference().cast(Closure.class);
        out.pushSlot(callee.register() + 1);
        asm.push(CallFlags.PLAIN).call(CallProtocol.class, "enter", 4).store(following(out));
        Label started = new Label();
        asm.load(out.depth()).call(CompiledCode.class, "callsDirectly", 1).jump(IFEQ, started);
        executeFollowing(out);
        asm.place(started);
        finishCall(out);
    }

    private static void guardCount(Emitter out, CachedRegister callee, int count) {
        callee.pushReference().cast(Closure.class).get(Closure.class, "plainCount");
        out.asm.push(count).jump(IF_ICMPNE, out.failure());
    }

    /** The arguments go straight to their places, unless something may still look at the frame that they replace. */
    private static void tailCall(Emitter out, CachedRegister callee, int count) {
        Assembler asm = out.asm;
        guardCount(out, callee, count);
        for (int index = 1; index <= count; index++) {
            out.read(callee.register() + index);
        }
        Label otherwise = new Label();
        asm.fiber();
        callee.pushReference()
                .cast(Closure.class)
                .call(CallProtocol.class, "replacesPlainly", 2)
                .jump(IFEQ, otherwise);
        if (out.region.entry == 0 && out.profile().callees().equals(List.of(out.code))) {
            startAgain(out, callee, count, otherwise);
        } else {
            for (int index = 1; index <= count; index++) {
                out.read(callee.register() + index).writeTo(index - 1);
            }
            asm.fiber();
            callee.pushReference()
                    .cast(Closure.class)
                    .call(CallProtocol.class, "replace", 2)
                    .op(ARETURN);
        }
        asm.place(otherwise);
        out.releaseRegisters();
        out.notePosition();
        pushOpWithOperands(out).call(Op.class, "general", 4).op(ARETURN);
        out.reachable = false;
    }

    /** A function that ends by calling itself loops. */
    private static void startAgain(Emitter out, CachedRegister callee, int count, Label otherwise) {
        Assembler asm = out.asm;
        asm.fiber();
        callee.pushReference().call(CallProtocol.class, "reenter", 2).jump(IFEQ, otherwise);
        RegisterCache before = out.registers.copy();
        for (int index = 1; index <= count; index++) {
            LoadEmitter.move(out, index - 1, out.read(callee.register() + index));
        }
        out.loopTo(0);
        out.registers = before;
    }

    /** This call of its own lets HotSpot bind, or inline, the callee's compiled code. */
    private static void executeFollowing(Emitter out) {
        Assembler asm = out.asm;
        Local op = following(out);
        asm.load(op).fiber().load(op).get(Op.class, "a").load(op).get(Op.class, "b");
        asm.load(op).get(Op.class, "c").call(Op.class, "execute", 4).store(op);
    }

    /** Runs what is left of a call, and hands over to the interpreter unless the next instruction can follow here. */
    static void finishCall(Emitter out) {
        Assembler asm = out.asm;
        Local op = following(out);
        asm.load(Assembler.THIS).fiber().load(op).load(out.depth()).constant(out.op(), Op.class);
        asm.call(CompiledCode.class, "finishCall", 4).store(op);
        asm.load(op).get(Op.class, "RETURNED").jump(IF_ACMPNE, out.handOver());
    }

    private static void leave(Emitter out, int source) {
        Assembler asm = out.asm;
        CachedRegister result = out.read(source);
        if (out.inlined != null) {
            out.inlined.leave(out, result);
            return;
        }
        Label otherwise = out.profile().hasDeclined ? new Label() : out.failure();
        asm.fiber().call(Fiber.class, "returnsPlainly", 0).jump(IFEQ, otherwise);
        result.writeTo(RESULT);
        asm.fiber().call(FrameStack.class, "popPlainFrame", 0);
        asm.get(Op.class, "RETURNED").op(ARETURN);
        if (out.profile().hasDeclined) {
            asm.place(otherwise);
            Label inFull = new Label();
            asm.fiber().call(Fiber.class, "returnsToNative", 0).jump(IFEQ, inFull);
            result.writeTo(RESULT);
            asm.fiber().call(FrameStack.class, "popEntryFrame", 0);
            asm.get(NativeCalls.class, "CONTINUE").op(ARETURN);
            asm.place(inFull);
            out.releaseRegisters();
            out.notePosition();
            asm.fiber();
            out.pushSlot(source).call(CallProtocol.class, "leave", 2).op(ARETURN);
        }
        out.reachable = false;
    }

    /** Has the interpreter's op do the work. One that moves or transfers control is small, and is inlined with its operands. */
    static void callOp(Emitter out, Instruction instruction) {
        Assembler asm = out.asm;
        Local op = following(out);
        out.releaseRegisters();
        if (instruction instanceof SlotAccess || instruction instanceof Arithmetic || instruction instanceof Creation) {
            asm.load(Assembler.THIS).fiber().push(out.position).call(CompiledCode.class, "interpret", 2);
            asm.store(op);
            asm.load(op).get(Op.class, "RETURNED").jump(IF_ACMPNE, out.handOver());
            return;
        }
        Label accepted = new Label();
        pushOpWithOperands(out).call(Op.class, "execute", 4).store(op);
        asm.load(op).get(Op.class, "GENERAL").jump(IF_ACMPNE, accepted);
        pushOpWithOperands(out).call(Op.class, "general", 4).store(op);
        asm.place(accepted);
        if (instruction instanceof Transfer.Yield
                || instruction.successors(out.position).isEmpty()) {
            asm.load(op).op(ARETURN);
            out.reachable = false;
            return;
        } else if (out.op() instanceof BranchOps.BranchOp branch) {
            Label onwards = new Label();
            asm.constant(branch, BranchOps.BranchOp.class).load(op);
            asm.call(BranchOps.BranchOp.class, "jumpsTo", 1).jump(IFEQ, onwards);
            // A generator that has been resumed may be of this very function.
            asm.fiber().get(FrameStack.class, "depth").load(out.depth()).jump(IF_ICMPNE, onwards);
            asm.load(Assembler.THIS).get(CompiledCode.class, "suspended").jump(IFNE, onwards);
            out.branchAfterTickTo(((Branch) instruction).destination());
            asm.place(onwards);
        }
        if (instruction instanceof Transfer.Call
                || instruction instanceof Transfer.Resume
                || instruction instanceof Branch.Next) {
            runCallee(out);
        } else {
            asm.load(op).constant(out.op(), Op.class).get(Op.class, "next").jump(IF_ACMPNE, out.handOver());
            asm.load(Assembler.THIS).get(CompiledCode.class, "suspended").jump(IFNE, out.handOver());
        }
    }

    private static Assembler pushOpWithOperands(Emitter out) {
        Op op = out.op();
        return out.asm.constant(op, Op.class).fiber().push(op.a).push(op.b).push(op.c);
    }

    static Local following(Emitter out) {
        return ExitStubs.following(out.asm);
    }
}
