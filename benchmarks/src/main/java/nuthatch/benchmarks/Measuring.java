package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The time of each workload under the profiler and with coverage, over that of a plain run. */
final class Measuring implements Benchmark {
    @Override
    public String name() {
        return "measuring";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Figures figures = new Figures("Measuring", "plain, ms", "profiler", "coverage");
        List<Path> scripts = Bench.scriptsIn(bench.script("workloads"));
        double profiling = 1;
        double covering = 1;
        for (Path script : scripts) {
            List<Timing> all = Timing.medians(
                    () -> bench.nuthatch("run", script.toString()).output(),
                    () -> outputWith("--profile", script, bench),
                    () -> outputWith("--coverage", script, bench));
            Timing plain = all.get(0);
            double profiled = all.get(1).over(plain);
            double covered = all.get(2).over(plain);
            figures.row(Bench.nameOf(script), plain.bestMilliseconds(), profiled, covered);
            profiling *= Math.pow(profiled, 1.0 / scripts.size());
            covering *= Math.pow(covered, 1.0 / scripts.size());
        }
        figures.row("geometric mean", Double.NaN, profiling, covering);
    }

    private static String outputWith(String option, Path script, Bench bench) throws IOException, InterruptedException {
        return bench.nuthatch("run", option, "report.txt", script.toString()).output();
    }
}
