package nuthatch.debugger.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.vm.Program;
import nuthatch.vm.heap.IterationOrder;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Environment;
import nuthatch.vm.stdlib.World;

/**
 * A script, to be run as {@code nuthatch run} does.
 *
 * @param script counts from the working folder
 * @param frames how many to run after the script; 0 for none
 * @param untitled whether the script is a text that has never been saved
 */
public record Launch(
        Path script,
        List<String> arguments,
        Path workingFolder,
        Map<Path, EditorBuffer> buffers,
        long frames,
        IterationOrder order,
        Environment environment,
        boolean untitled)
        implements Debuggee {
    public Launch {
        arguments = List.copyOf(arguments);
        workingFolder = workingFolder.toAbsolutePath();
        buffers = Map.copyOf(buffers);
    }

    /** Without frames, and in Nuthatch's own environment. */
    public Launch(Path script, List<String> arguments, Path workingFolder, Map<Path, EditorBuffer> buffers) {
        this(script, arguments, workingFolder, buffers, 0, IterationOrder.QUIRREL, Environment.INHERITED, false);
    }

    public Launch withFrames(long count) {
        return new Launch(script, arguments, workingFolder, buffers, count, order, environment, untitled);
    }

    public Launch withOrder(IterationOrder ofTables) {
        return new Launch(script, arguments, workingFolder, buffers, frames, ofTables, environment, untitled);
    }

    public Launch withEnvironment(Environment variables) {
        return new Launch(script, arguments, workingFolder, buffers, frames, order, variables, untitled);
    }

    public Launch withUntitled(boolean neverSaved) {
        return new Launch(script, arguments, workingFolder, buffers, frames, order, environment, neverSaved);
    }

    /** A saved script, in its own folder and without arguments. */
    public static Launch of(Path script) {
        Path file = script.toAbsolutePath();
        return new Launch(file, List.of(), file.resolveSibling(""), Map.of());
    }

    @Override
    public Execution open(World world, Output output, SourceReader reader) {
        Path named = script.startsWith(workingFolder) ? workingFolder.relativize(script) : script;
        Program program = new Program(named, arguments, world, output, reader);
        program.setFrames(frames);
        program.vm().heap().setIterationOrder(order);
        if (untitled) {
            program.setUntitled();
        }
        return new Execution() {
            @Override
            public Vm vm() {
                return program.vm();
            }

            @Override
            public int run() {
                return program.run();
            }

            @Override
            public int runOn(Runnable atEnd) {
                program.close();
                return program.runOn(atEnd);
            }

            @Override
            public boolean isReversible() {
                return true;
            }

            @Override
            public OptionalLong gameFrame() {
                return program.frame();
            }

            @Override
            public Optional<Path> script() {
                return Optional.of(workingFolder.resolve(script));
            }

            @Override
            public int pendingTimers() {
                return program.pendingTimers();
            }

            @Override
            public void close() {
                program.close();
            }
        };
    }
}
