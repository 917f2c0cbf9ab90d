package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A session on {@code game.cpp}, which is compiled with the agent, under the sanitizers, against the Quirrel in the folder
 * that {@code quirrel.home} names. The game must end well after each test.
 */
abstract class RealGameFixture {
    static final String UNTOUCHED = "hook none, on 0, all throws 0, handler 1, changed tables 0\n";

    private static final int PATIENCE_SECONDS = 60;
    private static final Path AGENT = Path.of("src/main/resources/nuthatch/debugger/attach");
    private static final Path GAME = Path.of("target/game").toAbsolutePath();
    private static boolean compiled;

    /** What log points have said, and the game has sent as errors. */
    final List<String> said = new CopyOnWriteArrayList<>();

    private BlockingQueue<Stop> stops = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> outputs = new LinkedBlockingQueue<>();
    private Process game;
    private SocketLink link;
    private int otherScripts;

    @TempDir
    Path folder;

    RemoteSession session;
    Stop stop;

    private static synchronized void compile(Path home) throws Exception {
        if (compiled) {
            return;
        }
        String defines = System.getProperty("quirrel.flags", "-D_SQ64 -DSQ_VAR_TRACE_ENABLED=0 -DNDEBUG");
        String flags = "g++ -std=c++17 -g -fno-rtti -fsanitize=address,undefined -fno-sanitize-recover=all " + defines;
        List<String> command = new ArrayList<>(List.of(flags.split(" +")));
        Stream.of("include", "internal", "squirrel").forEach(part -> command.add("-isystem" + home.resolve(part)));
        command.addAll(List.of("-DNUTHATCH_AGENT", "-I" + AGENT, "-o" + GAME, "src/test/cpp/game.cpp"));
        command.addAll(List.of(AGENT + "/nuthatch_agent.cpp", "-L" + home.resolve("lib")));
        command.addAll(
                List.of("-Wl,--start-group", "-lsqstdlib", "-lsquirrel", "-lquirrel-compiler", "-Wl,--end-group"));
        Process compiler = new ProcessBuilder(command).redirectErrorStream(true).start();
        String messages = new String(compiler.getInputStream().readAllBytes(), UTF_8);
        assertThat(compiler.waitFor()).as(messages).isZero();
        compiled = true;
    }

    @BeforeEach
    void startGame() throws Exception {
        String home = System.getProperty("quirrel.home");
        assumeTrue(home != null, "quirrel.home names no installed Quirrel");
        compile(Path.of(home));
        ProcessBuilder builder = new ProcessBuilder(GAME.toString()).directory(folder.toFile());
        builder.environment().put("NUTHATCH_AGENTS", folder.resolve("agents").toString());
        builder.environment()
                .put("NUTHATCH_SNAPSHOTS", folder.resolve("snapshots").toString());
        // Looking for leaks takes many seconds at each exit on some processors.
        builder.environment().putIfAbsent("ASAN_OPTIONS", "detect_leaks=0");
        game = builder.redirectError(Redirect.appendTo(folder.resolve("errors").toFile()))
                .start();
        Thread reader = new Thread(this::readOutputs, "game's output");
        reader.setDaemon(true);
        reader.start();
        command("");
    }

