package nuthatch.debugger.history;

import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * What a run has read from the clock and the keyboard, and the seed of its random numbers. A later run of other code can
 * be given the same. The {@link EffectLog} cannot do that, since it expects each effect at the same tick.
 */
public final class RecordedInputs {
    private final Readings runningTimes = new Readings();
    private final Readings dates = new Readings();
    private final Readings seeds = new Readings();
    private final StringBuilder typed = new StringBuilder();
    private boolean typingEnded;

    /** The readings of one clock, in order. */
    private static final class Readings {
        /** 16 MB. Later ones are not kept. */
        private static final int MOST = 1 << 20;

        private long[] values = {};
        private long[] ticks = {};
        private int size;

        private long[] earlier = {};

        /** Added to the real clock once the earlier readings are used up, so that time goes on from the last. */
        private long offset;

        long read(long tick, LongSupplier clock) {
            // A reading in the past means that the run has been given another future.
            while (size > 0 && ticks[size - 1] > tick) {
                size--;
            }
            if (size < earlier.length) {
                offset = earlier[size] - clock.getAsLong();
            }
            long value = size < earlier.length ? earlier[size] : clock.getAsLong() + offset;
            if (size == values.length && size < MOST) {
                values = Arrays.copyOf(values, Math.max(1, 2 * size));
                ticks = Arrays.copyOf(ticks, values.length);
            }
            if (size < MOST) {
                values[size] = value;
                ticks[size++] = tick;
            }
            return value;
        }

        void repeat(Readings other) {
            earlier = Arrays.copyOf(other.values, other.size);
        }
    }

    /** Those of a run that repeats this one's. */
    public RecordedInputs again() {
        RecordedInputs again = new RecordedInputs();
        again.runningTimes.repeat(runningTimes);
        again.dates.repeat(dates);
        again.seeds.repeat(seeds);
        again.typed.append(typed);
        again.typingEnded = typingEnded;
        return again;
    }

    public long runningTime(long tick, LongSupplier clock) {
        return runningTimes.read(tick, clock);
    }

    public long date(long tick, LongSupplier clock) {
        return dates.read(tick, clock);
    }

    public long seed(long tick, LongSupplier clock) {
        return seeds.read(tick, clock);
    }

    public void type(String text) {
        typed.append(text);
    }

    public void endTyping() {
        typingEnded = true;
    }

    public String typed() {
        return typed.toString();
    }

    public boolean hasTypingEnded() {
        return typingEnded;
    }
}
