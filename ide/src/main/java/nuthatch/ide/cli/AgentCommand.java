package nuthatch.ide.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nuthatch.debugger.attach.AgentSources;
import nuthatch.vm.project.SourceFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "agent",
        description = "Writes the C++ agent, for debugging a game, and the recorder of API calls into a folder.")
final class AgentCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "Where to write their headers and source files.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        try {
            AgentSources.writeTo(folder).forEach(file -> System.out.println("Wrote " + file));
        } catch (IOException failure) {
            System.err.println("nuthatch: cannot write to " + folder + ". " + SourceFiles.cause(failure));
            return 1;
        }
        return 0;
    }
}