    private void readOutputs() {
        StringBuilder output = new StringBuilder();
        try (BufferedReader lines = game.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.equals("done")) {
                    outputs.add(output.toString());
                    output.setLength(0);
                } else {
                    output.append(line).append('\n');
                }
            }
        } catch (IOException killed) {
            output.append(killed);
        }
        outputs.add(output + "(the game has ended)");
    }

    @AfterEach
    void endGame() throws Exception {
        if (session != null) {
            session.close();
        }
        if (game != null) {
            game.getOutputStream().close();
            boolean ended = game.waitFor(PATIENCE_SECONDS, SECONDS);
            game.destroyForcibly();
            assertThat(folder.resolve("errors")).content().isEmpty();
            assertThat(ended && game.exitValue() == 0).as("the game ends well").isTrue();
        }
    }

    static <T> T answer(CompletableFuture<T> request) throws Exception {
        return request.get(PATIENCE_SECONDS, SECONDS);
    }

    Announcement announcement(String name) {
        return Announcement.in(folder.resolve("agents")).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    void attach() throws Exception {
        attach("first");
    }

    void attach(String name) throws Exception {
        BlockingQueue<Stop> heard = new LinkedBlockingQueue<>();
        stops = heard;
        link = new SocketLink(announcement(name));
        session = new RemoteSession(link, new SourceMapper(folder, folder.toString()));
        session.connect(new SessionListener() {
            @Override
            public void stopped(Stop at) {
                heard.add(at);
            }

            @Override
            public void output(Channel channel, String text) {
                if (channel != Channel.OUTPUT) {
                    said.add(text.strip());
                }
            }
        });
        session.start();
        catchUp();
    }

    /** Waits until the agent has taken all requests, and the session all events. */
    void catchUp() throws Exception {
        answer(session.setFunctionBreakpoints(List.of()));
        var unused = link.ask(List.of("ping"));
        answer(session.setFunctionBreakpoints(List.of()));
    }

    /** Cuts the connection without a word, as a debugger that is killed does. */
    void vanish() {
        session.close();
    }

    private void send(String command) throws IOException {
        game.getOutputStream().write((command + "\n").getBytes(UTF_8));
        game.getOutputStream().flush();
    }

    /** What the game has printed, once it has carried out its next command. */
    String output() throws InterruptedException {
        String output = outputs.poll(PATIENCE_SECONDS, SECONDS);
        assertThat(output).as("the game is done, and not at %s", stops).isNotNull();
        return output;
    }

    String command(String command) throws Exception {
        send(command);
        return output();
    }

    void script(String code) throws IOException {
        Files.writeString(folder.resolve("main.nut"), code);
    }

    void launch() throws IOException {
        send("run main.nut");
    }

    String run() throws Exception {
        launch();
        return output();
    }

    /** Each gets a file of its own, since the session may still be comparing the last one with what the game loaded. */
    String run(String code) throws Exception {
        String file = "other" + ++otherScripts + ".nut";
        Files.writeString(folder.resolve(file), code);
        return command("run " + file);
    }

    /** What the game has written to its standard error. Anything that is not taken fails the test. */
    List<String> takeErrors() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("errors"));
        Files.writeString(folder.resolve("errors"), "");
        return lines;
    }

    void breakAt(Trigger trigger, int... lines) throws Exception {
        List<BreakpointSpec.Line> wanted = Arrays.stream(lines)
                .mapToObj(line -> new BreakpointSpec.Line(line, trigger))
                .toList();
        answer(session.setLineBreakpoints(new SourceId.File(folder.resolve("main.nut")), wanted));
        catchUp();
    }

    void stopAt(ThrowFilter... filters) throws Exception {
        answer(session.setThrowFilters(Set.of(filters)));
        catchUp();
    }

    /** Attaches, and runs a script to a line. It leaves no breakpoint. */
    void runTo(int line, String code) throws Exception {
        script(code);
        attach();
        breakAt(Trigger.ALWAYS, line);
        launch();
        assertThat(nextStop()).isEqualTo(line);
        breakAt(Trigger.ALWAYS);
    }

    /** Gives its line. */
    int nextStop() throws InterruptedException {
        stop = stops.poll(PATIENCE_SECONDS, SECONDS);
        assertThat(stop).as("a stop, after the output %s", outputs).isNotNull();
        return stop.frame().line();
    }

    int step(Step step) throws Exception {
        answer(session.step(step, stop.threadId()));
        return nextStop();
    }

    String finish() throws Exception {
        answer(session.resume());
        return output();
    }

    /** Gives the value, or why there is none. */
    String evaluate(String code) throws Exception {
        return evaluate(code, Session.CURRENT_FRAME);
    }

    String evaluate(String code, int frameId) throws Exception {
        return answer(session.evaluate(code, frameId)
                .handle((value, failure) -> failure == null ? value.value() : failure.getMessage()));
    }
}
