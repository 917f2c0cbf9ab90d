package nuthatch.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nuthatch.debugger.history.History;
import nuthatch.debugger.history.Timeline;
import nuthatch.debugger.session.Back;
import nuthatch.debugger.session.Launch;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Stop;

/** How long a step back takes all over a 30-second run with 100,000 live objects, and what the history weighs. */
final class SteppingBack implements Benchmark {
    private static final long MILLISECONDS_BETWEEN_PAUSES = 600;
    private static final int PLACES = 10;
    private static final int STEPS_AT_A_PLACE = 5;
    private static final double MEGABYTE = 1 << 20;

    @Override
    public String name() {
        return "stepping-back";
    }

    @Override
    public void run(Bench bench) throws InterruptedException {
        List<Double> running = new ArrayList<>();
        List<Double> afterwards = new ArrayList<>();
        long mostBytes = 0;
        double heap;
        try (Driver driver = new Driver()) {
            driver.session.start(Launch.of(bench.script("history/world.nut")), Mode.STOP_ON_ENTRY);
            driver.awaitStop();
            driver.session.resume().join();
            Stop stop = pauseSoon(driver);
            while (stop.thrown() == null) {
                mostBytes = Math.max(mostBytes, driver.session.historyBytes().join());
                running.add(stepBack(driver));
                driver.session.resume().join();
                stop = pauseSoon(driver);
            }
            ManagementFactory.getMemoryMXBean().gc();
            heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
            Timeline run = Objects.requireNonNull(stop.timeline());
            for (int place = PLACES; place > 0; place--) {
                driver.stopAfter(driver.session.goTo(run.start() + (run.end() - run.start()) * place / (PLACES + 1)));
                for (int step = 0; step < STEPS_AT_A_PLACE; step++) {
                    afterwards.add(stepBack(driver));
                }
            }
        }
        Figures times = new Figures("A step back", "steps", "median, ms", "p95, ms", "worst, ms");
        row(times, "from a pause in the run", running);
        row(times, "after a jump into the past", afterwards);
        new Figures("History", "budget, MB", "most counted, MB", "whole heap at the end, MB")
                .row("world", History.DEFAULT_BUDGET / MEGABYTE, mostBytes / MEGABYTE, heap);
    }

    private static Stop pauseSoon(Driver driver) throws InterruptedException {
        Thread.sleep(MILLISECONDS_BETWEEN_PAUSES);
        return driver.stopAfter(driver.session.pause());
    }

    private static double stepBack(Driver driver) throws InterruptedException {
        long start = System.nanoTime();
        if (!driver.stopAfter(driver.session.back(Back.STEP)).inPast()) {
            throw new BadMeasurement("a step back has not left the present");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static void row(Figures figures, String label, List<Double> times) {
        times.sort(null);
        int count = times.size();
        figures.row(
                label, count, times.get(count / 2), times.get((int) Math.ceil(count * 0.95) - 1), times.get(count - 1));
    }
}
