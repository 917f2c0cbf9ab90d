package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import nuthatch.benchmarks.Comparison.Way;

/** The time of each workload under the profiler and with coverage, over that of a plain run. */
final class Measuring implements Benchmark {
    @Override
    public String name() {
        return "measuring";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        new Comparison(
                        new Way(
                                "plain",
                                script ->
                                        bench.nuthatch("run", script.toString()).output()),
                        new Way("profiler", script -> outputWith("--profile", script, bench)),
                        new Way("coverage", script -> outputWith("--coverage", script, bench)))
                .print("Measuring", Bench.scriptsIn(bench.script("workloads")));
    }

    private static String outputWith(String option, Path script, Bench bench) throws IOException, InterruptedException {
        return bench.nuthatch("run", option, "report.txt", script.toString()).output();
    }
}
