package nuthatch.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The entry point of the benchmarks' jar. */
@Command(
        name = "benchmarks",
        subcommands = {Fuzz.class, ProjectLoad.class},
        description = "Measures Nuthatch. The status is 1 if a run fails or results differ.")
public final class BenchmarkMain implements Callable<Integer> {
    private static final List<Benchmark> ALL = List.of(
            new WholeProcesses(),
            new Workloads(),
            new Launches(),
            new Memory(),
            new Growth(),
            new Editing(),
            new Understanding(),
            new RecordedRuns(),
            new Attached(),
            new Measuring(),
            new SteppingBack(),
            new ApplyingEdits(),
            new HostCalls());

    @Option(
            names = "--sq",
            scope = CommandLine.ScopeType.INHERIT,
            paramLabel = "FILE",
            description = "Quirrel's own interpreter, if it is not on the PATH.")
    private @Nullable Path sq;

    @Option(names = "--scripts", paramLabel = "FOLDER", description = "More workloads: scripts that print BENCH lines.")
    private @Nullable Path scripts;

    @Parameters(
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "Which to run, if not all: ${COMPLETION-CANDIDATES}.")
    private List<String> names = List.of();

    private BenchmarkMain() {}

    public static void main(String[] arguments) {
        CommandLine line = new CommandLine(new BenchmarkMain());
        line.getCommandSpec().mixinStandardHelpOptions(true);
        System.exit(line.execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, URISyntaxException {
        if (!Names.ALL.containsAll(names)) {
            System.err.println("The benchmarks are " + String.join(", ", Names.ALL) + ".");
            return CommandLine.ExitCode.USAGE;
        }
        Path jar = Path.of(BenchmarkMain.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Bench bench = new Bench(
                jar.resolve("../../..").normalize(),
                sq(),
                scripts == null ? null : scripts.toAbsolutePath(),
                Files.createTempDirectory("nuthatch-benchmarks"));
        System.out.printf(
                "Java %s, %s on %s, %d processors%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        try {
            for (Benchmark benchmark : ALL) {
                if (names.isEmpty() || names.contains(benchmark.name())) {
                    benchmark.run(bench);
                }
            }
            return CommandLine.ExitCode.OK;
        } catch (BadMeasurement | IOException failure) {
            System.err.println("benchmarks: " + failure.getMessage());
            return CommandLine.ExitCode.SOFTWARE;
        } finally {
            delete(bench.scratch());
        }
    }

    /** The command that starts Quirrel's own interpreter. */
    String sq() {
        return sq == null ? "sq" : sq.toAbsolutePath().toString();
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    static final class Names implements Iterable<String> {
        static final List<String> ALL =
                BenchmarkMain.ALL.stream().map(Benchmark::name).toList();

        @Override
        public Iterator<String> iterator() {
            return ALL.iterator();
        }
    }
}
