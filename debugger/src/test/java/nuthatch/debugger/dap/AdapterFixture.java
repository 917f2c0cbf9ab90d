package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A client with an adapter, and a script in a folder of its own. */
abstract class AdapterFixture {
    @TempDir
    Path folder;

    Client client;
    Path script;

    @BeforeEach
    void connect() throws IOException {
        client = new Client();
        script = folder.resolve("main.nut");
    }

    @AfterEach
    void disconnect() {
        client.request("disconnect");
        client.awaitEnd();
    }

    void launch(String code, Integer... lines) throws IOException {
        Files.writeString(script, code);
        client.request("initialize", "adapterID", "quirrel", "supportsProgressReporting", true);
        client.event("initialized");
        client.request("launch", "program", script.toString());
        List<Map<String, Integer>> breakpoints =
                List.of(lines).stream().map(line -> Map.of("line", line)).toList();
        client.request("setBreakpoints", "source", Map.of("path", script.toString()), "breakpoints", breakpoints);
        client.request("configurationDone");
    }

    static List<JsonObject> list(JsonObject body, String name) {
        return body.getAsJsonArray(name).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    static String text(JsonObject object, String name) {
        return object.get(name).getAsString();
    }

    static JsonObject named(List<JsonObject> objects, String name) {
        return objects.stream()
                .filter(object -> text(object, "name").equals(name))
                .findFirst()
                .orElseThrow();
    }

    JsonObject stoppedFrame(String reason) {
        JsonObject stop = client.event("stopped");
        assertThat(text(stop, "reason")).isEqualTo(reason);
        return list(client.request("stackTrace", "threadId", stop.get("threadId")), "stackFrames")
                .get(0);
    }

    JsonObject scope(JsonObject frame, String name) {
        return named(list(client.request("scopes", "frameId", frame.get("id")), "scopes"), name);
    }

    List<JsonObject> children(JsonObject parent) {
        return list(client.request("variables", "variablesReference", parent.get("variablesReference")), "variables");
    }
}
