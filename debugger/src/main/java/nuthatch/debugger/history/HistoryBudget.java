package nuthatch.debugger.history;

import nuthatch.vm.heap.RetainedMemory;

/**
 * Keeps a history within its limit of memory, by dropping checkpoints.
 *
 * <p>The size of the checkpoints and the logs is always known. But checkpoints also keep alive values that the script
 * has dropped, called <em>dead values</em>. Their size can be measured only by a slow walk over the whole heap, called
 * a <em>weighing</em>.
 *
 * <p>Anything allocated since the last weighing may be a dead value by now. That amount is the <em>doubt</em>. The heap
 * is weighed again before the known size and the doubt together could pass the limit.
 */
final class HistoryBudget {
    private static final int MOST_CHECKPOINTS = 64;

    /** With so few checkpoints left, memory is saved by forgetting the oldest past, not by dropping one in between. */
    private static final int FEWEST_CHECKPOINTS = 6;

    /** The share of the limit that the known size may take. The rest is room for doubt. */
    private static final double KNOWN_SHARE = 0.8;

    /** The share that the known size and the doubt may take together. The rest allows for errors of the estimates. */
    private static final double DOUBTED_SHARE = 0.9;

    /**
     * The time that may be spent on weighing for each checkpoint, even when there is no doubt. Such weighings are
     * needed because an old value can die without anything being allocated. It is a fortieth of the least time between
     * checkpoints.
     */
    private static final long WEIGHING_NANOSECONDS = 1_000_000;

    /** The logs that a history keeps besides its checkpoints. They shrink only when the oldest past is forgotten. */
    interface Records {
        long bytes();

        /** Forgets all before the second checkpoint. Returns false if only one checkpoint is left. */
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

    /** The known size of the history, without the doubt. */
    long bytes() {
        return records.bytes() + checkpoints.ownBytes() + checkpoints.deadBytes();
    }

    /**
     * Drops checkpoints until the history fits. Call it after each new checkpoint. During a replay, pass
     * {@code keepsStart}, which forbids forgetting the oldest past.
     */
    void enforce(RetainedMemory.Gain gain, boolean keepsStart) {
        doubt += gain.bytes();
        weighingDebt -= WEIGHING_NANOSECONDS;
        // The newest checkpoint is still empty. Leave it room to grow as large as the one before it.
        long room = limit - (checkpoints.size() < 2 ? 0 : checkpoints.recent(1).bytes());
        trim(room, keepsStart);
        // Weigh now if the next checkpoint could pass the limit, assuming that it adds as much doubt as this one.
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

    /**
     * Whether to drop a checkpoint in between. Dead values count double here, since keeping fewer of them makes
     * weighings quicker and rarer.
     */
    private boolean isCrowded(long room) {
        int count = checkpoints.size() + checkpoints.sizeAhead();
        return count > MOST_CHECKPOINTS
                || (count > FEWEST_CHECKPOINTS
                        && records.bytes() < limit / 2
                        && bytes() + checkpoints.deadBytes() > room * KNOWN_SHARE);
    }

    /** Drops one checkpoint. Its dead values count as doubt, since a neighbouring checkpoint may hold them too. */
    private boolean thin() {
        long dead = checkpoints.deadBytes();
        boolean thinned = (checkpoints.sizeAhead() > checkpoints.size() && checkpoints.thinAhead())
                || checkpoints.thinBehind()
                || checkpoints.thinAhead();
        doubt += dead - checkpoints.deadBytes();
        return thinned;
    }
}
