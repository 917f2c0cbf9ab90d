package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ValueRequestsTest extends AdapterFixture {
    private static final Map<String, Boolean> HEX = Map.of("hex", true);

    private JsonObject frame;

    @BeforeEach
    void pause() throws IOException {
        launch("local mask = 255\nlet unit = { health = 16, parts = [{ x = 1 }] }\nprintln(mask)", 3);
        frame = stoppedFrame("breakpoint");
    }

    @Test
    void integersComeInHexadecimalIfAskedFor() {
        Object locals = scope(frame, "Locals").get("variablesReference");
        assertThat(list(client.request("variables", "variablesReference", locals, "format", HEX), "variables"))
                .extracting(variable -> text(variable, "value"))
                .containsExactly("0xFF", "{ health = 0x10, parts = […] }");
        assertThat(text(
                        client.request("evaluate", "expression", "mask + 1", "context", "watch", "format", HEX),
                        "result"))
                .isEqualTo("0x100");
        assertThat(text(
                        client.request(
                                "setVariable",
                                "variablesReference",
                                locals,
                                "name",
                                "mask",
                                "value",
                                "10",
                                "format",
                                HEX),
                        "value"))
                .isEqualTo("0xA");
    }

    @Test
    void theClipboardGetsALiteral() {
        assertThat(text(client.request("evaluate", "expression", "unit", "context", "clipboard"), "result"))
                .isEqualTo("{ health = 16, parts = [{ x = 1 }] }");
    }

    @Test
    void theConsoleCompletesAtTheCaret() {
        JsonObject offered = client.request(
                "completions", "frameId", frame.get("id"), "text", "mask\nunit.hea + 1", "line", 2, "column", 9);
        assertThat(list(offered, "targets")).singleElement().satisfies(item -> {
            assertThat(text(item, "label")).isEqualTo("health");
            assertThat(text(item, "length")).isEqualTo("3");
        });
        assertThat(list(client.request("completions", "text", "nobody.", "column", 8), "targets"))
                .isEmpty();
    }
}
