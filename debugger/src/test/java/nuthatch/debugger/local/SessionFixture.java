package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A session with a script in a folder of its own. A line is named by a {@code // @label} at its end. */
abstract class SessionFixture {
    static final int ALL = Integer.MAX_VALUE;
    static final String INPUT_WANTED = "input wanted";
    private static final int PATIENCE_SECONDS = 60;

    record Exit(int status, Ending ending) {}

    @TempDir
    Path folder;

    @SuppressWarnings("JdkObsolete") // The session's thread writes it.
    final StringBuffer output = new StringBuffer();

    final Map<Integer, BreakpointStatus> changes = new ConcurrentHashMap<>();
    final CompletableFuture<Void> printed = new CompletableFuture<>();
    final CompletableFuture<Double> progress = new CompletableFuture<>();
    volatile Timeline kept;
    volatile String timersPending;
    volatile String verdict;
    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();

    final LocalSession session = new LocalSession(new SessionListener() {
        @Override
        public void stopped(Stop stop) {
            events.add(stop);
        }

        @Override
        public void exited(int status, Ending ending) {
            events.add(new Exit(status, ending));
        }

        @Override
        public void seeking(double share) {
            progress.complete(share);
        }

        @Override
        public void kept(Timeline timeline) {
            kept = timeline;
        }

        @Override
        public void timersPending(int count, long frames) {
            timersPending = count + " after " + frames;
        }

        @Override
        public void judged(String line) {
            verdict = line;
        }

        @Override
        public void inputWanted() {
            events.add(INPUT_WANTED);
        }

        @Override
        public void output(Channel channel, String text) {
            output.append(text);
            printed.complete(null);
        }

        @Override
        public void breakpointChanged(BreakpointStatus status) {
            changes.put(status.id(), status);
        }
    });

    Path script;
    Stop stop;

    @AfterEach
    void closeSession() {
        session.close();
    }

    static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    static String refusal(CompletableFuture<?> future) {
        Throwable failure = catchThrowable(() -> await(future));
        assertThat(failure).hasCauseInstanceOf(RequestRefused.class);
        return failure.getCause().getMessage();
    }

    Path write(String name, String code) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, code);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void script(String code) {
        script = write("main.nut", code);
    }

    int line(String label) {
        try {
            List<String> lines = Files.readAllLines(script);
            return lines.indexOf(lines.stream()
                            .filter(line -> line.endsWith("// @" + label))
                            .findFirst()
                            .orElseThrow())
                    + 1;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<BreakpointStatus> breakAt(String... labels) {
        return await(session.setLineBreakpoints(
                new SourceId.File(script),
                Arrays.stream(labels)
                        .map(label -> new BreakpointSpec.Line(line(label), Trigger.ALWAYS))
                        .toList()));
    }

    void breakAt(String label, Trigger trigger) {
        await(session.setLineBreakpoints(
                new SourceId.File(script), List.of(new BreakpointSpec.Line(line(label), trigger))));
    }

    static Trigger when(String condition) {
        return new Trigger(condition, "", "");
    }

    void start() {
        session.start(Launch.of(script), Mode.DEBUG);
    }

    /** Runs a script to its line {@code @start}, and leaves no breakpoint. */
    void debug(String code) {
        script(code);
        breakAt("start");
        start();
        expectStop("start");
        breakAt();
    }

    Object nextEvent() {
        try {
            Object event = events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(event).as("an event, after the output %s", output).isNotNull();
            stop = event instanceof Stop stopped ? stopped : null;
            return event;
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    Stop expectStop() {
        assertThat(nextEvent()).as("after the output %s", output).isInstanceOf(Stop.class);
        return stop;
    }

    Stop expectStop(String label) {
        assertThat(expectStop().frame().line()).as("the line of @%s", label).isEqualTo(line(label));
        return stop;
    }

    void expectExit(int status) {
        assertThat(nextEvent()).as("after the output %s", output).isEqualTo(new Exit(status, Ending.FINISHED));
    }

    /** Takes one step for each label, and expects it to end there. */
    void step(Step step, String... labels) {
        for (String label : labels) {
            await(session.step(step));
            expectStop(label);
        }
    }

    Stop resumeTo(String label) {
        await(session.resume());
        return expectStop(label);
    }

    void resumeToExit(int status) {
        await(session.resume());
        expectExit(status);
    }

    Stop back(ReverseStep how, String... labels) {
        for (String label : labels) {
            await(session.back(how));
            expectStop(label);
        }
        return stop;
    }

    Stop whoSet(DebugVariable variable, String label) {
        await(session.whoSet(variable.id()));
        return expectStop(label);
    }

    void watch(DebugVariable variable) {
        int id = await(session.watchable(variable.id())).id();
        await(session.setDataBreakpoints(List.of(new BreakpointSpec.Data(id, Trigger.ALWAYS))));
    }

    List<StackFrame> frames() {
        return await(session.frames(stop.threadId(), 0, ALL)).items();
    }

    List<String> frameNames() {
        return frames().stream().map(StackFrame::name).toList();
    }

    List<DebugVariable> children(DebugVariable parent) {
        return await(session.children(parent.id(), 0, ALL)).items();
    }

    List<String> listing(DebugVariable parent) {
        return children(parent).stream()
                .map(child -> child.name() + " = " + child.value())
                .toList();
    }

    DebugVariable locals() {
        return await(session.scopes(stop.frame().id())).locals();
    }

    DebugVariable local(String path) {
        return descend(locals(), path);
    }

    DebugVariable free(String path) {
        return descend(await(session.scopes(stop.frame().id())).freeVariables(), path);
    }

    DebugVariable descend(DebugVariable root, String path) {
        DebugVariable found = root;
        for (String name : path.split("\\.", -1)) {
            found = children(found).stream()
                    .filter(child -> child.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no " + name + " in " + path));
        }
        return found;
    }

    String evaluate(String code) {
        return await(session.evaluate(code, Session.CURRENT_FRAME)).value();
    }

    String peek(String expression) {
        return await(session.peek(expression, Session.CURRENT_FRAME)).value();
    }
}
