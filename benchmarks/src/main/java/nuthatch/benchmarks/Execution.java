package nuthatch.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A process that has run to its end.
 *
 * @param output its standard output and error together
 * @param peakMegabytes of resident memory; NaN on any system but Linux
 */
record Execution(String output, double milliseconds, double peakMegabytes) {
    private static final int POLL_MILLISECONDS = 10;

    static Execution of(List<String> command, Path folder, Path log) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        long start = System.nanoTime();
        Process process = builder.start();
        double peak = Double.NaN;
        while (!process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
            double latest = peakMegabytes(process);
            peak = Double.isNaN(latest) ? peak : latest;
        }
        double milliseconds = (System.nanoTime() - start) / 1e6;
        String output = Files.readString(log, ISO_8859_1);
        if (process.exitValue() != 0) {
            throw new BadMeasurement(String.join(" ", command) + " has failed:\n" + output);
        }
        return new Execution(output, milliseconds, peak);
    }

    private static double peakMegabytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"), ISO_8859_1).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .findAny()
                    .orElse(Double.NaN);
        } catch (IOException endedOrNotLinux) {
            return Double.NaN;
        }
    }
}
