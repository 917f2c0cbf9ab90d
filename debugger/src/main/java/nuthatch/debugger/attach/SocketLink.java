package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;

/** The connection to an agent on this machine. One thread reads it, and one writes it and says that we are still there. */
final class SocketLink implements AgentLink {
    private static final int CONNECT_MILLISECONDS = 3_000;
    private static final int SECONDS_BETWEEN_PINGS = 2;
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[%\\t\\n]");

    private final Announcement game;
    private final Socket socket = new Socket();
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final Map<Integer, CompletableFuture<JsonObject>> awaited = new ConcurrentHashMap<>();
    private final AtomicInteger numbers = new AtomicInteger();

    /** Completes, with an error as a reply has one, when the link ends. */
    private final CompletableFuture<JsonObject> ended = new CompletableFuture<>();

    SocketLink(Announcement game) {
        this.game = game;
        enqueue("hello", List.of(game.token(), Messages.VERSION));
    }

    @Override
    public void open(Consumer<JsonObject> onEvent, Consumer<String> onEnd) {
        start("agent reader", () -> {
            String why = read(onEvent);
            if (end()) {
                onEnd.accept(why);
            }
        });
    }

    @Override
    public boolean has(String capability) {
        return game.capabilities().contains(capability);
    }

    private static void start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Gives why it has ended. */
    private String read(Consumer<JsonObject> onEvent) {
        boolean welcomed = false;
        try {
            socket.connect(new InetSocketAddress(Announcement.address(), game.port()), CONNECT_MILLISECONDS);
            socket.setTcpNoDelay(true);
            start("agent writer", this::write);
            BufferedReader lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                JsonObject message = Messages.parse(line, JsonObject.class);
                if (message.has("reply")) {
                    CompletableFuture<JsonObject> reply =
                            awaited.remove(message.get("reply").getAsInt());
                    if (reply != null) {
                        reply.complete(message);
                    }
                } else if (message.get("event").getAsString().equals("refused")) {
                    return "Cannot attach to " + game + ": "
                            + message.get("reason").getAsString() + ".";
                } else {
                    welcomed = true;
                    onEvent.accept(message);
                }
            }
        } catch (IOException | JsonParseException cutOff) {
            // A game that ends, or is killed, may do so in the middle of a message.
        } catch (RuntimeException malformed) {
            return game + " has sent something that is not of the agent's protocol.";
        }
        return welcomed
                ? game + " has ended or closed the connection."
                : "Cannot attach to " + game + ": it does not answer.";
    }

    private void write() {
        try {
            while (!ended.isDone()) {
                String line = unsent.poll(SECONDS_BETWEEN_PINGS, TimeUnit.SECONDS);
                socket.getOutputStream().write((line == null ? "0\tping\n" : line).getBytes(ISO_8859_1));
            }
        } catch (IOException | InterruptedException over) {
            // The reader finds that too, after the last of what the game has sent.
        }
    }

    private void enqueue(Object first, List<?> words) {
        unsent.add(words.stream().map(SocketLink::escaped).collect(joining("\t", first + "\t", "\n")));
    }

    private static String escaped(Object word) {
        return NEEDS_ESCAPE
                .matcher(word.toString())
                .replaceAll(found -> "%%%02x".formatted((int) found.group().charAt(0)));
    }

    @Override
    public void tell(List<?> words) {
        if (!ended.isDone()) {
            enqueue(0, words);
        }
    }

    @Override
    public JsonObject ask(List<?> words) {
        int number = numbers.incrementAndGet();
        CompletableFuture<JsonObject> awaitedReply = new CompletableFuture<>();
        awaited.put(number, awaitedReply);
        enqueue(number, words);
        if (ended.isDone()) {
            awaitedReply.complete(ended.join());
        }
        JsonObject reply = awaitedReply.join();
        if (reply.has("error")) {
            throw new RequestRefused(ByteStrings.toText(reply.get("error").getAsString()));
        }
        return reply;
    }

    /** Says whether this has ended it. */
    private boolean end() {
        JsonObject refusal = new JsonObject();
        refusal.addProperty("error", "the game is no longer attached");
        boolean first = ended.complete(refusal);
        awaited.values().forEach(reply -> reply.complete(refusal));
        unsent.add("");
        try {
            socket.close();
        } catch (IOException closedAllTheSame) {
            // Nothing more can be done with it either way.
        }
        return first;
    }

    /** The agent then lets the game run on. */
    @Override
    public void close() {
        var unused = end();
    }
}
