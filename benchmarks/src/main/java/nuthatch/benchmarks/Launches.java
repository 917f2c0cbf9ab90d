package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How long a command takes, from the start of Java to its exit. */
final class Launches implements Benchmark {
    private static final int LINES = 130_000;

    @Override
    public String name() {
        return "launches";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path oneLine = Files.writeString(bench.scratch().resolve("one-line.nut"), "println(\"Hello\")\n");
        Path longScript = Files.writeString(bench.scratch().resolve("long.nut"), LongScript.of(LINES));
        Figures figures = new Figures("Whole process", "ms");
        figures.row("run, one line", bench.launchMilliseconds("run", oneLine.toString()));
        figures.row(
                "check --syntax-only, " + LINES + " lines",
                bench.launchMilliseconds("check", "--syntax-only", longScript.toString()));
        if (Bench.hasDisplay()) {
            Path script = Files.writeString(bench.scratch().resolve("opened.nut"), LongScript.of(500));
            figures.row(
                    "window, until a key is drawn",
                    Bench.median(() -> bench.window(FirstKey.class, List.of(script.toString()))));
        }
    }
}
