package nuthatch.benchmarks.fuzzer;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import nuthatch.benchmarks.fuzzer.Outcome.Ending;
import nuthatch.vm.Program;
import nuthatch.vm.runtime.DebugListener;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Ticker;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Source;

/**
 * Runs each program in a new VM of ours. Call it on a {@linkplain nuthatch.vm.Quirrel#newThread thread for VMs}.
 *
 * @param folder an empty one, in which the program seems to lie
 */
record InProcessRunner(Path folder) implements Runner {
    /** The guard against hangs counts ticks, so that it stops a program at the same point on any machine. */
    private static final long MAX_TICKS = 5_000_000;

    @Override
    public Outcome run(String text) {
        Streams streams = new Streams(new StringBuilder(), new StringBuilder());
        World world = World.real(folder, InputStream.nullInputStream());
        try (Program program =
                new Program(Path.of(FILE_NAME), List.of(), world, streams, (file, name) -> new Source(name, text))) {
            program.vm().debugging().attach(new HangGuard(program.vm().ticker()));
            program.vm().ticker().interruptAt(MAX_TICKS);
            program.run();
            return streams.endedAs(Ending.FINISHED);
        } catch (Halt stopped) {
            return streams.endedAs(Ending.STOPPED);
        } catch (RuntimeException | AssertionError | StackOverflowError crash) {
            StringWriter trace = new StringWriter();
            crash.printStackTrace(new PrintWriter(trace));
            streams.error(trace.toString());
            return streams.endedAs(Ending.CRASHED);
        }
    }

    private record Streams(StringBuilder output, StringBuilder errors) implements Output {
        @Override
        public void print(String bytes) {
            output.append(bytes);
        }

        @Override
        public void error(String bytes) {
            errors.append(bytes);
        }

        Outcome endedAs(Ending ending) {
            return new Outcome(ending, output.toString(), errors.toString());
        }
    }

    /** Alarms also ring for other reasons, such as a debug hook. */
    private record HangGuard(Ticker ticker) implements DebugListener {
        @Override
        public void onInterrupt(Fiber fiber) {
            onBusy();
        }

        @Override
        public void onBusy() {
            if (ticker.now() >= MAX_TICKS) {
                throw new Halt("the program has run for too long");
            }
            ticker.interruptAt(MAX_TICKS);
        }
    }
}
