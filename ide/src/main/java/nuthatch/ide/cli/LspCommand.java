package nuthatch.ide.cli;

import java.io.PrintStream;
import java.util.concurrent.Callable;
import nuthatch.ide.lsp.LspServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lsp", description = "Serves the Language Server Protocol on standard input and output.")
final class LspCommand implements Callable<Integer> {
    @Option(names = "--stdio", hidden = true, description = "Changes nothing. Some clients always pass it.")
    boolean stdio;

    @Override
    public Integer call() {
        // Anything else that is printed would break the client's reading of the protocol.
        PrintStream protocol = System.out;
        System.setOut(System.err);
        return LspServer.serve(System.in, protocol);
    }
}
