package nuthatch.debugger.history;

import java.util.OptionalLong;

/** The running time that a script sees. It stands still while the script is paused, or is being replayed. */
public final class RunClock {
    private long start = System.nanoTime();

    /** While the script is in the past, the clock's reading when it left the present. Otherwise empty. */
    private OptionalLong timeInPresent = OptionalLong.empty();

    public long nanoseconds() {
        return System.nanoTime() - start;
    }

    public void stoppedDuring(Runnable pause) {
        long elapsed = nanoseconds();
        pause.run();
        start = System.nanoTime() - elapsed;
    }

    public void leavePresent() {
        timeInPresent = OptionalLong.of(timeInPresent.orElseGet(this::nanoseconds));
    }

    public void rejoinPresent() {
        timeInPresent.ifPresent(elapsed -> start = System.nanoTime() - elapsed);
        timeInPresent = OptionalLong.empty();
    }
}
