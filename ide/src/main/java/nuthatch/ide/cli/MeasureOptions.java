package nuthatch.ide.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.measure.Measurement;
import nuthatch.debugger.measure.Profile;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code run} that measure it, and the files that they write. */
final class MeasureOptions {
    private record Report(Measurement<?> measurement, Supplier<String> text, Path file, Writer writer) {}

    @Option(names = "--profile", paramLabel = "OUTPUT", description = "Writes where the time went, as folded stacks.")
    private @Nullable Path profile;

    @Option(names = "--coverage", paramLabel = "OUTPUT", description = "Writes which lines ran, as LCOV.")
    private @Nullable Path coverage;

    private final List<Report> unwritten = new CopyOnWriteArrayList<>();

    /**
     * Opens the files, so that one that cannot be written is known before a long run.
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
            try (Writer writer = report.writer) {
                writer.write(report.text.get());
            } catch (IOException failure) {
                System.err.println("nuthatch: " + cannotWrite(report.file, failure));
                written = false;
            }
        }
        unwritten.clear();
        return written;
    }

    private void add(Measurement<?> measurement, Supplier<String> text, Path file, Path script) throws IOException {
        try {
            // If the user forgets the option's file, the script's name is taken for it. Do not overwrite the script.
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(".nut") || isSame(file, script)) {
                throw new IOException("It is a script. Name the file to write first, and the script after it.");
            }
            if (Files.isRegularFile(file) && !unwritten.isEmpty() && isSame(file, unwritten.get(0).file)) {
                throw new IOException("The profile goes there.");
            }
            unwritten.add(new Report(measurement, text, file, Files.newBufferedWriter(file)));
        } catch (IOException failure) {
            throw new IOException(cannotWrite(file, failure), failure);
        }
    }

    private static boolean isSame(Path file, Path other) throws IOException {
        return Files.exists(file) && Files.isSameFile(file, other);
    }

    private static String cannotWrite(Path file, IOException failure) {
        return "cannot write " + file + ". " + IoErrorMessages.of(failure);
    }
}
