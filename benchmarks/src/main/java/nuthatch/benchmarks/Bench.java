package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What benchmarks work with.
 *
 * @param project the folder in which Nuthatch has been built
 * @param sq the command that starts Quirrel's own interpreter
 * @param otherScripts a folder of further workloads
 * @param scratch an empty folder, which is deleted at the end
 */
record Bench(Path project, String sq, @Nullable Path otherScripts, Path scratch) {
    private static final int LAUNCHES = 7;

    /** A file or folder among the scripts of this module. */
    Path script(String name) {
        return project.resolve("benchmarks/scripts").resolve(name);
    }

    static List<Path> scriptsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".nut"))
                    .sorted()
                    .toList();
        }
    }

    static String nameOf(Path script) {
        return script.getFileName().toString().replaceFirst("\\.nut$", "");
    }

    /** Starts the product as users do, with no flags for Java. */
    Execution nuthatch(String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return execute(
                List.of(java, "-jar", project.resolve("ide/target/nuthatch.jar").toString()), arguments);
    }

    /** The median of several launches, whole process. */
    double launchMilliseconds(String... arguments) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        while (times.size() < LAUNCHES) {
            times.add(nuthatch(arguments).milliseconds());
        }
        times.sort(null);
        return times.get(LAUNCHES / 2);
    }

    Execution sq(String... arguments) throws IOException, InterruptedException {
        return execute(List.of(sq), arguments);
    }

    private Execution execute(List<String> program, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        return Execution.of(command, scratch, scratch.resolve("output.log"));
    }
}
