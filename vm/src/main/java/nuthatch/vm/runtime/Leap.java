package nuthatch.vm.runtime;

/**
 * The way from a checkpoint to the next, after that has been undone: the later state of each object that has changed in
 * between. The objects that were made in between are still as they were at its end.
 */
public final class Leap {
    final Checkpoint end;

    Leap(Checkpoint end) {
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

    /** Makes this start where the leap before it does, which cannot be taken any more. */
    public void absorb(Leap before) {
        end.absorb(before.end, object -> true);
    }
}
