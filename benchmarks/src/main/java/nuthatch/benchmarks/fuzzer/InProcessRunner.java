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
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Ticker;
import nuthatch.vm.runtime.Tiering;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Source;

/**
 * Runs each program in new VMs of ours: interpreted, compiled at each {@link Tiering}, and stepped, with a probe at every
 * instruction. A run that prints or ticks differently from the first counts as a crash. Call it on a {@linkplain nuthatch.vm.Quirrel#newThread thread for VMs}.
 *
 * @param folder an empty one, in which the program seems to lie
 */
record InProcessRunner(Path folder) implements Runner {
    /** The guard against hangs counts ticks, so that it stops a program at the same point on any machine. */
    private static final long MAX_TICKS = 5_000_000;

    @Override
    public Outcome run(String text) {
        Run interpreted = run(text, Tiering.INTERPRETED, false);
        List<Run> others = List.of(
                run(text, Tiering.AT_FIRST_CALL, false),
                run(text, Tiering.AT_SECOND_CALL, false),
                run(text, Tiering.STANDARD, false),
                run(text, Tiering.STANDARD, true));
        for (Run other : others) {
            if (!other.outcome.equals(interpreted.outcome) || other.ticks != interpreted.ticks) {
                String note = "%s took %d ticks, and the interpreter %d%n"
                        .formatted(other.mode, other.ticks, interpreted.ticks);
                return new Outcome(Ending.CRASHED, other.outcome.output(), note + other.outcome.errors());
            }
        }
        return interpreted.outcome;
    }

    private record Run(String mode, Outcome outcome, long ticks) {}

    private Run run(String text, Tiering tiering, boolean stepped) {
        Streams streams = new Streams(new StringBuilder(), new StringBuilder());
        World world = World.real(folder, InputStream.nullInputStream());
        Program program =
                new Program(Path.of(FILE_NAME), List.of(), world, streams, (file, name) -> new Source(name, text));
        Ticker ticker = program.vm().ticker();
        program.vm().setTiering(tiering);
        program.vm().debugging().attach(new HangGuard(ticker, stepped));
        ticker.interruptAt(MAX_TICKS);
        Outcome outcome = finish(program, streams);
        return new Run(stepped ? "stepping" : tiering.name(), outcome, ticker.now());
    }

    private static Outcome finish(Program program, Streams streams) {
        try (program) {
            program.run();
            return streams.endedAs(Ending.FINISHED);
        } catch (Halt stopped) {
            return streams.endedAs(Ending.STOPPED);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError crash) {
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
    private record HangGuard(Ticker ticker, boolean steps) implements DebugListener {
        @Override
        public boolean wantsProbe(Prototype function, int position) {
            return steps;
        }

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
