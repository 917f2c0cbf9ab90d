package nuthatch.vm.runtime;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Counts how often a block runs, and replaces it by a {@link Splice} once it is hot. A block is a short sequence of ops
 * that control enters only at its start. The counter stands in the place of the first.
 */
final class BlockCounter extends Op {
    /** The fewest runs after which a block is spliced. By then it has cost about as much time as splicing it does. */
    static final int HOT = 30_000;

    /**
     * A block must also make up at least one part in this many of the VM's work. A splice is slower than the
     * interpreter until HotSpot has compiled it, so a program that spreads its time over hundreds of blocks is better
     * off without.
     */
    static final int RARITY = 64;

    private static final int RUNS_PER_REVIEW = HOT / 2;

    /** Leaves room in a splice for the general work of some of the instructions. */
    private static final int MAX_LENGTH = Splice.MAX_PARTS * 3 / 4;

    private final Op first;
    private final int end;
    private int runs;

    /** The VM's activity at the last review, or -1. */
    private long reviewed = -1;

    private BlockCounter(Op first, int end) {
        this.first = first;
        this.end = end;
    }

    /** The code of a function, with a counter in place of the first op of each block. */
    static Op[] divide(Op[] code) {
        Op[] divided = code.clone();
        // A splice is entered only at its start, so one starts wherever control arrives from outside.
        BitSet starts = new BitSet();
        for (int position = 0; position < code.length; position++) {
            if (code[position] instanceof BranchOps.BranchOp branch && branch.destination() <= position) {
                starts.set(branch.destination());
            } else if (waits(code[position])) {
                starts.set(position + 1);
            }
        }
        for (int start = 0, end; start < code.length; start = end) {
            end = start + 1;
            while (end < code.length && end - start < MAX_LENGTH && !starts.get(end)) {
                end++;
            }
            for (int position = start; position < end; position++) {
                if (code[position] instanceof BranchOps.BranchOp branch && branch.destination() >= end) {
                    starts.set(branch.destination());
                }
            }
            if (end - start > 1) {
                divided[start] = new BlockCounter(code[start], end);
            }
        }
        return divided;
    }

    /** Whether another frame runs between this instruction and the next. */
    private static boolean waits(Op op) {
        return op instanceof TransferOps.Call || op instanceof TransferOps.Yield || op instanceof TransferOps.Resume;
    }

    @Override
    Op execute(Fiber fiber, int a, int b, int c) {
        fiber.vm.blocksRun++;
        if (++runs == RUNS_PER_REVIEW) {
            review(fiber);
        }
        return first;
    }

    private void review(Fiber fiber) {
        // Splices count nothing, so ticks stand for the time spent in them.
        long activity = fiber.vm.blocksRun + fiber.ticker.now();
        if (reviewed >= 0 && activity - reviewed <= (long) RUNS_PER_REVIEW * RARITY) {
            Prototype function = fiber.frame().closure().prototype;
            function.replace(
                    position, Splicer.splice(Arrays.asList(function.compiled).subList(position, end)));
        }
        reviewed = activity;
        runs = 0;
    }

    @Override
    void link(int ownPosition, Op[] all) {
        super.link(ownPosition, all);
        first.link(ownPosition, all);
    }
}
