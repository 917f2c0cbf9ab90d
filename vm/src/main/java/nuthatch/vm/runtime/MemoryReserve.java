package nuthatch.vm.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Memory that is given up when the heap is full, so that the error can be raised, caught and reported. */
final class MemoryReserve {
    private static final int BYTES = 2 << 20;

    // Shares of Java's heap: in use with the garbage, and without it.
    private static final double SHARE_WORTH_COLLECTING = 0.92;
    private static final double MOST_LIVE_SHARE = 0.85;

    /** Made beforehand, in case not even the reserve has been had. */
    private final ScriptError lastResort = new ScriptError("out of memory");

    private byte @Nullable [] held;
    private boolean spent;

    /**
     * Fails while the JVM still has room. Left to itself it would collect in vain for minutes first, and starve
     * whatever else runs in the process, such as a window.
     */
    static void requireRoom() {
        if (usedShare() > SHARE_WORTH_COLLECTING) {
            System.gc();
            if (usedShare() > MOST_LIVE_SHARE) {
                throw new OutOfMemoryError("scripts have filled the heap");
            }
        }
    }

    private static double usedShare() {
        Runtime java = Runtime.getRuntime();
        return (double) (java.totalMemory() - java.freeMemory()) / java.maxMemory();
    }

    /** Takes the reserve, unless that has been done before. */
    void prepare() {
        if (held == null && !spent) {
            held = new byte[BYTES];
        }
    }

    /** Gives up the reserve, and gives the error to raise. */
    ScriptError spend() {
        boolean hadReserve = held != null;
        held = null;
        spent = true;
        return hadReserve ? new ScriptError(lastResort.value()) : lastResort;
    }

    /** Called when a script has caught an error: what it has dropped is let go, and a spent reserve is taken again. */
    void recover(Fiber fiber) {
        if (spent) {
            fiber.forgetStaleValues();
            try {
                // Taking the last free memory would leave none to go on with, so twice as much must be there.
                held = Arrays.copyOf(new byte[2 * BYTES], BYTES);
                spent = false;
            } catch (OutOfMemoryError stillFull) {
                held = null;
            }
        }
    }
}
