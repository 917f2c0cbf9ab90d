package nuthatch.vm.runtime;

import java.util.List;
import java.util.function.IntUnaryOperator;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;

/**
 * Gives functions other code while the VM is paused. A {@link Prototype} is changed in place, so its closures follow
 * without being found. Like any change of the heap, this is undone by restoring a checkpoint.
 *
 * <p>The caller keeps it all consistent. It {@linkplain #prepare prepares} every frame of a function before it replaces
 * the code, and afterwards {@linkplain #move moves} those frames and {@linkplain #recapture updates} the closures.
 */
public final class HotSwap {
    private HotSwap() {}

    /** For code that is the same but for its lines and the names of its variables. Nothing else need be updated. */
    public static void relabel(Prototype function, Prototype same) {
        FunctionCode old = function.code();
        FunctionCode now = same.code();
        function.relabel(
                same.header(),
                new FunctionCode(
                        old.instructions(),
                        now.infos(),
                        old.registerCount(),
                        now.locals(),
                        now.captures(),
                        old.memoCount()));
    }

    /**
     * Replaces the code. The functions written inside it must have theirs already.
     *
     * @param keepsMemos whether the memoized expressions are the same, and keep their values
     */
    public static void replace(
            Prototype function,
            FunctionHeader header,
            FunctionCode code,
            List<HeapObject> constants,
            boolean keepsMemos) {
        function.replaceCode(header, code, constants, keepsMemos);
    }

    /** Makes functions part of a source, so that a debugger can find them and place probes in them. */
    public static void adopt(Vm vm, CompilationUnit unit) {
        vm.debugging().adopt(unit);
    }

    /** Whether a frame's instruction is waiting on Java's stack, as for a metamethod. It cannot be moved then. */
    public static boolean isHeldByJava(FrameView frame) {
        return frame instanceof FrameView.Active active
                && active.index() < active.fiber().depth
                && active.fiber().frames[active.index() + 1].has(CallFlags.NESTED);
    }

    public static void prepare(FrameView frame) {
        if (frame instanceof FrameView.Active active) {
            active.fiber().willChange();
        } else {
            ((FrameView.Parked) frame).generator().willChange();
        }
    }

    /** Takes a frame, with its catch clauses, to the positions that stand for its own in the new code. */
    public static void move(FrameView frame, IntUnaryOperator positions) {
        if (frame instanceof FrameView.Active active) {
            CallFrame call = active.fiber().frames[active.index()];
            active.fiber().reserve(call.base + call.closure().prototype.registerCount);
            call.position = positions.applyAsInt(call.position);
            call.catches = CatchClause.moved(call.catches, positions);
            if (call.generator != null) {
                call.generator.fitRegisters();
            }
        } else {
            ((FrameView.Parked) frame).generator().move(positions);
        }
    }

    /** Gives a closure the variables that its new code captures. */
    public static void recapture(Closure closure, List<Cell> cells) {
        closure.recapture(cells.toArray(Cell[]::new));
    }

    /** The cell of a variable that is in scope, made if no closure has captured it yet. */
    public static Cell capture(FrameView.Active frame, int register) {
        frame.willChange();
        return frame.fiber().capture(frame.base() + register);
    }
}
