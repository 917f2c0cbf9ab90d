package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How long a command takes, from the start of Java to its exit: with {@code java -jar}, and over that with the launcher
 * script and as the installed application, if an installer has been built.
 */
final class Launches implements Benchmark {
    private static final int LINES = 130_000;
    private static final int ROUNDS = 7;
    private static final Duration TIME_FOR_ARCHIVE = Duration.ofMinutes(2);

    private interface Launch {
        double milliseconds() throws IOException, InterruptedException;
    }

    @Override
    public String name() {
        return "launches";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path oneLine = Files.writeString(bench.scratch().resolve("one-line.nut"), "println(\"Hello\")\n");
        Path script = Files.writeString(bench.scratch().resolve("opened.nut"), LongScript.of(500));
        Path longScript = Files.writeString(bench.scratch().resolve("long.nut"), LongScript.of(LINES));
        Path runtime = bench.project().resolve("ide/target/installer-parts/runtime");
        String java = runtime.resolve("bin/java").toString();
        List<String> installed =
                Files.exists(runtime) ? List.of(java, "--module", "nuthatch/nuthatch.ide.cli.Main") : null;
        List<String> launcher = System.getProperty("os.name").startsWith("Windows") ? null : warmLauncher(bench);

        Figures figures = new Figures("Whole process", "java -jar, ms", "launcher", "installed");
        figures.row("run, one line", command(bench, launcher, installed, "run", oneLine.toString()));
        figures.row(
                "check --syntax-only, " + LINES + " lines",
                command(bench, launcher, installed, "check", "--syntax-only", longScript.toString()));
        if (Bench.hasDisplay()) {
            // The launcher has no way to start another main class.
            List<String> opened = List.of(script.toString());
            figures.row(
                    "window, until a key is drawn",
                    sideBySide(
                            () -> bench.window(FirstKey.class, opened),
                            null,
                            installed == null ? null : () -> bench.window(java, FirstKey.class, opened)));
        }
    }

    /** The command of the launcher, with a cache of its own in which it has made its archive. */
    private static List<String> warmLauncher(Bench bench) throws IOException, InterruptedException {
        Path cache = bench.scratch().resolve("cache");
        List<String> launcher = List.of(
                "env",
                "XDG_CACHE_HOME=" + cache,
                bench.project().resolve("ide/target/nuthatch").toString());
        bench.execute(launcher, "--version");
        Instant deadline = Instant.now().plus(TIME_FOR_ARCHIVE);
        while (Stream.of("classes", "classes-x11")
                .noneMatch(folder -> Files.exists(cache.resolve("nuthatch/" + folder + "/nuthatch.jsa")))) {
            if (Instant.now().isAfter(deadline)) {
                throw new BadMeasurement("the launcher has made no archive");
            }
            Thread.sleep(200);
        }
        return launcher;
    }

    private static double[] command(
            Bench bench, @Nullable List<String> launcher, @Nullable List<String> installed, String... arguments)
            throws IOException, InterruptedException {
        return sideBySide(
                () -> bench.nuthatch(arguments).milliseconds(),
                launcher == null
                        ? null
                        : () -> bench.execute(launcher, arguments).milliseconds(),
                installed == null
                        ? null
                        : () -> bench.execute(installed, arguments).milliseconds());
    }

    /** Takes the launches in turns. Gives the median of the first, and those of the others over it; NaN for a null. */
    private static double[] sideBySide(@Nullable Launch... launches) throws IOException, InterruptedException {
        double[][] times = new double[launches.length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int index = 0; index < launches.length; index++) {
                Launch launch = launches[index];
                times[index][round] = launch == null ? Double.NaN : launch.milliseconds();
            }
        }
        double[] cells = new double[launches.length];
        for (int index = 0; index < cells.length; index++) {
            Arrays.sort(times[index]);
            cells[index] = times[index][ROUNDS / 2] / (index == 0 ? 1 : cells[0]);
        }
        return cells;
    }
}
