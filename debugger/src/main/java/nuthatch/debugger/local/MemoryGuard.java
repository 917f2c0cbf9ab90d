package nuthatch.debugger.local;

import java.util.Timer;
import java.util.TimerTask;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Ticker;

/**
 * Makes a script run out of memory before the JVM does. The window and the debugger share its heap, and need room to
 * show what has happened.
 */
final class MemoryGuard implements AutoCloseable {
    private static final long PERIOD_MILLISECONDS = 5;

    /** With more of the heap in use than this, garbage included, a collection is made to see how much is live. */
    private static final double SUSPICIOUS = 0.85;

    /** With this much live, the heap counts as full. The gap to {@link #SUSPICIOUS} keeps those collections rare. */
    private static final double FULL = 0.7;

    private final Timer timer = new Timer("memory guard", true);
    private volatile boolean suspicious;
    private volatile boolean warned;

    MemoryGuard(Ticker ticker) {
        TimerTask look = new TimerTask() {
            @Override
            public void run() {
                double used = used();
                if (used > SUSPICIOUS) {
                    suspicious = true;
                    ticker.interrupt();
                } else if (used < FULL) {
                    warned = false;
                }
            }
        };
        timer.schedule(look, PERIOD_MILLISECONDS, PERIOD_MILLISECONDS);
    }

    /**
     * Throws an error in the script if the heap is full. A script that catches the error and goes on filling the heap
     * is ended.
     *
     * @param makeRoom is tried first, and frees what the debugger can do without
     */
    void check(Runnable makeRoom) {
        if (!suspicious) {
            return;
        }
        // The JVM can tell live data from garbage only by a full collection, and left alone it starts one too late.
        System.gc();
        if (used() >= FULL) {
            makeRoom.run();
            System.gc();
        }
        suspicious = false;
        if (used() < FULL || (warned && used() < SUSPICIOUS)) {
            return;
        } else if (warned) {
            throw new Exhausted();
        }
        warned = true;
        throw new ScriptError("out of memory");
    }

    private static double used() {
        Runtime jvm = Runtime.getRuntime();
        return (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
    }

    @Override
    public void close() {
        timer.cancel();
    }

    /** Ends a run, past every {@code try}. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
