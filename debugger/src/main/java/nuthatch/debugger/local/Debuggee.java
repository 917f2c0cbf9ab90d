package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Environment;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/** What a session can run: a script ({@link Launch}), or any other host of a VM. */
public interface Debuggee {
    /** One run. All of it happens on the session's thread. */
    interface Execution extends AutoCloseable {
        /** The session attaches to it before {@link #run}. */
        Vm vm();

        /**
         * Runs to the end, and gives the exit status. A {@link nuthatch.vm.runtime.Halt} must be let through, and a loop
         * of the host's own must call {@link Control#poll}, so that it can be stopped.
         */
        int run();

        /**
         * Whether the run can be rewound: all its state is in the VM, and all of it happens in one {@link
         * nuthatch.vm.runtime.Interpreter#drive}.
         */
        default boolean isReversible() {
            return false;
        }

        /**
         * Call it after a reversible run has ended, any number of times. It releases what the run has taken from the
         * system, and then runs an action. If that throws a {@link nuthatch.vm.runtime.Rewind}, the run goes on from
         * the restored checkpoint, as in {@link #run}.
         */
        default int runOn(Runnable atEnd) {
            throw new UnsupportedOperationException("this run is not reversible");
        }

        /** The number of the game's frame that is running or has run last; empty if this run has no frames. */
        default OptionalLong gameFrame() {
            return OptionalLong.empty();
        }

        /** The file in which a stop on entry is made. Without one, it is made at whatever statement runs first. */
        default Optional<Path> script() {
            return Optional.empty();
        }

        /** How many timers and deferred calls are waiting for a frame. */
        default int pendingTimers() {
            return 0;
        }

        /** Comes before {@link #run}. */
        default void attached(Control control) {}

        /** The run has paused, in a script or in the host. The session's listener hears of it next. */
        default void stopped(Stop stop) {}

        /** The run goes on, by a step or, if that is null, freely. A step may also end in the host's own code. */
        default void resumed(@Nullable Step step) {}

        @Override
        void close();
    }

    /** How a host whose own code can be stepped takes part in the session. Use it on the session's thread. */
    interface Control {
        /** Stops in the host's code, and serves requests until the run is to go on. */
        void pause(Stop.Reason reason);

        boolean isPauseWanted();

        /** Serves the requests that are waiting, and throws a {@link nuthatch.vm.runtime.Halt} if the run is to end. */
        void poll();

        /** Whether the script code that is running is the debugger's, such as a watch. */
        boolean isEvaluating();

        /** While quiet, scripts stop only if a pause is asked for. */
        void setQuiet(boolean quiet);
    }

    Path workingFolder();

    default Environment environment() {
        return Environment.INHERITED;
    }

    /** Texts to run in place of files. An untitled one needs a path, but no file. */
    Map<Path, EditorBuffer> buffers();

    /** What a run on these texts is held to. */
    default RunCheck newCheck(Map<Path, EditorBuffer> texts) {
        return RunCheck.NONE;
    }

    /** Prepares a run. Only sources that come from the reader count as files, and can have line breakpoints. */
    Execution open(World world, Output output, SourceReader reader);
}
