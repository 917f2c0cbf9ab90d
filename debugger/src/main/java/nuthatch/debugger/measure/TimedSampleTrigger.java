package nuthatch.debugger.measure;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Triggers samples by the clock. The first ones follow each other at once, so that a short run is timed in full. In a long
 * run they grow rarer, so that its profile stays small.
 */
final class TimedSampleTrigger implements SampleTrigger {
    private static final int SAMPLES_WITHOUT_INTERVAL = 2_000;
    private static final long SHORTEST_INTERVAL_NANOSECONDS = 1_000_000;
    private static final long INTERVALS_IN_RUN = 20_000;

    /** Not volatile, which would slow every line. The VM makes a volatile read every so often, so it is soon seen. */
    private boolean due = true;

    private volatile boolean stopped;
    private long samples;
    private long lastSample;

    @Override
    public boolean isDue() {
        return due;
    }

    @Override
    public void sample(LongConsumer take) {
        take.accept(samples == 0 ? 0 : System.nanoTime() - lastSample);
        if (++samples == SAMPLES_WITHOUT_INTERVAL) {
            Thread ringer = new Thread(this::ring, "profiler");
            ringer.setDaemon(true);
            ringer.start();
        }
        due = samples < SAMPLES_WITHOUT_INTERVAL;
        lastSample = System.nanoTime();
    }

    @Override
    public void stop() {
        stopped = true;
    }

    private void ring() {
        long start = System.nanoTime();
        while (!stopped) {
            due = true;
            LockSupport.parkNanos(
                    Math.max(SHORTEST_INTERVAL_NANOSECONDS, (System.nanoTime() - start) / INTERVALS_IN_RUN));
        }
    }
}
