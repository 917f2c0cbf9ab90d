package nuthatch.debugger.dap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** An editor's end of the protocol, in plain JSON, with an adapter of its own. */
final class Client {
    private static final int PATIENCE_SECONDS = 60;

    private final OutputStream requests;
    private final CompletableFuture<Void> adapter;
    private final BlockingQueue<JsonObject> incoming = new LinkedBlockingQueue<>();
    private final List<JsonObject> unclaimed = new ArrayList<>();
    private final StringBuilder output = new StringBuilder();
    private int sent;
    private int received;

    Client() throws IOException {
        Pipe there = Pipe.open();
        Pipe back = Pipe.open();
        requests = Channels.newOutputStream(there.sink());
        adapter = CompletableFuture.runAsync(
                () -> {
                    try (InputStream in = Channels.newInputStream(there.source());
                            OutputStream out = Channels.newOutputStream(back.sink())) {
                        DebugAdapter.serve(in, out, new LocalTargets());
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                Client::inBackground);
        inBackground(() -> readAll(Channels.newInputStream(back.source())));
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    private void readAll(InputStream stream) {
        try (InputStream in = new BufferedInputStream(stream)) {
            StringBuilder header = new StringBuilder();
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
                    int length = Integer.parseInt(header.toString().replaceAll("\\D", ""));
                    incoming.add(JsonParser.parseString(new String(in.readNBytes(length), UTF_8))
                            .getAsJsonObject());
                    header.setLength(0);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void sendRaw(String body) {
        try {
            requests.write(("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body).getBytes(UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Takes the names and values of the arguments in turn, and gives the body of the response. */
    JsonObject request(String command, Object... arguments) {
        JsonObject response = exchange(command, arguments);
        assertThat(response.get("success").getAsBoolean()).as("%s", response).isTrue();
        return response.getAsJsonObject("body");
    }

    String refusal(String command, Object... arguments) {
        JsonObject response = exchange(command, arguments);
        assertThat(response.get("success").getAsBoolean()).as("%s", response).isFalse();
        return response.get("message").getAsString();
    }

    private JsonObject exchange(String command, Object... arguments) {
        Map<Object, Object> named = new HashMap<>();
        for (int index = 0; index < arguments.length; index += 2) {
            named.put(arguments[index], arguments[index + 1]);
        }
        sendRaw(new GsonBuilder()
                .serializeNulls()
                .create()
                .toJson(Map.of("seq", ++sent, "type", "request", "command", command, "arguments", named)));
        return response(sent);
    }

    JsonObject response(int request) {
        return take(message -> new JsonPrimitive(request).equals(message.get("request_seq")));
    }

    JsonObject event(String name) {
        return take(message -> isEvent(message, name)).getAsJsonObject("body");
    }

    /** All that has been printed before the last message that was waited for. */
    String output() {
        return output.toString();
    }

    void awaitEnd() {
        adapter.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private static boolean isEvent(JsonObject message, String name) {
        return new JsonPrimitive(name).equals(message.get("event"));
    }

    private JsonObject take(Predicate<JsonObject> wanted) {
        while (unclaimed.stream().noneMatch(wanted)) {
            JsonObject message = next();
            assertThat(message.get("seq").getAsInt()).isEqualTo(++received);
            if (isEvent(message, "output")) {
                output.append(message.getAsJsonObject("body").get("output").getAsString());
            }
            unclaimed.add(message);
        }
        JsonObject found = unclaimed.stream().filter(wanted).findFirst().orElseThrow();
        unclaimed.remove(found);
        return found;
    }

    private JsonObject next() {
        try {
            JsonObject message = incoming.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(message).as("a message after %s", unclaimed).isNotNull();
            return message;
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }
}
