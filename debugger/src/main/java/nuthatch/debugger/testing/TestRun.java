package nuthatch.debugger.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.measure.Coverage;
import nuthatch.vm.Quirrel;

/** Runs tests in parallel, starting them in their order. Any thread may use it. */
public final class TestRun {
    /**
     * How tests are run.
     *
     * @param timeLimit for each test
     * @param jobs how many run at once
     * @param launches says how each is started; its buffers may stand for expected files too. It is asked about all at
     *     once, on the thread that starts the run
     */
    public record Options(Duration timeLimit, int jobs, boolean coverage, Function<ScriptTest, Launch> launches) {
        public static final int USUAL_SECONDS = 30;

        public static int usualJobs() {
            return Runtime.getRuntime().availableProcessors();
        }

        /** A share of Java's memory, so that one test cannot take what the others need. */
        long memoryLimit() {
            return Runtime.getRuntime().maxMemory() / (2L * (jobs + 1));
        }
    }

    private final ExecutorService workers;
    private final List<CompletableFuture<TestResult>> results = new ArrayList<>();
    private Coverage coverage = new Coverage(List.of());

    /** Starts the tests. The listener hears, on some other thread, of each as it begins. */
    public TestRun(List<ScriptTest> tests, Options options, Consumer<ScriptTest> onStart) {
        workers = Executors.newFixedThreadPool(options.jobs(), work -> Quirrel.newThread("test timer", work));
        for (ScriptTest test : tests) {
            var result = new CompletableFuture<TestResult>();
            results.add(result);
            Launch launch = options.launches().apply(test);
            workers.execute(() -> {
                onStart.accept(test);
                run(new TestExecution(test, launch, options), result);
            });
        }
        workers.shutdown();
    }

    /** One for each test, in their order. Those that {@link #stop} has come before are cancelled. */
    public List<CompletableFuture<TestResult>> results() {
        return List.copyOf(results);
    }

    /** The sum over the tests that have ended, if it was asked for. */
    public synchronized Coverage coverage() {
        return coverage;
    }

    /** Ends the tests that are running, and starts no others. */
    public void stop() {
        workers.shutdownNow();
        results.forEach(result -> result.cancel(false));
    }

    private void run(TestExecution execution, CompletableFuture<TestResult> result) {
        try {
            TestResult ended = execution.run();
            add(execution.coverage());
            result.complete(ended);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error fault) {
            result.completeExceptionally(fault);
        }
    }

    private synchronized void add(Coverage ofTest) {
        coverage = coverage.plus(ofTest);
    }
}
