package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What ten times the job costs. A factor near 10 is linear, and one near 100 quadratic. */
final class Growth implements Benchmark {
    private static final int FACTOR = 10;
    private static final int LINES = 13_000;

    @Override
    public String name() {
        return "growth";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Figures figures = new Figures("At ten times the size", "ms before", "ms after", "time factor", "memory factor");
        for (Path script : Bench.scriptsIn(bench.script("growth"))) {
            Execution small = bench.nuthatch("run", script.toString(), "1");
            Execution large = bench.nuthatch("run", script.toString(), String.valueOf(FACTOR));
            double before = Timing.in(small.output()).bestMilliseconds();
            double after = Timing.in(large.output()).bestMilliseconds();
            figures.row(
                    Bench.nameOf(script), before, after, after / before, large.peakMegabytes() / small.peakMegabytes());
        }
        Execution small = check(bench, LINES);
        Execution large = check(bench, LINES * FACTOR);
        figures.row(
                "check --analyze, whole process",
                small.milliseconds(),
                large.milliseconds(),
                large.milliseconds() / small.milliseconds(),
                large.peakMegabytes() / small.peakMegabytes());
    }

    private static Execution check(Bench bench, int lines) throws IOException, InterruptedException {
        Path script = Files.writeString(bench.scratch().resolve("growing.nut"), LongScript.of(lines));
        return bench.nuthatch("check", "--analyze", script.toString());
    }
}
