package nuthatch.vm.runtime;

/**
 * Thrown from a {@link DebugListener}'s hook to go to another time. It leaves all that is in progress in Java, and the
 * run goes on from a checkpoint that was taken where {@link DebugInterface#isResumable} held.
 */
public final class Rewind extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Runnable move;
    final transient Runnable afterwards;

    /** The first action brings the heap to the checkpoint. The second may throw what a hook may. */
    public Rewind(Runnable move, Runnable afterwards) {
        super(null, null, false, false);
        this.move = move;
        this.afterwards = afterwards;
    }
}
