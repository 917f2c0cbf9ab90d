package nuthatch.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import nuthatch.benchmarks.fuzzer.Campaign;
import nuthatch.vm.Quirrel;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** The command that runs the {@linkplain nuthatch.benchmarks.fuzzer fuzzer}. */
@Command(
        name = "fuzz",
        mixinStandardHelpOptions = true,
        description = "Compares Nuthatch with sq on generated programs, and prints each difference as a short script.")
final class Fuzz implements Callable<Integer> {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private BenchmarkMain parent;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the first program; by default 1.")
    private long seed = 1;

    @Option(names = "--programs", paramLabel = "N", description = "Stop after so many programs, if time is left.")
    private long programs = Long.MAX_VALUE;

    @Option(names = "--minutes", paramLabel = "N", description = "Stop after so many minutes; by default 5.")
    private long minutes = 5;

    @Option(names = "--print", description = "Only print the program of the seed.")
    private boolean print;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        if (print) {
            System.out.println(Campaign.programOf(seed));
            return CommandLine.ExitCode.OK;
        }
        Path scratch = Files.createTempDirectory("nuthatch-fuzzer");
        try {
            FutureTask<Boolean> campaign = new FutureTask<>(() -> compareIn(scratch));
            Quirrel.newThread("fuzzer", campaign).start();
            return campaign.get() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
        } finally {
            BenchmarkMain.delete(scratch);
        }
    }

    private boolean compareIn(Path scratch) {
        try {
            return Campaign.against(parent.sq(), scratch, System.out).run(seed, programs, Duration.ofMinutes(minutes));
        } catch (UncheckedIOException failure) {
            System.err.println("fuzz: " + failure.getMessage());
            return false;
        }
    }
}
