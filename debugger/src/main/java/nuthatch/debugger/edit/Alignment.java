package nuthatch.debugger.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/**
 * Pairs the instructions of two functions, for as long as they do the same. It passes over what changes when only a
 * nested function does: which variables that captures, their numbers, and the instructions that close them.
 */
final class Alignment {
    private final FunctionCode old;
    private final FunctionCode fresh;
    private final int start;

    /** For each old position from the start, the new one; the last is that of the first instructions that differ. */
    private final List<Integer> positions = new ArrayList<>();

    /** Where the paired jumps and catch clauses lead, from old to new. */
    private final Map<Integer, Integer> destinations = new HashMap<>();

    private int end;

    Alignment(FunctionCode old, FunctionCode fresh) {
        this(old, 0, fresh, 0);
    }

    Alignment(FunctionCode old, int start, FunctionCode fresh, int freshStart) {
        this.old = old;
        this.fresh = fresh;
        this.start = start;
        pairFrom(freshStart);
        cutAtStrayJump();
    }

    private void pairFrom(int freshStart) {
        int other = freshStart;
        for (end = start; end < old.instructions().size(); end++) {
            boolean closes = old.instruction(end) instanceof Load.CloseCells;
            positions.add(other);
            while (!closes
                    && other < fresh.instructions().size()
                    && fresh.instruction(other) instanceof Load.CloseCells) {
                other++;
            }
            if (other == fresh.instructions().size() || (!closes && !same(end, other))) {
                return;
            } else if (!closes) {
                // A frame that waits in this instruction goes on after it, so it is paired with its like.
                positions.set(end - start, other++);
            }
        }
        positions.add(other);
    }

    /** A jump must stay within the paired part in the same way in both, or leave it in both. */
    private void cutAtStrayJump() {
        int freshEnd = positionOf(end);
        for (int position = start; position < end; position++) {
            if (old.instruction(position) instanceof Branch branch) {
                int to = ((Branch) fresh.instruction(positionOf(position))).destination();
                boolean leaves = branch.destination() >= end && to >= freshEnd;
                if (!leaves
                        && (branch.destination() > end
                                || pastCloses(to) != pastCloses(positionOf(branch.destination())))) {
                    end = position;
                    destinations.clear();
                    cutAtStrayJump();
                    return;
                }
                destinations.put(branch.destination(), to);
            }
        }
    }

    private int pastCloses(int position) {
        int past = position;
        while (past < fresh.instructions().size() && fresh.instruction(past) instanceof Load.CloseCells) {
            past++;
        }
        return past;
    }

    private boolean same(int position, int other) {
        Instruction one = old.instruction(position);
        Instruction two = fresh.instruction(other);
        if (old.info(position).liveRegisters() != fresh.info(other).liveRegisters()) {
            return false;
        } else if (one instanceof Load.Constant first && two instanceof Load.Constant second) {
            return first.target() == second.target() && sameConstant(first.value(), second.value());
        }
        return essence(one, old).equals(essence(two, fresh));
    }

    private static Object essence(Instruction instruction, FunctionCode code) {
        if (instruction instanceof Branch branch) {
            return branch.withDestination(0);
        } else if (instruction instanceof Creation.NewClosure closure) {
            return new Creation.NewClosure(closure.target(), 0, "", List.of(), closure.defaults());
        } else if (instruction instanceof Load.GetFree get) {
            return List.of(
                    new Load.GetFree(get.target(), 0),
                    code.captures().get(get.capture()).name());
        } else if (instruction instanceof Load.SetFree set) {
            return List.of(
                    new Load.SetFree(0, set.source()),
                    code.captures().get(set.capture()).name());
        }
        return instruction;
    }

    /** Compiling again makes new objects for the constants that a function declares for itself. */
    private static boolean sameConstant(Object one, Object other) {
        Object first = Values.plain(one);
        Object second = Values.plain(other);
        if (first.equals(second) || !(second instanceof HeapObject)) {
            return one.equals(other);
        } else if (first instanceof Closure own && second instanceof Closure again) {
            // One that has no source yet has been made just now, and its code is compared as that of a nested function.
            return again.prototype().unit() == null && own.defaults().equals(again.defaults());
        } else if (first instanceof Array own && second instanceof Array again) {
            return own.size() == again.size()
                    && IntStream.range(0, own.size()).allMatch(at -> sameConstant(own.getRaw(at), again.getRaw(at)));
        }
        return first instanceof Table own
                && second instanceof Table again
                && own.size() == again.size()
                && own.keysInInsertionOrder()
                        .allMatch(key -> again.contains(key)
                                && sameConstant(
                                        Objects.requireNonNull(own.getRaw(key)),
                                        Objects.requireNonNull(again.getRaw(key))));
    }

    /** Whether the two do the same to their ends. */
    boolean isComplete() {
        return end == old.instructions().size()
                && positionOf(end) == fresh.instructions().size();
    }

    /** The first old position that has no like. */
    int end() {
        return end;
    }

    /** Whether a frame that is about to run the instruction at the {@link #end} can run the new one in its place. */
    boolean canResumeAtEnd() {
        int other = positionOf(end);
        return other < fresh.instructions().size()
                && old.info(end).liveRegisters() == fresh.info(other).liveRegisters()
                && fresh.info(other).startsStatement()
                && destinations.getOrDefault(end, other) == other;
    }

    /** The new position for a frame's own, or for that of one of its catch clauses. */
    int move(int position) {
        return position <= end ? positionOf(position) : Objects.requireNonNull(destinations.get(position));
    }

    private int positionOf(int position) {
        return positions.get(position - start);
    }
}
