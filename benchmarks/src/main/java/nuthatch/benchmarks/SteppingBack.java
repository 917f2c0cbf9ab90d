package nuthatch.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;

/** How long a step back takes all over a 30-second run with 100,000 live objects, and what histories weigh. */
final class SteppingBack implements Benchmark {
    /** The spread of the waits. An even beat would fall into step with the checkpoints. */
    private static final int MILLISECONDS_BETWEEN_PAUSES = 500;

    private static final int PLACES = 10;
    private static final int STEPS_AT_A_PLACE = 5;
    private static final double MEGABYTE = 1 << 20;

    @Override
    public String name() {
        return "stepping-back";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        steps(bench);
        Figures kept = new Figures("History", "budget, MB", "most kept, MB");
        for (Path script : Bench.scriptsIn(bench.script("history/kept"))) {
            double without = Collections.min(heaps(script, Mode.RUN));
            double with = Collections.max(heaps(script, Mode.DEBUG));
            kept.row(Bench.nameOf(script), RunHistory.DEFAULT_BUDGET / MEGABYTE, with - without);
        }
    }

    /** The heap after a full collection, at each line that a script prints. */
    private static List<Double> heaps(Path script, Mode mode) throws InterruptedException {
        List<Double> heaps = new ArrayList<>();
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        try (Driver driver = new Driver(() -> {
            memory.gc();
            heaps.add(memory.getHeapMemoryUsage().getUsed() / MEGABYTE);
        })) {
            driver.session.start(Launch.of(script), mode);
            driver.awaitExit();
        }
        return heaps;
    }

    private static void steps(Bench bench) throws InterruptedException {
        Random random = new Random(1);
        List<Double> running = new ArrayList<>();
        List<Double> afterwards = new ArrayList<>();
        List<Double> returns = new ArrayList<>();
        try (Driver driver = new Driver()) {
            driver.session.start(Launch.of(bench.script("history/world.nut")), Mode.STOP_ON_ENTRY);
            driver.awaitStop();
            Stop stop = runBriefly(driver, random);
            while (stop.thrown() == null) {
                running.add(stepBack(driver));
                stop = runBriefly(driver, random);
            }
            Timeline run = Objects.requireNonNull(stop.timeline());
            for (int place = PLACES; place > 0; place--) {
                driver.stopAfter(driver.session.goTo(run.start() + (run.end() - run.start()) * place / (PLACES + 1)));
                for (int step = 0; step < STEPS_AT_A_PLACE; step++) {
                    afterwards.add(stepBack(driver));
                }
                long start = System.nanoTime();
                driver.stopAfter(driver.session.goTo(Long.MAX_VALUE));
                returns.add((System.nanoTime() - start) / 1e6);
            }
        }
        Figures times = Figures.ofTimes("Going");
        times.timesRow("a step back from a pause", running);
        times.timesRow("a step back after a jump", afterwards);
        times.timesRow("to the present after a jump", returns);
    }

    private static Stop runBriefly(Driver driver, Random random) throws InterruptedException {
        return driver.runFor(MILLISECONDS_BETWEEN_PAUSES / 5 + random.nextInt(MILLISECONDS_BETWEEN_PAUSES));
    }

    private static double stepBack(Driver driver) throws InterruptedException {
        long start = System.nanoTime();
        if (!driver.stopAfter(driver.session.back(ReverseStep.STEP)).inPast()) {
            throw new BadMeasurement("a step back has not left the present");
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
