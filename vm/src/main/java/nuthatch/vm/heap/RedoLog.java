package nuthatch.vm.heap;

/**
 * What it takes to go forward from one checkpoint to the next without a replay, after going back. It holds the later
 * state of each object that changed in between. An object that was made in between needs no entry, since going back
 * leaves it as it was.
 */
public final class RedoLog {
    final Checkpoint end;

    RedoLog(Checkpoint end) {
        this.end = end;
    }

    /** As {@link Checkpoint#bytes}. */
    public long bytes() {
        return end.bytes();
    }

    /** As {@link Checkpoint#deadBytes}. */
    public long deadBytes() {
        return end.deadBytes();
    }

    /** Makes this start where the log before it does, which cannot be applied any more. */
    public void absorb(RedoLog before) {
        end.absorb(before.end, object -> true);
    }
}
