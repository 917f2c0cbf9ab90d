package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nuthatch.benchmarks.Comparison.Way;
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
        Comparison comparison = new Comparison(
                new Way("without", script -> outputOf(script, Mode.RUN)),
                new Way("with", script -> outputOf(script, Mode.DEBUG)));
        comparison.print("Recording", Bench.scriptsIn(bench.script("workloads")));
        Path folder = bench.otherScripts();
        if (folder != null) {
            comparison.print("Recording other workloads", Workloads.timedScriptsIn(folder));
        }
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
