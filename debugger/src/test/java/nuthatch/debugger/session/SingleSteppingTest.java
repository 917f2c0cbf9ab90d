package nuthatch.debugger.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Scripts do the same when they are stepped through and looked at as when they run with no debugger. */
class SingleSteppingTest {
    private static final int PATIENCE_SECONDS = 300;

    /** Looking costs far more than stepping, so it is done at this many stops of a script, and then ever more rarely. */
    private static final int THOROUGH_STOPS = 50;

    /** After this many, a long script goes on by lines. */
    private static final int STOPS_BY_INSTRUCTION = 10_000;

    private record Transcript(String output, String errors, int status) {}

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
            assertThat(new Stepping().through(launch)).as("%s", launch.script()).isEqualTo(expected);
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

    private static Transcript run(Launch launch) throws Exception {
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

    private static final class Stepping implements SessionListener {
        private final Session session = new Session(this);
        private final StringBuilder output = new StringBuilder();
        private final StringBuilder errors = new StringBuilder();
        private final CompletableFuture<Transcript> transcript = new CompletableFuture<>();
        private long stops;

        Transcript through(Launch launch) throws Exception {
            try (session) {
                session.setThrowFilters(EnumSet.allOf(ThrowFilter.class)).get();
                session.start(launch, Mode.STOP_ON_ENTRY);
                return transcript.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        }

        @Override
        public void stopped(Stop stop) {
            boolean looks = ++stops <= THOROUGH_STOPS || Long.bitCount(stops) <= 2;
            Step step = stops < STOPS_BY_INSTRUCTION ? Step.INTO_INSTRUCTION : Step.INTO;
            expectSuccess((looks ? look(stop) : CompletableFuture.allOf()).thenCompose(looked -> session.step(step)));
        }

        private CompletableFuture<Void> look(Stop stop) {
            int frame = stop.frame().id();
            List<CompletableFuture<?>> answers = new ArrayList<>();
            answers.add(session.threads());
            answers.add(session.stack(stop.threadId(), 0, 5));
            answers.add(session.peek("::looked <- [{}, this, @() 1]", frame));
            answers.add(session.scopes(frame)
                    .thenCompose(scopes -> CompletableFuture.allOf(
                            session.children(scopes.locals().id(), 0, 300),
                            session.children(scopes.freeVariables().id(), 0, 300))));
            if (stops == 1) {
                answers.add(session.bytecode(frame));
            }
            return CompletableFuture.allOf(answers.toArray(CompletableFuture[]::new));
        }

        private void expectSuccess(CompletableFuture<?> request) {
            request.exceptionally(failure -> {
                transcript.completeExceptionally(failure);
                return null;
            });
        }

        @Override
        public void inputWanted() {
            expectSuccess(session.endInput());
        }

        @Override
        public void output(Channel channel, String text) {
            (channel == Channel.OUTPUT ? output : errors).append(text);
        }

        @Override
        public void exited(int status, Ending ending) {
            transcript.complete(new Transcript(output.toString(), errors.toString(), status));
        }
    }
}
