package nuthatch.vm.runtime;

/**
 * Thrown from a {@link Debugger}'s hook to go back in time. It leaves all that is in progress in Java, and the run goes
 * on from a checkpoint that was taken where {@link Debugging#isResumable} held.
 */
public final class Rewind extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Checkpoint checkpoint;
    final transient Runnable afterwards;

    /** The action runs once the checkpoint has been restored. */
    public Rewind(Checkpoint checkpoint, Runnable afterwards) {
        super(null, null, false, false);
        this.checkpoint = checkpoint;
        this.afterwards = afterwards;
    }
}
