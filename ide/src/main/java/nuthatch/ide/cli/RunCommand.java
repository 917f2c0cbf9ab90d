package nuthatch.ide.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nuthatch.debugger.attach.SnapshotWriter;
import nuthatch.vm.Program;
import nuthatch.vm.Quirrel;
import nuthatch.vm.dagor.frames.MainLoop;
import nuthatch.vm.heap.IterationOrder;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "run",
        description = "Runs a script. The status is 1 if it fails, else the integer that it returns, else 0.")
final class RunCommand implements Callable<Integer> {
    /** How long printed text may wait in the buffer. */
    private static final int FLUSH_MILLISECONDS = 50;

    @Option(
            names = "--iter-seed",
            paramLabel = "N",
            description =
                    "Shuffles the order in which tables iterate, as a game's development build does. 0 gives the order of insertion.")
    private @Nullable Long iterationSeed;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = FrameCount.class,
            description =
                    "Runs N frames after the script, 60 to a virtual second: timers, deferred calls and frp updates.")
    private long frames;

    @Mixin
    private MeasureOptions measuring = new MeasureOptions();

    @Parameters(index = "0", paramLabel = "FILE", description = "The script.")
    private Path file = Path.of("");

    @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "Passed to the script in ::__argv.")
    private List<String> arguments = List.of();

    private final StandardStreams streams = new StandardStreams();
    private boolean started;
    private int status = Program.FAILED;

    static final class FrameCount implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            if (!text.matches("\\d{1,18}") || Long.parseLong(text) > MainLoop.MOST_FRAMES) {
                throw new TypeConversionException("'" + text + "' is not a number from 0 to " + MainLoop.MOST_FRAMES);
            }
            return Long.valueOf(text);
        }
    }

    /** The command for {@code run}, a file and the script's own arguments; null if no file can have that name. */
    static @Nullable RunCommand withoutOptions(List<String> words) {
        RunCommand command = new RunCommand();
        try {
            command.file = Path.of(words.get(1));
        } catch (InvalidPathException forPicocliToReport) {
            return null;
        }
        command.arguments = words.subList(2, words.size());
        return command;
    }

    @Override
    public Integer call() throws InterruptedException {
        Thread thread = Quirrel.newThread("script", this::readAndRun);
        thread.start();
        Quirrel.preload();
        for (boolean running = true; running; streams.flush()) {
            thread.join(FLUSH_MILLISECONDS);
            running = thread.isAlive();
        }
        return started && measuring.write() ? status : Program.FAILED;
    }

    private void readAndRun() {
        Source script;
        try {
            script = SourceFiles.read(file, Program.nameOf(file));
            measuring.open(file);
        } catch (IOException failure) {
            System.err.println("nuthatch: " + failure.getMessage());
            return;
        }
        started = true;
        run(script);
    }

    private void run(Source script) {
        World world = World.real(Path.of("").toAbsolutePath(), System.in);
        SourceReader reader = (path, name) ->
                ByteStrings.fromText(name).equals(script.name()) ? script : SourceReader.FILES.read(path, name);
        try (Program program = new Program(file, arguments, world, streams, measuring.noting(reader))) {
            measuring.measure(program.vm());
            if (iterationSeed != null) {
                program.vm().heap().setIterationOrder(IterationOrder.ofSeed(iterationSeed));
            }
            String snapshots = System.getenv("NUTHATCH_SNAPSHOTS");
            if (snapshots != null && !snapshots.isEmpty()) {
                SnapshotWriter.install(program.vm(), Program.nameOf(file), snapshots);
            }
            program.setFrames(frames);
            status = program.run();
        } catch (Halt outputClosed) {
            status = Program.FAILED;
        } catch (OutOfMemoryError full) {
            // The VM raises this as a script error unless there is no room even for that.
            streams.error("Error [out of memory]\n");
        }
    }
}
