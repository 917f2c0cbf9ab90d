package nuthatch.vm;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** What a run of a script has printed, as text, and its status. */
public record Transcript(String output, String errors, int status) {
    /** Runs a file from its own folder. */
    public static Transcript of(Path script) {
        return of(script, SourceReader.FILES, vm -> {});
    }

    /** Runs some code as {@code test.nut}, after the test has had its hands on the VM. */
    public static Transcript of(String code, Consumer<Vm> preparation) {
        return of(Path.of("test.nut"), (file, name) -> new Source(name, ByteStrings.fromText(code)), preparation);
    }

    public static Transcript of(String code) {
        return of(code, vm -> {});
    }

    public static Transcript of(Path script, SourceReader reader, Consumer<Vm> preparation) {
        StringBuilder output = new StringBuilder();
        StringBuilder errors = new StringBuilder();
        Output recorder = new Output() {
            @Override
            public void print(String bytes) {
                output.append(bytes);
            }

            @Override
            public void error(String bytes) {
                errors.append(bytes);
            }
        };
        World world = World.real(script.toAbsolutePath().getParent(), InputStream.nullInputStream());
        FutureTask<Integer> run = new FutureTask<>(() -> {
            try (Program program = new Program(script.getFileName(), List.of(), world, recorder, reader)) {
                preparation.accept(program.vm());
                return program.run();
            }
        });
        Quirrel.newThread("script under test", run).start();
        try {
            int status = run.get();
            return new Transcript(ByteStrings.toText(output.toString()), ByteStrings.toText(errors.toString()), status);
        } catch (ExecutionException | InterruptedException failure) {
            throw new AssertionError(script + " ended in Java", failure);
        }
    }
}
