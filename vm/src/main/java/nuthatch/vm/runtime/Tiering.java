package nuthatch.vm.runtime;

/**
 * When a VM compiles a function to JVM bytecode. No script can tell one choice from another, so only tests and benchmarks
 * need any but {@link #STANDARD}. The system property {@code nuthatch.tiering} names the one that a VM starts with.
 */
public enum Tiering {
    INTERPRETED(0, 0, 0),

    STANDARD(3_000, 150, 2_000),

    /** Compiles a function before its first instruction has run, with guesses in place of a profile. */
    AT_FIRST_CALL(1, 1, 2),

    /** Compiles whatever runs a second time, for the types of the first. */
    AT_SECOND_CALL(1, 2, 4);

    /**
     * A function that has compiled code gets more only for what happens at least once in so many ticks. New code is slow
     * until HotSpot has compiled it in turn, which costs more than a rare stretch in the interpreter.
     */
    private static final int RARITY = 1_000;

    /** After this many calls and rounds of its loops, a function is profiled. */
    final int warm;

    /** A start of a function or loop that is then passed this often is compiled. */
    final int hot;

    /** Code that has met the unforeseen this often is compiled again. */
    final int toleratedExits;

    /** As {@link #hot}, for any other position. It is the highest, so that mending code comes before adding more. */
    final int hotElsewhere;

    Tiering(int warm, int hot, int toleratedExits) {
        this.warm = warm;
        this.hot = hot;
        this.toleratedExits = toleratedExits;
        hotElsewhere = 2 * toleratedExits;
    }

    /** Whether something that has happened so often since a tick is worth compiling for. */
    boolean isFrequent(int times, long since, Ticker ticker) {
        return this != STANDARD || ticker.now - since <= (long) times * RARITY;
    }
}
