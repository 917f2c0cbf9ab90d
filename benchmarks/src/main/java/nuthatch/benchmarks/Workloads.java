package nuthatch.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nuthatch.benchmarks.Comparison.Way;

/** The VM's time over {@code sq}'s, by the best repetition of each script. */
final class Workloads implements Benchmark {
    @Override
    public String name() {
        return "workloads";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Comparison comparison = new Comparison(
                new Way("sq", script -> bench.sq(script.toString()).output()),
                new Way(
                        "Nuthatch",
                        script -> bench.nuthatch("run", script.toString()).output()));
        comparison.print("Workloads", Bench.scriptsIn(bench.script("workloads")));
        Path folder = bench.otherScripts();
        if (folder != null) {
            comparison.print("Other workloads", timedScriptsIn(folder));
        }
    }

    static List<Path> timedScriptsIn(Path folder) throws IOException {
        List<Path> timed = new ArrayList<>();
        for (Path script : Bench.scriptsIn(folder)) {
            if (Files.readString(script, ISO_8859_1).contains(Timing.MARK)) {
                timed.add(script);
            }
        }
        if (timed.isEmpty()) {
            throw new BadMeasurement("no script in " + folder + " prints a " + Timing.MARK + " line");
        }
        return timed;
    }
}
