package nuthatch.benchmarks;

import java.io.IOException;

/** Takes some measurements and prints them as a {@link Figures table}. */
interface Benchmark {
    /** The word that selects it on the command line. */
    String name();

    /** Throws a {@link BadMeasurement} if a run fails or gives a wrong result, so that its figure would mean nothing. */
    void run(Bench bench) throws IOException, InterruptedException;
}
