package nuthatch.ide;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import nuthatch.debugger.attach.Announcement;

/** The least of an agent that the window needs, on loopback. The test says what the game does. */
final class FakeGame implements AutoCloseable {
    private static final String EMPTY = "{'type':'table','size':0,'handle':1}";

    /** The line of each breakpoint, by its id. */
    final Map<Integer, Integer> breakpoints = new ConcurrentHashMap<>();

    final AtomicInteger continues = new AtomicInteger();
    final CompletableFuture<Boolean> detached = new CompletableFuture<>();
    volatile List<Integer> trail = List.of();

    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private final CompletableFuture<Socket> client = new CompletableFuture<>();
    private final Path announcement;
    private volatile String frame = "";

    FakeGame(Path agents, String name, Path folder) throws IOException {
        long pid = ProcessHandle.current().pid();
        int port = server.getLocalPort();
        String json = new Gson().toJson(new Announcement(1, pid, name, folder.toString(), port, "token" + port));
        announcement = Files.move(
                Files.writeString(agents.resolve("partial"), json), agents.resolve(pid + "-" + port + ".json"));
        var thread = new Thread(this::serve, "fake game");
        thread.setDaemon(true);
        thread.start();
    }

    boolean hasClient() {
        return client.isDone();
    }

    void welcome() {
        send("{'event':'welcome'}");
    }

    /** At a time in milliseconds since 1970, or at an unknown one if that is 0. */
    void load(String source, long time) {
        send("{'event':'sources','sources':[{'name':'%s','loaded':%d}]}".formatted(source, time));
    }

    void print(String line) {
        send("{'event':'output','text':'%s\\n'}".formatted(line));
    }

    /** At some breakpoints or, with none, as after Pause. */
    void stopAt(String source, int line, Integer... hit) {
        frame = "{'name':'update','source':'%s','line':%d,'locals':%s,'freeVariables':%3$s,'slots':%3$s,'globals':%3$s}"
                .formatted(source, line, EMPTY);
        send("{'event':'stopped','reason':'%s','thread':1,'main':true,'breakpoints':%s,'frame':%s}"
                .formatted(hit.length == 0 ? "pause" : "breakpoint", List.of(hit), frame));
    }

    private void serve() {
        try (Socket socket = server.accept()) {
            var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            lines.readLine();
            client.complete(socket);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String[] words = line.split("\t", -1);
                send("{'reply':" + words[0] + answer(words) + "}");
            }
        } catch (IOException | UncheckedIOException closed) {
            // Either side may close the connection at any time.
        }
        detached.complete(true);
    }

    private String answer(String[] words) {
        switch (words[1]) {
            case "break" -> breakpoints.put(Integer.valueOf(words[2]), Integer.valueOf(words[3]));
            case "clear" -> breakpoints.remove(Integer.valueOf(words[2]));
            case "continue" -> continues.incrementAndGet();
            default -> {}
        }
        return switch (words[1]) {
            case "threads" -> ",'threads':[{'thread':1,'kind':'main'}]";
            case "frames" -> ",'total':1,'frames':[" + (words[3].equals("0") ? frame : "") + "]";
            case "trail" ->
                ",'trail':"
                        + trail.stream()
                                .map("{'source':'main.nut','line':%d,'depth':1}"::formatted)
                                .toList();
            default -> "";
        };
    }

    private void send(String json) {
        try {
            client.join().getOutputStream().write((json.replace('\'', '"') + "\n").getBytes(ISO_8859_1));
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(announcement);
        server.close();
        if (client.isDone()) {
            client.join().close();
        }
    }
}
