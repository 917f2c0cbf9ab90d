package nuthatch.benchmarks.fuzzer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import nuthatch.benchmarks.fuzzer.Outcome.Ending;

/**
 * Runs each program in a process of Quirrel's own interpreter.
 *
 * @param folder where it may write its files
 */
record SqRunner(String command, Path folder) implements Runner {
    private static final int MAX_SECONDS = 10;

    @Override
    public Outcome run(String program) {
        Path output = folder.resolve("output.log");
        Path errors = folder.resolve("errors.log");
        try {
            Files.writeString(folder.resolve(FILE_NAME), program, ISO_8859_1);
            Ending ending = await(new ProcessBuilder(command, FILE_NAME)
                    .directory(folder.toFile())
                    .redirectOutput(output.toFile())
                    .redirectError(errors.toFile())
                    .start());
            return ending == Ending.STOPPED
                    ? new Outcome(ending, "", "")
                    : new Outcome(ending, Files.readString(output, ISO_8859_1), Files.readString(errors, ISO_8859_1));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
    }

    private static Ending await(Process process) {
        try {
            if (!process.waitFor(MAX_SECONDS, TimeUnit.SECONDS)) {
                return Ending.STOPPED;
            }
            // The status is 0 after a script error too, and no generated program returns one of its own.
            return process.exitValue() == 0 ? Ending.FINISHED : Ending.CRASHED;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while sq was running");
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
