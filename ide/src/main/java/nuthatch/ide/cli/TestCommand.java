package nuthatch.ide.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.testing.Printable;
import nuthatch.debugger.testing.ScriptTest;
import nuthatch.debugger.testing.TestResult;
import nuthatch.debugger.testing.TestRun;
import nuthatch.ide.debugging.tests.report.JUnitXml;
import nuthatch.ide.debugging.tests.report.TestReport;
import nuthatch.vm.heap.IterationOrder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "test",
        description = {"Runs tests. The status is 1 if one fails, or if a path has none.", ScriptTest.CONVENTIONS})
final class TestCommand implements Callable<Integer> {
    private static final int MOST_SECONDS = 86_400;
    private static final int MOST_JOBS = 256;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The time limit of each test; ${DEFAULT-VALUE} unless given.")
    private double seconds = TestRun.Options.USUAL_SECONDS;

    @Option(names = "--jobs", paramLabel = "N", description = "How many run at once; one for each core unless given.")
    private int jobs = Math.min(MOST_JOBS, TestRun.Options.usualJobs());

    @Option(
            names = "--arg",
            paramLabel = "ARGUMENT",
            description = "Passed to each test in ::__argv. It can be repeated.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = RunCommand.FrameCount.class,
            description = "Runs N frames after each test's script.")
    private long frames;

    @Option(names = "--iter-seed", paramLabel = "N", description = "Shuffles the order in which tables iterate.")
    private @Nullable Long iterationSeed;

    @Option(names = "--junit", paramLabel = "OUTPUT", description = "Writes the results as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--coverage", paramLabel = "OUTPUT", description = "Writes which lines the tests ran, as LCOV.")
    private @Nullable Path coverage;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Tests, or folders to search for them.")
    private List<Path> paths = List.of();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        TestRun.Options options = options();
        try {
            return runAll(find(), options) ? 0 : 1;
        } catch (IOException failure) {
            command.commandLine().getErr().println("nuthatch: " + failure.getMessage());
            return 1;
        }
    }

    private TestRun.Options options() {
        if (!(seconds >= 0.001 && seconds <= MOST_SECONDS)) {
            throw new ParameterException(
                    command.commandLine(), "--timeout takes from 0.001 to " + MOST_SECONDS + " seconds");
        } else if (jobs < 1 || jobs > MOST_JOBS) {
            throw new ParameterException(command.commandLine(), "--jobs takes a number from 1 to " + MOST_JOBS);
        }
        return new TestRun.Options(
                Duration.ofMillis(Math.round(seconds * 1000)), jobs, coverage != null, this::launchOf);
    }

    private Launch launchOf(ScriptTest test) {
        return test.launch(arguments, Map.of())
                .withFrames(frames)
                .withOrder(iterationSeed == null ? IterationOrder.QUIRREL : IterationOrder.ofSeed(iterationSeed));
    }

    /** Each path must have a test, or one that is misspelt would look like a pass. */
    private List<ScriptTest> find() throws IOException {
        Set<ScriptTest> tests = new LinkedHashSet<>();
        for (Path path : paths) {
            String name = Printable.line(path.toString());
            List<Path> unreadable = new ArrayList<>();
            List<ScriptTest> found = ScriptTest.in(path, Path.of(""), unreadable::add);
            if (!Files.exists(path)) {
                throw new IOException("there is no file or folder " + name);
            } else if (!unreadable.isEmpty()) {
                throw new IOException(
                        "cannot list " + Printable.line(unreadable.get(0).toString()));
            } else if (found.isEmpty()) {
                throw new IOException(
                        (Files.isDirectory(path) ? "there is no test in " + name : name + " is not a test") + ". "
                                + ScriptTest.CONVENTIONS);
            }
            tests.addAll(found);
        }
        return List.copyOf(tests);
    }

    private boolean runAll(List<ScriptTest> tests, TestRun.Options options) throws IOException {
        Map<Path, String> spared = new HashMap<>();
        tests.forEach(test -> test.expectedFile().ifPresent(file -> spared.put(file, "It is what a test must print.")));
        ReportFile xml = junit == null ? null : ReportFile.open(junit, spared);
        if (xml != null) {
            spared.put(xml.file(), "The JUnit report goes there.");
        }
        ReportFile lcov = coverage == null ? null : ReportFile.open(coverage, spared);

        PrintWriter out = command.commandLine().getOut();
        var run = new TestRun(tests, options, started -> {});
        List<TestResult> results = new ArrayList<>();
        for (CompletableFuture<TestResult> next : run.results()) {
            results.add(next.join());
            print(next.join(), out);
        }
        out.println(TestReport.counts(results) + (lcov == null ? "" : "; " + TestReport.of(run.coverage())));
        out.flush();

        boolean xmlWritten = xml == null || xml.write(JUnitXml.of(results));
        boolean lcovWritten = lcov == null || lcov.write(run.coverage().asLcov());
        return xmlWritten && lcovWritten && results.stream().allMatch(TestResult::passed);
    }

    private static void print(TestResult result, PrintWriter out) {
        out.println((result.passed() ? "ok    " : "FAIL  ")
                + Printable.line(result.test().name())
                + TestReport.caveat(result));
        if (!result.passed()) {
            TestReport.of(result).forEach(line -> out.println(("      " + line.text()).stripTrailing()));
        }
        out.flush();
    }
}
