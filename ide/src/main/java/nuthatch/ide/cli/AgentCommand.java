package nuthatch.ide.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nuthatch.debugger.attach.AgentSources;
import nuthatch.vm.project.SourceFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "agent", description = "Writes the C++ agent, with which a game can be debugged, into a folder.")
final class AgentCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "Where to write its header and its source file.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        try {
            AgentSources.writeTo(folder);
        } catch (IOException failure) {
            System.err.println("nuthatch: cannot write to " + folder + ". " + SourceFiles.cause(failure));
            return 1;
        }
        AgentSources.NAMES.forEach(name -> System.out.println("Wrote " + folder.resolve(name)));
        return 0;
    }
}
