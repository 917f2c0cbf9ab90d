package nuthatch.vm.heap;

/**
 * The way from a checkpoint to the next, after that has been undone: the later state of each object that has changed in
 * between. The objects that were made in between are still as they were at its end.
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
