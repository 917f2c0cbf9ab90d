package nuthatch.debugger.session;

import java.nio.file.Path;
import java.util.Map;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;

/** What a session can run: a script ({@link Launch}), or any other host of a VM. */
public interface Debuggee {
    /** One run. All of it happens on the session's thread. */
    interface Execution extends AutoCloseable {
        /** The session attaches to it before {@link #run}. */
        Vm vm();

        /**
         * Runs to the end, and gives the exit status. A {@link nuthatch.vm.runtime.Halt} must be let through, and a loop
         * of the host's own must call the ticker's {@code heartbeat}, so that it can be stopped.
         */
        int run();

        @Override
        void close();
    }

    Path workingFolder();

    /** Texts to run in place of files. An untitled one needs a path, but no file. */
    Map<Path, String> buffers();

    /** Prepares a run. Only sources that come from the reader count as files, and can have line breakpoints. */
    Execution open(World world, Output output, SourceReader reader);
}
