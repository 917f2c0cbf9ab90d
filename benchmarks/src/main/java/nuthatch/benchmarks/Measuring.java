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
            Timing plain = Timing.in(bench.nuthatch("run", script.toString()).output());
            double profiled = timeWith("--profile", script, bench).over(plain);
            double covered = timeWith("--coverage", script, bench).over(plain);
            figures.row(Bench.nameOf(script), plain.bestMilliseconds(), profiled, covered);
            profiling *= Math.pow(profiled, 1.0 / scripts.size());
            covering *= Math.pow(covered, 1.0 / scripts.size());
        }
        figures.row("geometric mean", Double.NaN, profiling, covering);
    }

    private static Timing timeWith(String option, Path script, Bench bench) throws IOException, InterruptedException {
        return Timing.in(
                bench.nuthatch("run", option, "report.txt", script.toString()).output());
    }
}
