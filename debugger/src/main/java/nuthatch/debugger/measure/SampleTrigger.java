package nuthatch.debugger.measure;

import java.util.function.LongConsumer;

/** Tells a profiler when to take a sample, and how much time that stands for. */
interface SampleTrigger {
    /** Asked at every line, so it must cost next to nothing. */
    boolean isDue();

    /** Calls {@code take} with the time since the last sample. The time that the call itself takes is not counted. */
    void sample(LongConsumer take);

    /** No sample is due after this. */
    void stop();
}
