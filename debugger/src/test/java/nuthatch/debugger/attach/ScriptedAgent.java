package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The agent's end of a connection, played by a test one message at a time. */
final class ScriptedAgent implements AutoCloseable {
    private static final int PATIENCE_MILLISECONDS = 30_000;
    private static final Pattern ESCAPE = Pattern.compile("%(..)");

    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private Socket socket;
    private BufferedReader requests;
    private String lastNumber;

    ScriptedAgent() throws IOException {
        server.setSoTimeout(PATIENCE_MILLISECONDS);
    }

    Announcement announcement(Path folder) {
        return new Announcement(1, 42, "game", folder.toString(), server.getLocalPort(), "secret");
    }

    void accept() throws IOException {
        socket = server.accept();
        socket.setSoTimeout(PATIENCE_MILLISECONDS);
        requests = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        assertThat(requests.readLine()).isEqualTo("hello\tsecret\t1");
    }

    /** The words of the next request but for pings, without its number; none once the client has gone. */
    List<String> next() throws IOException {
        String line = requests.readLine();
        if (line == null) {
            return List.of();
        }
        List<String> words = Pattern.compile("\t")
                .splitAsStream(line + "\t.")
                .map(word -> ESCAPE.matcher(word)
                        .replaceAll(found -> Character.toString(Integer.parseInt(found.group(1), 16))))
                .toList();
        lastNumber = words.get(0);
        return words.get(1).equals("ping") ? next() : words.subList(1, words.size() - 1);
    }

    void reply(String json) throws IOException {
        JsonObject reply = JsonParser.parseString(json).getAsJsonObject();
        reply.addProperty("reply", Integer.valueOf(lastNumber));
        sendLine(reply.toString());
    }

    /** The JSON may leave out quotes. */
    void send(String json) throws IOException {
        sendLine(JsonParser.parseString(json).toString());
    }

    void sendLine(String line) throws IOException {
        socket.getOutputStream().write((line + "\n").getBytes(ISO_8859_1));
    }

    @Override
    public void close() throws IOException {
        server.close();
        if (socket != null) {
            socket.close();
        }
    }
}
