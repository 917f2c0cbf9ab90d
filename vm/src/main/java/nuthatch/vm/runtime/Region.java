package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.Creation;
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
     * locals there: those that a loop around it reads.
     */
    final Map<Integer, BitSet> joins = new HashMap<>();

    /** The callees that are inlined, by the position of their call. */
    final Map<Integer, List<Inliner>> inlined = new HashMap<>();

    /** The registers that other code may change while the function waits. */
    final BitSet shared = new BitSet();

    boolean hasLoop;
    boolean hasLoopWithoutCalls;
    boolean loopsToEntry;
    boolean needsClosure;
    boolean usesFreeVariables;
    boolean setsFreeVariables;

    private final ExecutableCode executable;

    /** With at most so many instructions. */
    Region(Vm vm, ExecutableCode executable, int entry, int limit, boolean inlines) {
        this.executable = executable;
        code = executable.code;
        this.entry = entry;
        joins.put(entry, new BitSet());
        findShared();
        boolean guesses = executable.tiering == Tiering.AT_FIRST_CALL;
        List<Integer> waiting = new ArrayList<>(List.of(entry));
        for (int size = 0, next = 0; size < limit && next < waiting.size(); next++) {
            int position = waiting.get(next);
            boolean known = position == entry || guesses || executable.profile(position).hasRun;
            if (known && !includes(position) && !executable.isProbed(position)) {
                size++;
                waiting.addAll(add(position));
                List<Inliner> inliners = inlines ? Inliner.forCall(vm, executable, this, position) : List.of();
                if (!inliners.isEmpty()) {
                    inlined.put(position, inliners);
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
        setsFreeVariables |= instruction instanceof Load.SetFree;
        usesFreeVariables |= setsFreeVariables || instruction instanceof Load.GetFree;
        needsClosure |=
                usesFreeVariables || instruction instanceof Load.Self || instruction instanceof Creation.NewClosure;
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
        boolean calls = false;
        for (int at = positions.nextSetBit(start); at >= 0 && at <= end; at = positions.nextSetBit(at + 1)) {
            calls |= code.instruction(at) instanceof Transfer.Call && !inlinesAll(at);
            for (int register : code.instruction(at).reads()) {
                read.set(register);
            }
        }
        hasLoopWithoutCalls |= !calls;
        if (calls) {
            read.andNot(shared);
        }
        for (Map.Entry<Integer, BitSet> join : joins.entrySet()) {
            if (join.getKey() >= start && join.getKey() <= end) {
                join.getValue().or(read.get(0, liveAt(join.getKey())));
            }
        }
    }

    private void findShared() {
        if (executable.function.hasExposedRegisters) {
            shared.set(0, code.registerCount());
        }
        for (Instruction instruction : code.instructions()) {
            if (instruction instanceof Creation.NewClosure closure) {
                for (Capture capture : closure.captures()) {
                    if (capture.local()) {
                        shared.set(capture.index());
                    }
                }
            }
        }
    }

    /** Whether every function that a call has been seen to call is inlined whole. */
    boolean inlinesAll(int call) {
        List<Inliner> inliners = inlined.get(call);
        if (inliners == null) {
            return false;
        }
        int whole = 0;
        for (Inliner inliner : inliners) {
            whole += inliner.isPartial ? 0 : 1;
        }
        return whole == executable.profile(call).callees().size();
    }

    boolean includes(int position) {
        return positions.get(position);
    }

    int liveAt(int position) {
        return code.info(position).liveRegisters();
    }
}
