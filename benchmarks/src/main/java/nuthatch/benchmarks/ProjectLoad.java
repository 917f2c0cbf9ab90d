package nuthatch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.SessionListener;
import nuthatch.vm.Program;
import nuthatch.vm.project.SourceFiles;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * How long a real project takes to load under the debugger, from the request to start until the script has ended. The
 * first load of a process, in which Java loads and compiles the VM, is what the first F5 costs.
 */
@Command(
        name = "load",
        mixinStandardHelpOptions = true,
        description = "Measures loading a project under the debugger. It runs the scripts, so give it a copy.")
final class ProjectLoad implements Callable<Integer> {
    private static final int LATER_LOADS = 9;

    @Parameters(paramLabel = "PATH", description = "An entry script, or a folder whose scripts are all required.")
    private Path path = Path.of("");

    /** One load. Its listener is called on the session's thread. */
    private static final class Timed implements SessionListener {
        final CompletableFuture<Integer> status = new CompletableFuture<>();
        final StringBuilder printed = new StringBuilder();
        int files;
        long lines;
        double milliseconds;
        double cpuMilliseconds;

        static Timed of(Launch launch, Mode mode) {
            var load = new Timed();
            long start = System.nanoTime();
            try (var session = new LocalSession(load)) {
                session.setThrowFilters(Set.of()).join();
                session.start(launch, mode);
                if (load.status.join() == Program.FAILED) {
                    throw new BadMeasurement("the project does not load:\n" + load.printed);
                }
                load.milliseconds = (System.nanoTime() - start) / 1e6;
            }
            return load;
        }

        @Override
        public void loaded(LoadedSource source) {
            files++;
            lines += source.source().code().lines().count();
        }

        @Override
        public void output(Channel channel, String text) {
            if (channel != Channel.DEBUGGER) {
                printed.append(text);
            }
        }

        @Override
        public void exited(int exitStatus, Ending ending) {
            cpuMilliseconds = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
            status.complete(exitStatus);
        }
    }

    @Override
    public Integer call() throws IOException {
        Path real = path.toRealPath();
        Launch launch = Files.isDirectory(real) ? requiringAll(real) : Launch.of(real);
        try {
            measure(launch);
            return CommandLine.ExitCode.OK;
        } catch (BadMeasurement failure) {
            System.err.println("load: " + failure.getMessage());
            return CommandLine.ExitCode.SOFTWARE;
        }
    }

    private static void measure(Launch launch) {
        Timed first = Timed.of(launch, Mode.DEBUG);
        Timed second = Timed.of(launch, Mode.DEBUG);
        List<Timed> debugged = new ArrayList<>();
        List<Timed> plain = new ArrayList<>();
        while (debugged.size() < LATER_LOADS) {
            debugged.add(Timed.of(launch, Mode.DEBUG));
            plain.add(Timed.of(launch, Mode.RUN));
        }
        var figures = new Figures(first.files + " files, " + first.lines + " lines", "ms", "the VM's thread, ms");
        addRow(figures, "debugged, first in the process", List.of(first));
        addRow(figures, "debugged, second", List.of(second));
        addRow(figures, "debugged, later", debugged);
        addRow(figures, "not debugged, later", plain);
    }

    private static void addRow(Figures figures, String label, List<Timed> loads) {
        figures.row(label, median(loads, load -> load.milliseconds), median(loads, load -> load.cpuMilliseconds));
    }

    private static double median(List<Timed> loads, ToDoubleFunction<Timed> figure) {
        return loads.stream().mapToDouble(figure).sorted().toArray()[loads.size() / 2];
    }

    private static Launch requiringAll(Path folder) {
        String code = SourceFiles.scriptsIn(folder, Integer.MAX_VALUE, unreadable -> {}).stream()
                .map(script -> "require(@\""
                        + Program.nameOf(folder.relativize(script)).replace("\"", "\"\"") + "\")\n")
                .collect(Collectors.joining());
        Path entry = folder.resolve("all (unsaved).nut");
        return new Launch(entry, List.of(), folder, Map.of(entry, () -> code.getBytes(UTF_8))).withUntitled(true);
    }
}
