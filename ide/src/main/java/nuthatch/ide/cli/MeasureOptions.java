package nuthatch.ide.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.measure.Measurement;
import nuthatch.debugger.measure.Profile;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code run} that measure it, and the files that they write. */
final class MeasureOptions {
    private record Report(Measurement<?> measurement, Supplier<String> text, ReportFile file) {}

    @Option(names = "--profile", paramLabel = "OUTPUT", description = "Writes where the time went, as folded stacks.")
    private @Nullable Path profile;

    @Option(names = "--coverage", paramLabel = "OUTPUT", description = "Writes which lines ran, as LCOV.")
    private @Nullable Path coverage;

    private final List<Report> unwritten = new CopyOnWriteArrayList<>();

    /**
     * Opens the files.
     *
     * @throws IOException with a message for the user
     */
    void open(Path script) throws IOException {
        if (profile != null) {
            Measurement<Profile> time = Measurement.ofTime();
            add(time, () -> time.finish().asFoldedStacks(), profile, script);
        }
        if (coverage != null) {
            Measurement<Coverage> lines = Measurement.ofCoverage();
            add(lines, () -> lines.finish().asLcov(), coverage, script);
        }
        if (!unwritten.isEmpty()) {
            // A script that never ends is measured until Ctrl+C.
            Runtime.getRuntime().addShutdownHook(new Thread(this::write));
        }
    }

    SourceReader noting(SourceReader reader) {
        SourceReader noting = reader;
        for (Report report : unwritten) {
            noting = report.measurement.noting(noting);
        }
        return noting;
    }

    void measure(Vm vm) {
        for (Report report : unwritten) {
            vm.addInstrument(report.measurement);
        }
    }

    /** Writes the reports, and returns whether it could. Failures go to standard error. */
    synchronized boolean write() {
        boolean written = true;
        for (Report report : unwritten) {
            written &= report.file.write(report.text.get());
        }
        unwritten.clear();
        return written;
    }

    private void add(Measurement<?> measurement, Supplier<String> text, Path file, Path script) throws IOException {
        Map<Path, String> spared = new HashMap<>(Map.of(script, ReportFile.IS_A_SCRIPT));
        unwritten.forEach(report -> spared.put(report.file.file(), "The profile goes there."));
        unwritten.add(new Report(measurement, text, ReportFile.open(file, spared)));
    }
}
