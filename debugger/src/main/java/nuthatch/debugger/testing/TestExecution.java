package nuthatch.debugger.testing;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.inspect.Sources;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.measure.Measurement;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.testing.TestFailure.Kind;
import nuthatch.debugger.testing.TestFailure.Place;
import nuthatch.vm.Quirrel;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.BudgetExceeded;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/**
 * One run of one test, in a VM and on a thread of its own. Another thread waits for it, and keeps its time. That one can
 * also give up on a script which is stuck in a call of the system, where no tick could halt it.
 */
final class TestExecution {
    private static final int MOST_MEGABYTES_PRINTED = 16;

    /** How long a script that has been told to halt is waited for. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final ScriptTest test;
    private final Launch launch;
    private final TestRun.Options options;
    private final Sources sources;
    private final Measurement<Coverage> coverage = Measurement.ofCoverage();
    private final Transcript transcript = new Transcript();

    private volatile @Nullable Vm running;
    private volatile boolean halting;
    private volatile boolean hasErrors;
    private volatile int pendingTimers;
    private volatile @Nullable Place haltedAt;

    TestExecution(ScriptTest test, Launch launch, TestRun.Options options) {
        this.test = test;
        this.launch = launch;
        this.options = options;
        sources = new Sources(launch.buffers());
    }

    /** Runs the test and waits for it. An interrupt ends the test too. */
    TestResult run() throws InterruptedException {
        long start = System.nanoTime();
        var verdict = CompletableFuture.supplyAsync(
                this::execute, work -> Quirrel.newThread("test", work).start());
        TestFailure failure;
        try {
            failure = verdict.get(options.timeLimit().toNanos(), TimeUnit.NANOSECONDS)
                    .orElse(null);
        } catch (TimeoutException late) {
            failure = timeOut(verdict);
        } catch (ExecutionException fault) {
            failure = TestFailure.of(
                    Kind.ERROR, "Nuthatch has failed, through no fault of the script: " + fault.getCause(), null);
        } finally {
            halt();
        }
        return new TestResult(
                test,
                failure,
                transcript.text(),
                hasErrors,
                pendingTimers,
                Duration.ofNanos(System.nanoTime() - start));
    }

    Coverage coverage() {
        return coverage.finish();
    }

    private TestFailure timeOut(CompletableFuture<?> verdict) {
        halt();
        boolean ended = verdict.handle((result, fault) -> true)
                .completeOnTimeout(false, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        String seconds = BigDecimal.valueOf(options.timeLimit().toMillis(), 3)
                .stripTrailingZeros()
                .toPlainString();
        return TestFailure.of(
                Kind.LIMIT,
                "Ran for longer than its limit of " + seconds + " s" + (ended ? "" : ", and is too stuck to be halted"),
                haltedAt);
    }

    private void halt() {
        halting = true;
        Vm vm = running;
        if (vm != null) {
            vm.ticker().interrupt();
        }
    }

    private Optional<TestFailure> execute() {
        try {
            var judge = new Judge(test, Expectation.of(test, sources), this::here);
            return judge.verdict(runScript(new Observer(judge)));
        } catch (IOException unreadable) {
            return Optional.of(TestFailure.of(Kind.ERROR, String.valueOf(unreadable.getMessage()), null));
        } catch (BudgetExceeded | OutOfMemoryError full) {
            return Optional.of(TestFailure.of(
                    Kind.LIMIT, "Needed more than its " + (options.memoryLimit() >> 20) + " MB of memory", null));
        } catch (Halt halt) {
            return Optional.of(TestFailure.of(Kind.LIMIT, String.valueOf(halt.getMessage()), haltedAt));
        }
    }

    private int runScript(Observer observer) {
        World world = World.real(test.workingFolder(), InputStream.nullInputStream());
        try (Debuggee.Execution execution =
                launch.open(world, observer, options.coverage() ? coverage.noting(sources) : sources)) {
            Vm vm = execution.vm();
            if (options.coverage()) {
                vm.addInstrument(coverage);
            }
            vm.debugging().attach(observer);
            vm.budget().memory().set(options.memoryLimit());
            vm.budget().begin();
            running = vm;
            haltIfTold();
            int status = execution.run();
            pendingTimers = execution.pendingTimers();
            return status;
        } finally {
            running = null;
        }
    }

    private void haltIfTold() {
        if (halting) {
            throw haltHere("Stopped");
        }
    }

    private Halt haltHere(String reason) {
        haltedAt = here();
        return new Halt(reason);
    }

    private @Nullable Place here() {
        Vm vm = running;
        FrameView frame = vm == null ? null : FrameLookup.nearestScript(vm.runningFiber(), 0);
        if (frame == null) {
            return null;
        }
        LoadedSource source = sources.of(FrameLookup.functionOf(frame));
        Path file = source.path();
        return file == null ? null : new Place(file, source.name(), frame.line());
    }

    /** Tells the judge what the script does, on the script's thread. */
    private final class Observer implements Output, DebugListener {
        private final Judge judge;

        Observer(Judge judge) {
            this.judge = judge;
        }

        @Override
        public void print(String bytes) {
            write(bytes, false);
        }

        @Override
        public void error(String bytes) {
            hasErrors = true;
            write(bytes, true);
        }

        /** As when {@code run} writes to a file, a warning is no part of what is compared. */
        @Override
        public void warn(String bytes) {
            keep(bytes);
        }

        @Override
        public void onThrow(Fiber fiber, ScriptError error, boolean caught) {
            if (!caught) {
                judge.threw(ValueText.thrown(error.value()));
            }
        }

        @Override
        public void onUnhandledFault(Object value, Array trace) {
            judge.threw(ValueText.thrown(value));
        }

        @Override
        public void onLoggedError(Fiber fiber, String message) {
            judge.logged(message);
        }

        @Override
        public void onInterrupt(Fiber fiber) {
            haltIfTold();
        }

        @Override
        public void onBusy() {
            haltIfTold();
        }

        private void write(String bytes, boolean asError) {
            keep(bytes);
            var unused = judge.printed(bytes, asError);
        }

        private void keep(String bytes) {
            haltIfTold();
            if (transcript.add(bytes) > MOST_MEGABYTES_PRINTED << 20) {
                throw haltHere("Printed more than its limit of " + MOST_MEGABYTES_PRINTED + " MB");
            }
        }
    }
}
