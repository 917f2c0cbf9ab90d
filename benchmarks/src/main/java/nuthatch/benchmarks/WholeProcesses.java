package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The time from a launch to its exit over {@code sq}'s, for each script of the folder of further workloads. */
final class WholeProcesses implements Benchmark {
    /** A script that is over sooner in {@code sq} does no work of its own: it is a library, say. */
    private static final double SHORTEST_MILLISECONDS = 20;

    /** Longer runs differ too little to be worth repeating. */
    private static final double LONGEST_REPEATED_MILLISECONDS = 3_000;

    private static final int ROUNDS = 3;

    @Override
    public String name() {
        return "processes";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path folder = bench.otherScripts();
        if (folder == null) {
            return;
        }
        Figures figures = new Figures("Whole processes", "sq, ms", "Nuthatch, ms", "ratio");
        List<Double> ratios = new ArrayList<>();
        for (Path script : Bench.scriptsIn(folder)) {
            List<Double> theirs = new ArrayList<>();
            List<Double> ours = new ArrayList<>();
            do {
                theirs.add(bench.sq(script.toString()).milliseconds());
                ours.add(bench.nuthatch("run", script.toString()).milliseconds());
            } while (ours.size() < ROUNDS && theirs.get(0) < LONGEST_REPEATED_MILLISECONDS);
            if (median(theirs) >= SHORTEST_MILLISECONDS) {
                double ratio = median(ours) / median(theirs);
                figures.row(Bench.nameOf(script), median(theirs), median(ours), ratio);
                ratios.add(ratio);
            }
        }
        figures.row("geometric mean of " + ratios.size(), Double.NaN, Double.NaN, Figures.geometricMean(ratios));
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }
}
