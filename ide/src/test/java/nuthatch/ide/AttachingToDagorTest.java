package nuthatch.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The window, attached to a stand-in for Dagor's debugger that stops wherever it gets a breakpoint on line 2. */
class AttachingToDagorTest extends DebugWindowFixture {
    private final List<String> commands = new CopyOnWriteArrayList<>();
    private HttpServer game;

    @BeforeEach
    void startGame() throws IOException {
        game = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        game.createContext("/", exchange -> {
            byte[] reply = answer(
                            Objects.requireNonNullElse(exchange.getRequestURI().getQuery(), ""))
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(reply);
            exchange.close();
        });
        game.start();
    }

    @AfterEach
    void endGame() {
        game.stop(0);
    }

    private String answer(String command) {
        commands.add(command);
        boolean stopped = commands.contains("breakpoint_set=main.nut&line=2") && !commands.contains("run");
        return switch (command) {
            case "" -> "<title>moon - Web UI</title><a href=\"sqdebug_darg\">";
            case "state" -> stopped ? "1%main.nut%2" : "0";
            case "sources=all" -> "main.nut";
            case "stack" -> "update%main.nut%2";
            case "disasm" -> "code";
            default -> "";
        };
    }

    @Test
    void aGameOnThisMachineIsListedAndStopsAtABreakpoint() throws IOException {
        open("main.nut", "local a = 1\nprintln(a)\n");
        click(() -> gutterRow(2));
        dagorPorts.add(game.getAddress().getPort());
        command("Attach…");
        clickRow("#quick-pick", "moon, darg VM");
        expectPauseAt(2);
        command("Detach");
        eventually(() -> assertThat(commands).endsWith("run", "state", "disasm", "detach"));
    }

    @Test
    void aHostCanBeNamed() {
        command("Attach…");
        clickRow("#quick-pick", "Dagor Game on Another Host…");
        type("127.0.0.1:" + game.getAddress().getPort());
        assertThat(commands).isEmpty();
        press(KeyCode.ENTER);
        clickRow("#quick-pick", "moon, darg VM");
        expectShown("Attached to moon, darg VM");
        eventually(() -> assertThat(commands).contains("attach"));
    }
}
