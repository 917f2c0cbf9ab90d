package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.Transfer;

/**
 * The part of a function that is compiled as one method: the instructions nearest to an entry that have been seen to run,
 * short of any probe.
 */
final class Region {
    final FunctionCode code;
    final int entry;
    final BitSet positions = new BitSet();

    /**
     * The entry, and the positions that something in the region jumps to. Each has the registers that are best kept in
     * locals there: those that a loop around it reads, unless a call in that loop would have them read again anyway.
     */
    final Map<Integer, BitSet> joins = new HashMap<>();

    /** The calls that are inlined, by position. */
    final Map<Integer, Inliner> inlined = new HashMap<>();

    boolean hasLoop;
    boolean loopsToEntry;
    boolean needsClosure;
    boolean setsFreeVariables;

    private final ExecutableCode executable;

    /** With at most so many instructions. */
    Region(Vm vm, ExecutableCode executable, int entry, int limit, boolean inlines) {
        this.executable = executable;
        code = executable.code;
        this.entry = entry;
        joins.put(entry, new BitSet());
        boolean guesses = executable.tiering == Tiering.AT_FIRST_CALL;
        List<Integer> waiting = new ArrayList<>(List.of(entry));
        for (int size = 0, next = 0; size < limit && next < waiting.size(); next++) {
            int position = waiting.get(next);
            boolean known = position == entry || guesses || executable.profile(position).hasRun;
            if (known && !includes(position) && !executable.isProbed(position)) {
                size++;
                waiting.addAll(add(position));
                Inliner inliner = inlines ? Inliner.forCall(vm, executable, position) : null;
                if (inliner != null) {
                    inlined.put(position, inliner);
                    joins.put(position + 1, new BitSet());
                }
            }
        }
        for (int end = positions.nextSetBit(0); end >= 0; end = positions.nextSetBit(end + 1)) {
            if (code.instruction(end) instanceof Branch branch && branch.destination() <= end) {
                addLoop(branch.destination(), end);
            }
        }
    }

    /** Gives the positions that may follow. A catch clause is not among them: the interpreter takes an error there. */
    private List<Integer> add(int position) {
        positions.set(position);
        Instruction instruction = code.instruction(position);
        needsClosure |= instruction instanceof Load.GetFree
                || instruction instanceof Load.SetFree
                || instruction instanceof Load.Self;
        setsFreeVariables |= instruction instanceof Load.SetFree;
        if (instruction instanceof Branch.PushCatch) {
            return List.of(position + 1);
        } else if (instruction instanceof Branch branch) {
            joins.put(branch.destination(), new BitSet());
        }
        return instruction instanceof Transfer.Yield ? List.of() : instruction.successors(position);
    }

    private void addLoop(int start, int end) {
        hasLoop = true;
        loopsToEntry |= start == entry;
        BitSet read = new BitSet();
        for (int at = positions.nextSetBit(start); at >= 0 && at <= end; at = positions.nextSetBit(at + 1)) {
            if (code.instruction(at) instanceof Transfer.Call && !isDoneInPlace(at)) {
                return;
            }
            for (int register : code.instruction(at).reads()) {
                read.set(register);
            }
        }
        for (Map.Entry<Integer, BitSet> join : joins.entrySet()) {
            if (join.getKey() >= start && join.getKey() <= end) {
                join.getValue().or(read.get(0, liveAt(join.getKey())));
            }
        }
    }

    private boolean isDoneInPlace(int call) {
        return inlined.containsKey(call)
                || (executable.profile(call).callee instanceof NativeClosure.Definition definition
                        && definition.body() instanceof Intrinsic);
    }

    boolean includes(int position) {
        return positions.get(position);
    }

    int liveAt(int position) {
        return code.info(position).liveRegisters();
    }
}
