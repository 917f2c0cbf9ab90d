package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.SlotAccess;
import org.jspecify.annotations.Nullable;

/**
 * Runs an op, and notes what it meets, for the compiler to count on. The notes only ever grow, and keep only code alive.
 */
final class ProfilingOp extends Op {
    /** The values that have been in one register. */
    static final class Seen {
        /** A {@link TagSet}. */
        int tags;

        /** The class of all the objects among them, or Object if they differ; null if there were none. */
        @Nullable
        Class<?> type;

        private void add(Fiber fiber, int slot) {
            tags |= TagSet.of(fiber.tags[slot]);
            Object object = fiber.object(slot);
            if (object != null) {
                type = type == null || type == object.getClass() ? object.getClass() : Object.class;
            }
        }
    }

    /** Where a name has been found. */
    enum Holder {
        RECEIVER,
        CLASS_OF_INSTANCE,
        METHODS_OF_TYPE
    }

    /** After this many compilations have counted on its notes in vain, an instruction is left to its op. */
    private static final int MOST_DISAPPOINTMENTS = 2;

    /** A call of more functions than this inlines none. */
    private static final int MOST_CALLEES = 3;

    final Seen result = new Seen();
    boolean hasRun;
    boolean hasDeclined;

    /** Whether an access by name or key has ever needed more than a slot that is simply there. */
    boolean hasMissed;

    /** Where the latest access by name has found its slot, and at which index. */
    @Nullable
    Holder holder;

    int index;

    /** For a call, the one native that it has always called, if that is so. */
    NativeClosure.@Nullable Definition calledNative;

    /** Whether all that it has called were closures whose arguments needed no preparing. */
    boolean callsPlainClosures = true;

    /** The same, but for defaults to be filled in. */
    private boolean callsInlinableClosures = true;

    private final List<ExecutableCode> callees = new ArrayList<>(0);
    private final Op op;
    private final List<Integer> reads;
    private final Seen[] operands;
    private final int resultRegister;
    private int disappointments;

    ProfilingOp(Instruction instruction, Op op) {
        this.op = op;
        reads = instruction.reads();
        operands = new Seen[reads.size()];
        for (int operand = 0; operand < operands.length; operand++) {
            operands[operand] = new Seen();
        }
        resultRegister = loadedRegister(instruction);
    }

    /** Only what comes out of the heap needs watching: other results follow from the operands. */
    private static int loadedRegister(Instruction instruction) {
        if (instruction instanceof Branch.Next step) {
            return step.key() + 1;
        }
        boolean loads = instruction instanceof SlotAccess
                || instruction instanceof Load.GetFree
                || instruction instanceof Branch.Memo;
        return loads ? instruction.target() : Instruction.NONE;
    }

    /** Nothing, for a register that the instruction does not read. */
    Seen operand(int register) {
        int operand = reads.indexOf(register);
        return operand < 0 ? new Seen() : operands[operand];
    }

    /** The code of all such closures; none if there are too many, or if it has called anything else. */
    List<ExecutableCode> callees() {
        return callsInlinableClosures && callees.size() <= MOST_CALLEES ? callees : List.of();
    }

    void noteDisappointment() {
        disappointments++;
    }

    boolean isUnpredictable() {
        return disappointments >= MOST_DISAPPOINTMENTS;
    }

    @Override
    @Nullable
    Op execute(Fiber fiber, int a, int b, int c) {
        int base = fiber.base;
        int depth = fiber.depth;
        for (int operand = 0; operand < operands.length; operand++) {
            operands[operand].add(fiber, base + reads.get(operand));
        }
        noteAccess(fiber, base);
        hasRun = true;
        Op following = op.execute(fiber, op.a, op.b, op.c);
        if (GENERAL.equals(following)) {
            hasDeclined = true;
            following = op.general(fiber, op.a, op.b, op.c);
        }
        // A branch loads something only if it jumps.
        boolean hasLoaded = op instanceof BranchOps.BranchOp != op.next.equals(following);
        if (resultRegister != Instruction.NONE && hasLoaded && fiber.depth == depth) {
            result.add(fiber, base + resultRegister);
        }
        return following;
    }

    private void noteAccess(Fiber fiber, int base) {
        if (op instanceof TransferOps.Call) {
            noteCallee(fiber.object(base + op.a));
        } else if (op instanceof NamedOps.Named named) {
            int slot = base + reads.get(0);
            Object receiver = fiber.object(slot);
            Container found = named.locate(fiber, fiber.tags[slot], receiver);
            hasMissed |= found == null;
            if (found != null && named.foundAt != Container.ABSENT) {
                index = named.foundAt;
                holder = holderOf(found, receiver);
            }
        } else if (op instanceof AccessOps.GetIndex || op instanceof AccessOps.SetIndex) {
            int key = base + reads.get(1);
            Object receiver = fiber.object(base + reads.get(0));
            hasMissed |= receiver instanceof Table table
                    ? fiber.kind(key) == Tag.ROPE || table.indexOf(fiber, key) < 0
                    : !(receiver instanceof Array array && array.hasIndex(fiber, key));
        }
    }

    private static Holder holderOf(Container found, @Nullable Object receiver) {
        if (found instanceof ScriptClass type && type.builtinType() != null) {
            return Holder.METHODS_OF_TYPE;
        }
        return found.equals(receiver) ? Holder.RECEIVER : Holder.CLASS_OF_INSTANCE;
    }

    private void noteCallee(@Nullable Object called) {
        if (called instanceof NativeClosure function) {
            NativeClosure.Definition known =
                    hasRun ? calledNative : new NativeClosure.Definition(function.body, function.signature());
            calledNative = known != null && function.isJust(known.body(), known.signature()) ? known : null;
        } else {
            calledNative = null;
        }
        callsPlainClosures &= called instanceof Closure closure && closure.plainCount == op.b;
        if (!(called instanceof Closure closure) || !closure.needsOnlyDefaults(op.b)) {
            callsInlinableClosures = false;
        } else if (callees.size() <= MOST_CALLEES && !callees.contains(closure.prototype.executable)) {
            callees.add(closure.prototype.executable);
            closure.prototype.executable.prepareForInlining();
        }
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        op.link(ownPosition, all);
    }
}
