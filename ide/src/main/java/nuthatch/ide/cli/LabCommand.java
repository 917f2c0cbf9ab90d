package nuthatch.ide.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.HostRunResult;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.vm.Program;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.syntax.ByteStrings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "lab",
        description = "Runs a C++ host program. The status is 1 if it cannot run to its end, else what main returns.")
final class LabCommand implements Callable<Integer> {
    @Option(
            names = "--trace",
            required = true,
            paramLabel = "FILE.cpp",
            description = "Prints each API call with the stack after it, as JSON. Mistakes go to the standard error.")
    private Path file = Path.of("");

    private final StandardStreams streams = new StandardStreams();

    @Override
    public Integer call() {
        try {
            HostRunResult outcome =
                    HostProgram.of(SourceFiles.read(file, file.toString())).trace(line -> streams.print(line + "\n"));
            outcome.mistakes().forEach(mistake -> tell(mistake.place(), "warning", mistake.explanation()));
            HostError fault = outcome.fault();
            if (fault != null) {
                tell(fault.place(), "error", fault.message());
            }
            return outcome.status();
        } catch (SourceError error) {
            tell(error.place(), "error", String.valueOf(error.getMessage()));
        } catch (IOException failure) {
            System.err.println("nuthatch: " + failure.getMessage());
        } catch (Halt outputClosed) {
            // Nobody is reading any more.
        } finally {
            streams.flush();
        }
        return Program.FAILED;
    }

    private void tell(HostPosition place, String severity, String message) {
        streams.error(ByteStrings.fromText(file + ":" + place + ": " + severity + ": " + message + "\n"));
    }
}
