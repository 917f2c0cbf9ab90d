package nuthatch.debugger.measure;

import java.util.function.LongConsumer;

/** Tells a profiler when to take a sample, and what it weighs. */
interface SampleTrigger {
    /** Asked at every line, so it must cost next to nothing. */
    boolean isDue();

    /** Hands the time since the last sample to the taking of this one, whose own time is not counted. */
    void sample(LongConsumer take);

    /** No sample is due after this. */
    void stop();
}
