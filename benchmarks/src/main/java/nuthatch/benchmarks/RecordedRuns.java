package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.SourceId;

/**
 * The time of each workload with the debugger attached and recording, over that without. It has a breakpoint on its
 * first statement, whose condition is false.
 */
final class RecordedRuns implements Benchmark {
    @Override
    public String name() {
        return "recording";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        compare("Recording", Bench.scriptsIn(bench.script("workloads")));
        Path folder = bench.otherScripts();
        if (folder != null) {
            compare("Recording other workloads", Workloads.timedScriptsIn(folder));
        }
    }

    private static void compare(String title, List<Path> scripts) throws IOException, InterruptedException {
        Figures figures = new Figures(title, "without, ms", "with, ms", "ratio");
        double product = 1;
        for (Path script : scripts) {
            List<Timing> both = Timing.medians(() -> outputOf(script, Mode.RUN), () -> outputOf(script, Mode.DEBUG));
            Timing without = both.get(0);
            Timing with = both.get(1);
            figures.row(Bench.nameOf(script), without.bestMilliseconds(), with.bestMilliseconds(), with.over(without));
            product *= with.over(without);
        }
        figures.row("geometric mean", Double.NaN, Double.NaN, Math.pow(product, 1.0 / scripts.size()));
    }

    private static String outputOf(Path script, Mode mode) throws InterruptedException {
        try (Driver driver = new Driver()) {
            BreakpointSpec.Line never = new BreakpointSpec.Line(1, new BreakpointSpec.Trigger("false", "", ""));
            driver.session
                    .setLineBreakpoints(new SourceId.File(script), List.of(never))
                    .join();
            driver.session.start(Launch.of(script), mode);
            return driver.awaitExit();
        }
    }
}
