package nuthatch.ide.cli;

import nuthatch.debugger.dap.DebugAdapter;
import nuthatch.debugger.dap.LocalTargets;
import picocli.CommandLine.Command;

@Command(name = "dap", description = "Serves the Debug Adapter Protocol on standard input and output.")
final class DapCommand implements Runnable {
    @Override
    public void run() {
        DebugAdapter.serve(System.in, System.out, new LocalTargets());
    }
}
