package nuthatch.debugger.agent;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import nuthatch.debugger.attach.Announcement;
import nuthatch.debugger.attach.RemoteSession;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.AfterEach;

/** A session on that host, through a real socket. A line of its script is named by a {@code // @label} at its end. */
abstract class AttachedFixture extends HostFixture {
    static final int ALL = Integer.MAX_VALUE;

    @SuppressWarnings("JdkObsolete") // The session's thread writes it.
    final StringBuffer console = new StringBuffer();

    final Map<Integer, BreakpointStatus> statuses = new ConcurrentHashMap<>();
    RemoteSession session;
    Stop stop;

    /** Completes when the host has stopped calling its function. */
    CompletableFuture<Void> game;

    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
    private String script;

    @AfterEach
    void closeSession() {
        session.close();
    }

    /** Saves game.nut, without loading it. */
    void save(String code) throws IOException {
        script = code;
        Files.writeString(folder.resolve("game.nut"), code);
    }

    /** The host loads a script that returns its function for a frame, and only then listens. */
    void startGame(String code) throws IOException {
        save(code);
        load("game.nut", code);
        listen();
        newSession();
    }

    void newSession() {
        session = RemoteSession.to(announcement(), folder);
        session.connect(new SessionListener() {
            @Override
            public void stopped(Stop made) {
                events.add(made);
            }

            @Override
            public void exited(int status, Ending ending) {
                events.add(ending);
            }

            @Override
            public void output(Channel channel, String text) {
                console.append(text);
            }

            @Override
            public void breakpointChanged(BreakpointStatus status) {
                statuses.put(status.id(), status);
            }
        });
    }

    /** Attaches, and has the host call its function with 1, 2 and so on until something stops it. */
    void attachAndPlay() {
        session.start();
        game = onHost(() -> {
            long frame = 1;
            while (!Thread.currentThread().isInterrupted() && callResult(frame)) {
                frame++;
            }
        });
    }

    /** Attaches, and once the agent has let the session in, has the host call its function with 1. */
    void attachAndCallOnce() {
        session.start();
        game = session.welcomed().thenCompose(welcomed -> onHost(() -> callResult(1)));
    }

    /** Attaches to a host that waits for that, and runs it to a line. */
    void attachAtStart(String label) {
        while (Announcement.in(agents()).isEmpty()) {
            assertThat(game).isNotDone();
            LockSupport.parkNanos(1_000_000);
        }
        newSession();
        breakAt(label, Trigger.ALWAYS);
        session.start();
        expectStop(label);
    }

    /** Runs a game to its line {@code @start}, and leaves no breakpoint. */
    void debug(String code) throws IOException {
        startGame(code);
        breakAt("start", Trigger.ALWAYS);
        attachAndPlay();
        expectStop("start");
        await(session.setLineBreakpoints(file(), List.of()));
    }

    SourceId.File file() {
        return new SourceId.File(folder.resolve("game.nut"));
    }

    int line(String label) {
        return (int) script.substring(0, script.indexOf("// @" + label + "\n") + 1)
                .lines()
                .count();
    }

    int breakAt(String label, Trigger trigger) {
        return await(session.setLineBreakpoints(file(), List.of(new BreakpointSpec.Line(line(label), trigger))))
                .get(0)
                .id();
    }

    int watch(DebugVariable variable) {
        int watchable = await(session.watchable(variable.id())).id();
        return await(session.setDataBreakpoints(List.of(new BreakpointSpec.Data(watchable, Trigger.ALWAYS))))
                .get(0)
                .id();
    }

    Object nextEvent() {
        try {
            return events.poll(PATIENCE_SECONDS, SECONDS);
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    Stop expectStop(String label) {
        Object event = nextEvent();
        assertThat(event).as("after the output %s", console).isInstanceOf(Stop.class);
        stop = (Stop) event;
        assertThat(stop.frame().line()).as("the line of @%s", label).isEqualTo(line(label));
        return stop;
    }

    Stop resumeTo(String label) {
        await(session.resume());
        return expectStop(label);
    }

    void step(Step step, String label) {
        await(session.step(step));
        expectStop(label);
    }

    List<DebugVariable> children(DebugVariable parent) {
        return await(session.children(parent.id(), 0, ALL)).items();
    }

    DebugVariable local(String name) {
        return child(await(session.scopes(stop.frame().id())).locals(), name);
    }

    DebugVariable free(String name) {
        return child(await(session.scopes(stop.frame().id())).freeVariables(), name);
    }

    DebugVariable child(DebugVariable parent, String name) {
        return children(parent).stream()
                .filter(child -> child.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + name));
    }

    String evaluate(String code) {
        return await(session.evaluate(code, Session.CURRENT_FRAME)).value();
    }

    String peek(String code) {
        return await(session.peek(code, Session.CURRENT_FRAME)).value();
    }

    static String refusal(Runnable request) {
        Throwable failure = catchThrowable(request::run);
        assertThat(failure).hasCauseInstanceOf(RequestRefused.class);
        return failure.getCause().getMessage();
    }
}
