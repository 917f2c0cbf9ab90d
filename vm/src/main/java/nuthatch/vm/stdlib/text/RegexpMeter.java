package nuthatch.vm.stdlib.text;

/** Hears of the time and the memory that a match takes. An exception from either method ends the match. */
@FunctionalInterface
public interface RegexpMeter {
    /** Called every few thousand steps, at points that depend only on the pattern and the subject. */
    void heartbeat();

    /** The matcher is about to need so much for backtracking. */
    default void requireMemory(long bytes) {}
}
