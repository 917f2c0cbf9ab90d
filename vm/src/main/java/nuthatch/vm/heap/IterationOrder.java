package nuthatch.vm.heap;

import java.util.concurrent.ThreadLocalRandom;

/**
 * The order in which scripts get the slots of tables, classes and instances.
 *
 * @param byInsertion whether it is that in which they were added, rather than that of Quirrel's hash table
 * @param shuffle what the number of each node of that table is combined with, by exclusive or
 */
public record IterationOrder(boolean byInsertion, int shuffle) {
    /** That of {@code sq}, and of a game's release build. */
    public static final IterationOrder QUIRREL = new IterationOrder(false, 0);

    /** A new shuffle each time, as in a game's development build. */
    public static IterationOrder random() {
        return ofSeed(ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE));
    }

    /** Zero gives the order of insertion. Any other shuffles as a game's development build does with that seed. */
    public static IterationOrder ofSeed(long seed) {
        return new IterationOrder(seed == 0, (int) seed);
    }
}
