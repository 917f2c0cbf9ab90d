package nuthatch.debugger.history;

import nuthatch.vm.heap.RetainedMemory;

/**
 * Keeps a history within its memory, by giving up checkpoints.
 *
 * <p>The size of the saved states and the logs is known at all times. But saved states also keep values alive that
 * the script has dropped, and only a walk over the whole heap, a <em>weighing</em>, tells the size of those <em>dead
 * values</em>. Between weighings, all that has been allocated may have become dead, and is counted as <em>doubt</em>.
 * The next weighing comes before the doubt can break the budget.
 */
final class HistoryBudget {
    private static final int MOST_CHECKPOINTS = 64;

    /** Rather than thin out further, the oldest past goes. */
    private static final int FEWEST_CHECKPOINTS = 6;

    /** What is known may take this share; the rest is room for doubt. */
    private static final double KNOWN_SHARE = 0.8;

    /** That and the doubt may take this share; the rest is room for the error of estimates. */
    private static final double DOUBTED_SHARE = 0.9;

    /**
     * What has long been alive can die unnoticed, since that takes no new memory. So after this much of the last
     * weighing's time for each checkpoint, another is due: a fortieth of the least time between checkpoints.
     */
    private static final long WEIGHING_NANOSECONDS = 1_000_000;

    /** What a history keeps besides checkpoints. It shrinks only as the oldest past goes. */
    interface Records {
        long bytes();

        /** False if only the newest checkpoint is left. */
        boolean forgetOldest();
    }

    private final long limit;
    private final Checkpoints checkpoints;
    private final Records records;
    private long doubt;
    private long weighingDebt = WEIGHING_NANOSECONDS;

    HistoryBudget(long limit, Checkpoints checkpoints, Records records) {
        this.limit = limit;
        this.checkpoints = checkpoints;
        this.records = records;
    }

    /** As far as is known. */
    long bytes() {
        return records.bytes() + checkpoints.ownBytes() + checkpoints.deadBytes();
    }

    /** Call it after each new checkpoint. A replay needs the start of the past to stay where it is. */
    void enforce(RetainedMemory.Gain gain, boolean keepsStart) {
        doubt += gain.bytes();
        weighingDebt -= WEIGHING_NANOSECONDS;
        // The newest checkpoint has yet to fill, probably as the one before it has.
        long room = limit - (checkpoints.size() < 2 ? 0 : checkpoints.recent(1).bytes());
        trim(room, keepsStart);
        // By the next checkpoint there will probably be as much more in doubt as this one has brought.
        while (weighingDebt < 0 || (doubt > 0 && bytes() + doubt + gain.bytes() > room * DOUBTED_SHARE)) {
            long start = System.nanoTime();
            checkpoints.weigh();
            weighingDebt = System.nanoTime() - start;
            doubt = 0;
            trim(room, keepsStart);
        }
    }

    private void trim(long room, boolean keepsStart) {
        boolean shrinks = true;
        while (shrinks && isCrowded(room)) {
            shrinks = thin();
        }
        while (shrinks && bytes() > room * KNOWN_SHARE) {
            shrinks = keepsStart ? thin() : records.forgetOldest();
        }
        if (!shrinks) {
            checkpoints.dropAhead();
        }
    }

    /** Dead values count double here: the fewer are kept, the quicker and rarer the weighings. */
    private boolean isCrowded(long room) {
        int count = checkpoints.size() + checkpoints.sizeAhead();
        return count > MOST_CHECKPOINTS
                || (count > FEWEST_CHECKPOINTS
                        && records.bytes() < limit / 2
                        && bytes() + checkpoints.deadBytes() > room * KNOWN_SHARE);
    }

    /** What was held for the checkpoint that goes may be held for its neighbour too. */
    private boolean thin() {
        long dead = checkpoints.deadBytes();
        boolean thinned = (checkpoints.sizeAhead() > checkpoints.size() && checkpoints.thinAhead())
                || checkpoints.thinBehind()
                || checkpoints.thinAhead();
        doubt += dead - checkpoints.deadBytes();
        return thinned;
    }
}
