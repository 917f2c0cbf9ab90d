package nuthatch.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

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
        return execute(
                List.of(JAVA, "-jar", project.resolve("ide/target/nuthatch.jar").toString()), arguments);
    }

    static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux") || System.getenv("DISPLAY") != null;
    }

    /** Runs a class of this module that opens the window, with settings of its own. Gives the milliseconds to its exit. */
    double window(Class<?> main, List<String> arguments) throws IOException, InterruptedException {
        return window(JAVA, main, arguments);
    }

    /** The same with another Java. If the product is a module of that, the module is what runs. */
    double window(String java, Class<?> main, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-Duser.home=" + Files.createTempDirectory(scratch, "home"),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment()
                .keySet()
                .removeAll(Set.of("XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"));
        long start = System.nanoTime();
        if (builder.start().waitFor() != 0) {
            throw new BadMeasurement("the window has failed");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    Execution sq(String... arguments) throws IOException, InterruptedException {
        return execute(List.of(sq), arguments);
    }

    Execution execute(List<String> program, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        return Execution.of(command, scratch, scratch.resolve("output.log"));
    }
}
