package nuthatch.debugger.lab.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nuthatch.debugger.attach.AgentSources;

/** Compiles hosts with the recorder, under the sanitizers, against the Quirrel in the folder that {@code quirrel.home} names. */
final class RecordedHosts {
    static final Path SOURCES = Path.of("src/test/cpp/recorder").toAbsolutePath();

    enum Way {
        RELINKING("-DNUTHATCH_RECORDER_WRAP"),
        HEADER("-DNUTHATCH_RECORDER");

        private final String definition;

        Way(String definition) {
            this.definition = definition;
        }
    }

    private static final int PATIENCE_SECONDS = 300;

    private final Path home;
    private final Path folder;

    /** Skips the test if there is no Quirrel. */
    RecordedHosts(Path folder) throws IOException {
        String named = System.getProperty("quirrel.home");
        assumeTrue(named != null, "quirrel.home names no installed Quirrel");
        home = Path.of(named);
        this.folder = folder;
        AgentSources.writeTo(folder);
    }

    Path home() {
        return home;
    }

    Path compile(Way way, Path source, String... options) throws Exception {
        Path recorder = folder.resolve(way + ".o");
        if (!Files.exists(recorder)) {
            // With debug information in two files that share inline functions, GCC 12's libbacktrace misses some lines.
            compiler(
                    way,
                    List.of("-g0", "-DNUTHATCH_RECORDER_NATIVES=64", "-c", "nuthatch_recorder.cpp", "-o" + recorder));
        }
        Path program = Files.createTempFile(folder, "host", "");
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.add(way == Way.HEADER ? "-includenuthatch_recorder.h" : "@nuthatch_recorder.rsp");
        arguments.addAll(List.of(source.toAbsolutePath().toString(), recorder.toString(), "-o" + program));
        arguments.addAll(List.of("-L" + home.resolve("lib"), "-Wl,--start-group", "-lsqstdlib", "-lsquirrel"));
        arguments.addAll(List.of("-lquirrel-compiler", "-Wl,--end-group", "-lbacktrace"));
        compiler(way, arguments);
        return program;
    }

    private void compiler(Way way, List<String> arguments) throws Exception {
        String defines = System.getProperty("quirrel.flags", "-D_SQ64 -DSQ_VAR_TRACE_ENABLED=0 -DNDEBUG");
        String flags =
                "g++ -std=c++17 -g -I. -fsigned-char -fno-rtti -fsanitize=address,undefined -fno-sanitize-recover=all ";
        List<String> command = new ArrayList<>(List.of((flags + way.definition + " " + defines).split(" +")));
        Stream.of("include", "internal", "squirrel").forEach(part -> command.add("-isystem" + home.resolve(part)));
        command.addAll(arguments);
        assertThat(outcomeOf(new ProcessBuilder(command))).endsWith("status 0");
    }

    /** What it prints, and then its status. */
    String run(Path program, String argument, Map<String, String> environment) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder("bash", "-c", "exec -a host \"$0\" $1", program.toString(), argument);
        builder.environment().remove("NUTHATCH_RECORDINGS");
        // Looking for leaks takes many seconds at each exit on some processors.
        builder.environment().putIfAbsent("ASAN_OPTIONS", "detect_leaks=0");
        builder.environment().putAll(environment);
        return outcomeOf(builder);
    }

    /** The host must do just the same as it does when it is not recording. */
    Path record(Path program, String argument, int megabytes) throws Exception {
        Path recordings = Files.createTempDirectory(folder, "recordings");
        Map<String, String> environment =
                Map.of("NUTHATCH_RECORDINGS", recordings.toString(), "NUTHATCH_RECORDING_MB", "" + megabytes);
        assertThat(run(program, argument, environment)).isEqualTo(run(program, argument, Map.of()));
        try (Stream<Path> files = Files.list(recordings)) {
            List<Path> all = files.toList();
            assertThat(all).hasSize(1);
            return all.get(0);
        }
    }

    Recording open(Path program, String argument) throws Exception {
        return Recording.open(record(program, argument, 256));
    }

    private String outcomeOf(ProcessBuilder builder) throws Exception {
        Path output = folder.resolve("output");
        Process process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        boolean ended = process.waitFor(PATIENCE_SECONDS, SECONDS);
        process.destroyForcibly();
        assertThat(ended).as("%s ends", builder.command()).isTrue();
        return Files.readString(output, ISO_8859_1) + "status " + process.exitValue();
    }
}
