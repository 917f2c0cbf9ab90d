package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.vm.Quirrel;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Tiering;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Takes each of the project's scripts, and of the suite's, through a session, which must not change what it does. */
abstract class EveryScriptFixture {
    static final int PATIENCE_SECONDS = 300;

    record Transcript(String output, String errors, int status) {}

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> theProjectsScripts() throws IOException {
        return files(copyOf(Path.of("../vm/src/test/scripts"))).stream()
                .filter(file ->
                        file.toString().endsWith(".nut") && !file.getParent().endsWith("lib"))
                .map(script -> test(Launch.of(script)));
    }

    @TestFactory
    Stream<DynamicTest> theSuitesScripts() throws IOException {
        String suite = System.getProperty("quirrel.suite");
        assumeTrue(suite != null, "quirrel.suite names no folder");
        Path root = copyOf(Path.of(suite));
        return files(root.resolve("testData/exec")).stream()
                .filter(file -> file.toString().endsWith(".nut"))
                .map(script -> test(new Launch(script, List.of(), root, Map.of())));
    }

    private DynamicTest test(Launch launch) {
        return dynamicTest(scratch.relativize(launch.script()).toString(), () -> {
            Transcript expected = run(launch);
            assertThat(debug(launch)).as("%s", launch.script()).isEqualTo(expected);
        });
    }

    /** Some scripts write files. */
    private Path copyOf(Path folder) throws IOException {
        for (Path file : files(folder)) {
            Path copy = scratch.resolve(folder.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.write(copy, Files.readAllBytes(file));
        }
        return scratch;
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Without a session. */
    static Transcript run(Debuggee launch) throws Exception {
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
        World world = World.real(launch.workingFolder(), InputStream.nullInputStream());
        int status = CompletableFuture.supplyAsync(
                        () -> {
                            try (Debuggee.Execution execution = launch.open(world, recorder, SourceReader.FILES)) {
                                return execution.run();
                            }
                        },
                        work -> Quirrel.newThread("undebugged", work).start())
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        return new Transcript(ByteStrings.toText(output.toString()), ByteStrings.toText(errors.toString()), status);
    }

    /** The same launch, with nearly all of its code compiled to JVM bytecode. */
    static Debuggee compiled(Launch launch, Tiering tiering) {
        return new Prepared(launch, vm -> vm.setTiering(tiering));
    }

    /** The same launch, whose VM is first given to an action. */
    record Prepared(Launch launch, Consumer<Vm> action) implements Debuggee {
        @Override
        public Path workingFolder() {
            return launch.workingFolder();
        }

        @Override
        public Map<Path, EditorBuffer> buffers() {
            return launch.buffers();
        }

        @Override
        public Execution open(World world, Output output, SourceReader reader) {
            Execution execution = launch.open(world, output, reader);
            action.accept(execution.vm());
            return execution;
        }
    }

    abstract Transcript debug(Launch launch) throws Exception;
}
