package nuthatch.debugger.attach;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.Program;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;

/** A snapshot's session, paused at its throw. */
record OpenSnapshot(RemoteSession session, Stop stop) implements AutoCloseable {
    static OpenSnapshot of(Path file, Path project) throws IOException {
        RemoteSession session = RemoteSession.ofSnapshot(file, project);
        CompletableFuture<Stop> stopped = new CompletableFuture<>();
        session.connect(new SessionListener() {
            @Override
            public void stopped(Stop stop) {
                stopped.complete(stop);
            }

            @Override
            public void exited(int status, Ending ending) {
                stopped.completeExceptionally(new AssertionError("it has ended without a stop"));
            }
        });
        session.start();
        return new OpenSnapshot(session, await(stopped));
    }

    /** Runs a script in a folder, and opens the one snapshot that it leaves. */
    static OpenSnapshot ofRun(String script, Path folder) throws IOException {
        List<Path> written = run(script, folder, Output.NONE);
        assertThat(written).hasSize(1);
        return of(written.get(0), folder);
    }

    /** Gives all that is then in the folder of snapshots. */
    static List<Path> run(String script, Path folder, Output output) throws IOException {
        Path file = Files.writeString(folder.resolve("main.nut"), script);
        Path snapshots = Files.createDirectories(folder.resolve("snapshots"));
        World world = World.real(folder, InputStream.nullInputStream());
        try (Program program = new Program(file, List.of(), world, output, SourceReader.FILES)) {
            SnapshotWriter.install(program.vm(), "main.nut", snapshots.toString());
            var unused = program.run();
        }
        try (Stream<Path> files = Files.list(snapshots)) {
            return files.sorted().toList();
        }
    }

    static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(60, SECONDS).join();
    }

    List<StackFrame> frames() {
        return await(session.frames(Session.CURRENT_THREAD, 0, Integer.MAX_VALUE))
                .items();
    }

    List<DebugVariable> children(DebugVariable parent) {
        return await(session.children(parent.id(), 0, parent.children())).items();
    }

    List<DebugVariable> locals(int frameId) {
        return children(await(session.scopes(frameId)).locals());
    }

    DebugVariable peek(String expression) {
        return await(session.peek(expression, Session.CURRENT_FRAME));
    }

    /** The value as it is shown, or an exclamation mark and why it is refused. */
    String evaluate(String code, int frameId) {
        try {
            return await(session.evaluate(code, frameId)).value();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof RequestRefused refusal) {
                return "! " + refusal.getMessage();
            }
            throw failure;
        }
    }

    String evaluate(String code) {
        return evaluate(code, Session.CURRENT_FRAME);
    }

    @Override
    public void close() {
        session.close();
    }
}
