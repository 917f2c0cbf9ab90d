package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;

/** The peak of resident memory over {@code sq}'s, with all of Java's own counted. */
final class Memory implements Benchmark {
    @Override
    public String name() {
        return "memory";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Figures figures = new Figures("Peak memory", "sq, MB", "Nuthatch, MB", "ratio");
        for (Path script : Bench.scriptsIn(bench.script("memory"))) {
            Execution theirs = bench.sq(script.toString());
            Execution ours = bench.nuthatch("run", script.toString());
            if (!ours.output().equals(theirs.output())) {
                throw new BadMeasurement("the results differ: " + ours.output() + " and " + theirs.output());
            }
            figures.row(
                    Bench.nameOf(script),
                    theirs.peakMegabytes(),
                    ours.peakMegabytes(),
                    ours.peakMegabytes() / theirs.peakMegabytes());
        }
    }
}
