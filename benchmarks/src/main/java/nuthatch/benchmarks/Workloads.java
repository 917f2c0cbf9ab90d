package nuthatch.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The VM's time over {@code sq}'s, by the best repetition of each script. */
final class Workloads implements Benchmark {
    @Override
    public String name() {
        return "workloads";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        compare(bench, "Workloads", Bench.scriptsIn(bench.script("workloads")));
        Path folder = bench.otherScripts();
        if (folder != null) {
            compare(bench, "Other workloads", timedScriptsIn(folder));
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

    private static void compare(Bench bench, String title, List<Path> scripts)
            throws IOException, InterruptedException {
        Figures figures = new Figures(title, "sq, ms", "Nuthatch, ms", "ratio");
        double product = 1;
        for (Path script : scripts) {
            List<Timing> both = Timing.medians(
                    () -> bench.sq(script.toString()).output(),
                    () -> bench.nuthatch("run", script.toString()).output());
            Timing theirs = both.get(0);
            Timing ours = both.get(1);
            double ratio = ours.over(theirs);
            figures.row(Bench.nameOf(script), theirs.bestMilliseconds(), ours.bestMilliseconds(), ratio);
            product *= ratio;
        }
        figures.row("geometric mean", Double.NaN, Double.NaN, Math.pow(product, 1.0 / scripts.size()));
    }
}
