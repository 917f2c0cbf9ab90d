package nuthatch.debugger.attach.dagor;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import nuthatch.debugger.attach.dagor.MockDagorGame.MockStop;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A session on a mock game, whose one script is in a folder of its own. */
abstract class DagorFixture {
    private static final int PATIENCE_SECONDS = 60;

    @TempDir
    Path folder;

    MockDagorGame game;
    DagorSession session;
    SourceId script;
    final List<String> said = new CopyOnWriteArrayList<>();
    final BlockingQueue<BreakpointStatus> changes = new LinkedBlockingQueue<>();
    final CompletableFuture<SessionListener.Ending> ending = new CompletableFuture<>();
    private final BlockingQueue<Stop> stops = new LinkedBlockingQueue<>();

    @BeforeEach
    void open() throws IOException {
        script = new SourceId.File(Files.writeString(folder.resolve(MockDagorGame.SOURCE), "\n".repeat(9)));
        game = new MockDagorGame();
        session = sessionOn("game");
    }

    @AfterEach
    void close() throws IOException {
        session.close();
        game.close();
        assertThat(game.faults).isEmpty();
    }

    DagorSession sessionOn(String vm) {
        DagorSession made = new DagorSession(new DagorGame(DagorGame.LOOPBACK, game.port(), vm, ""), folder);
        made.connect(new SessionListener() {
            @Override
            public void stopped(Stop stop) {
                stops.add(stop);
            }

            @Override
            public void exited(int status, Ending how) {
                ending.complete(how);
            }

            @Override
            public void output(Channel channel, String text) {
                said.add(text.strip());
            }

            @Override
            public void breakpointChanged(BreakpointStatus status) {
                changes.add(status);
            }
        });
        return made;
    }

    static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }

    static <T> T next(BlockingQueue<T> queue) {
        try {
            T next = queue.poll(PATIENCE_SECONDS, SECONDS);
            assertThat(next).isNotNull();
            return next;
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    static String refusal(CompletableFuture<?> future) {
        Throwable failure = catchThrowable(() -> await(future));
        assertThat(failure).hasCauseInstanceOf(RequestRefused.class);
        return failure.getCause().getMessage();
    }

    void awaitRequest(String command) {
        while (!next(game.requests).endsWith("?" + command)) {}
    }

    static BreakpointSpec.Line line(int line) {
        return new BreakpointSpec.Line(line, Trigger.ALWAYS);
    }

    List<BreakpointStatus> breakAt(BreakpointSpec.Line... lines) {
        return await(session.setLineBreakpoints(script, List.of(lines)));
    }

    Stop nextStop() {
        return next(stops);
    }

    /** Attaches, and stops at a breakpoint on line 2. */
    Stop pauseAt(MockStop stop) {
        breakAt(line(2));
        game.queue(stop);
        session.start();
        return nextStop();
    }
}
