package nuthatch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.Mode;

/** How long it takes to apply an edit all over a 30-second run with 100,000 live objects. */
final class ApplyingEdits implements Benchmark {
    @Override
    public String name() {
        return "edits";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path script = bench.script("history/world.nut");
        String text = Files.readString(script);
        Random random = new Random(1);
        List<Double> ofFrame = new ArrayList<>();
        List<Double> ofPlay = new ArrayList<>();
        try (Driver driver = new Driver()) {
            driver.session.start(Launch.of(script), Mode.STOP_ON_ENTRY);
            driver.awaitStop();
            String edited = text;
            // The first frame comes once the objects have been made.
            driver.runFor(2000);
            while (driver.runFor(500 + random.nextInt(1000)).thrown() == null) {
                edited = text.replace("speed = 1.5", "speed = " + ofFrame.size());
                ofFrame.add(apply(driver, script, edited));
            }
            ofPlay.add(apply(driver, script, edited.replace("clock() < 30", "clock() < 31")));
        }
        Figures times = Figures.ofTimes("An edit of");
        times.timesRow("the function of a frame", ofFrame);
        times.timesRow("a function called 30 seconds ago", ofPlay);
    }

    private static double apply(Driver driver, Path script, String text) throws InterruptedException {
        long start = System.nanoTime();
        CodeEditing.Outcome outcome = driver.session
                .applyEdits(Map.of(script, () -> text.getBytes(UTF_8)), false)
                .join();
        if (!(outcome instanceof CodeEditing.Applied)) {
            throw new BadMeasurement("an edit has not been applied: " + outcome);
        }
        driver.awaitStop();
        return (System.nanoTime() - start) / 1e6;
    }
}
