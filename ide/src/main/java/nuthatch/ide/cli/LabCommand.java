package nuthatch.ide.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.HostRunResult;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.recording.Recording;
import nuthatch.debugger.lab.recording.RecordingSummary;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.vm.Program;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "lab", description = "Checks C++ host code, or runs a host program.")
final class LabCommand implements Callable<Integer> {
    static final class Task {
        @Option(
                names = "--trace",
                required = true,
                paramLabel = "FILE",
                description =
                        "Runs a program or reads a recording, and prints each API call with the stack after it, as JSON. Mistakes go to the "
                                + "standard error. The status is 1 if it cannot run to its end, else what main returns.")
        @Nullable
        Path traced;

        @ArgGroup(exclusive = false)
        HostCheck check = new HostCheck();
    }

    @ArgGroup(multiplicity = "1")
    private Task task = new Task();

    @Spec
    private CommandSpec command = CommandSpec.create();

    private final StandardStreams streams = new StandardStreams();

    @Override
    public Integer call() {
        return task.traced == null ? task.check.run(command.commandLine().getOut()) : trace(task.traced);
    }

    private int trace(Path file) {
        try {
            return file.toString().endsWith(Recording.EXTENSION) ? replay(file) : run(file);
        } catch (SourceError error) {
            tell(file, error.place(), "error", String.valueOf(error.getMessage()));
        } catch (IOException failure) {
            System.err.println("nuthatch: " + failure.getMessage());
        } catch (Halt outputClosed) {
            // Nobody is reading any more.
        } finally {
            streams.flush();
        }
        return Program.FAILED;
    }

    private int run(Path file) throws IOException {
        HostRunResult outcome =
                HostProgram.of(SourceFiles.read(file, file.toString())).trace(line -> streams.print(line + "\n"));
        outcome.mistakes().forEach(mistake -> tell(file, mistake.place(), "warning", mistake.explanation()));
        HostError fault = outcome.fault();
        if (fault != null) {
            tell(file, fault.place(), "error", fault.message());
        }
        return outcome.status();
    }

    private int replay(Path file) throws IOException {
        try (Recording recording = Recording.open(file)) {
            RecordingSummary summary = recording.trace(line -> streams.print(line + "\n"));
            summary.mistakes().forEach(mistake -> tell(file, mistake.place(), "warning", mistake.explanation()));
            if (summary.problem().isEmpty()) {
                return 0;
            }
            streams.error(ByteStrings.fromText(file + ": error: " + summary.problem() + "\n"));
            return Program.FAILED;
        }
    }

    private void tell(Path file, HostPosition place, String severity, String message) {
        String source = place.file().isEmpty() ? file.toString() : place.file();
        streams.error(ByteStrings.fromText(source + ":" + place + ": " + severity + ": " + message + "\n"));
    }
}
