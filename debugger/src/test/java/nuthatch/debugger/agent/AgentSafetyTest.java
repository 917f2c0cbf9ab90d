package nuthatch.debugger.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Announcement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What an unfit or failing client does to the host. */
class AgentSafetyTest extends HostFixture {
    private static final String THROWS = "return function(_) { throw 1 }";

    private final class RawClient implements AutoCloseable {
        private final Socket socket =
                new Socket(Announcement.address(), announcement().port());
        private final BufferedReader in =
                new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));

        RawClient(String first) throws IOException {
            socket.setSoTimeout(PATIENCE_SECONDS * 1000);
            send(first);
        }

        void send(String text) throws IOException {
            socket.getOutputStream().write(text.getBytes(ISO_8859_1));
        }

        /** The next line that has this text; null if the connection ends first. */
        String next(String text) throws IOException {
            try {
                String line = in.readLine();
                while (line != null && !line.contains(text)) {
                    line = in.readLine();
                }
                return line;
            } catch (SocketException reset) {
                return null;
            }
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }

    private String greeting() {
        return "hello\t" + announcement().token() + "\t1\n";
    }

    private RawClient welcomed() throws IOException {
        RawClient client = new RawClient(greeting());
        assertThat(client.next("")).contains("welcome", "\"capabilities\":[\"bytecode\",\"data\",\"parser\",\"text\"]");
        return client;
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheUserCanReadTheToken() throws IOException {
        listen();
        Announcement game = announcement();

        assertThat(game.name()).isEqualTo("Jeu d’essai");
        assertThat(game.token()).matches("[0-9a-f]{32}");
        assertThat(Files.getPosixFilePermissions(agents().resolve(game.pid() + "-" + game.port() + ".json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aVmHasOneAgentAndAFolderThatCannotBeMadeIsReported() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> listen("NUTHATCH_AGENTS", file.toString())).hasMessageContaining(file.toString());

        listen();
        assertThatThrownBy(this::listen).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aStrangerIsToldNothingAndKeepsNobodyOut() throws IOException {
        listen();
        for (String first : List.of("hello\twrong\t1\n", "hello\n", "\n", "\u00ff%\0".repeat(100), "1\tpause\n")) {
            try (RawClient stranger = new RawClient(first)) {
                assertThat(stranger.next("")).isNull();
            }
        }
        List<RawClient> silent = new ArrayList<>();
        for (int count = 0; count < 20; count++) {
            silent.add(new RawClient(""));
        }

        welcomed().close();

        assertThat(silent.get(0).next("")).isNull();
        for (RawClient each : silent) {
            each.close();
        }
    }

    @Test
    void anotherVersionAndASecondDebuggerAreRefused() throws IOException {
        listen();
        try (RawClient later = new RawClient(greeting().replace("\t1\n", "\t2\n"))) {
            assertThat(later.next("refused")).contains("another version");
        }
        try (RawClient first = welcomed();
                RawClient second = new RawClient(greeting())) {
            assertThat(second.next("refused")).contains("another debugger");
            first.send("0\tping\n");
            assertThat(first.next("reply")).isEqualTo("{\"reply\":0}");
        }
    }

    @Test
    void malformedRequestsAreRefusedAndAClientThatGoesEndsThePause() throws IOException {
        load("game.nut", THROWS);
        listen();
        CompletableFuture<Void> game;
        try (RawClient client = welcomed()) {
            game = onHost(() -> callResult(0));
            assertThat(client.next("stopped")).contains("uncaught");
            for (String request : List.of(
                    "",
                    "x",
                    "1\tdance",
                    "1\tbreak\t1\t1\t2000000000",
                    "1\tbreak\t0\t1\t0\t0\t\t\t\t0",
                    "1\tchildren\t99\t0\t1",
                    "1\tchildren\t1\t-1\t1",
                    "1\tframes\t99999\t0\t1",
                    "1\tevaluate\t99\t0\t1",
                    "1\twatch\t1\t99\tx",
                    "1\tstep\t1\tsideways")) {
                client.send(request + "\n");
                assertThat(client.next("reply")).as(request).contains("error").doesNotContain("has failed");
            }
            assertThat(game).isNotDone();
        }
        await(game);
    }

    @Test
    void anOverlongRequestDropsTheClient() throws IOException {
        listen();
        try (RawClient client = welcomed()) {
            client.send("x".repeat((1 << 20) + 1));
            assertThat(client.next("")).isNull();
        }
    }

    @Test
    void aSilentClientIsDropped() throws IOException {
        AgentServer server = new AgentServer("game", agents(), Duration.ofMillis(200), () -> {});
        try (RawClient client = new RawClient(greeting())) {
            assertThat(client.next("never")).isNull();
        } finally {
            server.close();
        }
    }

    @Test
    void outputThatAClientDoesNotReadIsDroppedAndCounted() throws IOException {
        vm.setPrintFunctions(null, null);
        load("game.nut", "let text = \"\".join(array(1 << 20, \"x\"))\nreturn @(n) print(n ? text : \"last\")");
        listen();
        try (RawClient client = welcomed()) {
            await(onHost(() -> IntStream.range(0, 60).forEach(round -> callResult(1))));
            client.send("0\tping\n");
            client.next("reply");
            await(onHost(() -> callResult(0)));

            assertThat(client.next("last")).containsPattern("\"dropped\":[1-9]");
        }
    }

    @Test
    void aThrowThatNobodySeesLeavesASnapshot() throws IOException {
        Path snapshots = folder.resolve("snapshots");
        load("game.nut", THROWS);
        listen("NUTHATCH_SNAPSHOTS", snapshots.toString());

        assertThat(callResult(0)).isFalse();

        try (Stream<Path> files = Files.list(snapshots)) {
            assertThat(files).singleElement().asString().endsWith(".nutsnap");
        }
    }
}
