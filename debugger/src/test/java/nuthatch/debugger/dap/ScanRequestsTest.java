package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScanRequestsTest extends AdapterFixture {
    private static final String SUMMING = """
            local sum = 0
            foreach (n in [1, 2, 3])
              sum += n
            print(sum)
            """;

    private void expectBack() {
        client.event("continued");
        JsonObject stop = client.event("stopped");
        assertThat(text(stop, "reason")).isEqualTo("breakpoint");
        assertThat(stop.get("preserveFocusHint").getAsBoolean()).isTrue();
    }

    private void setLogPoint(int line) {
        client.request(
                "setBreakpoints",
                "source",
                Map.of("path", script.toString()),
                "breakpoints",
                List.of(Map.of("line", line, "logMessage", "n is {n}", "condition", "n > 1")));
    }

    @Test
    void writesAreListedPagedAndGoneTo() throws IOException {
        launch(SUMMING, 4);
        JsonObject locals = scope(stoppedFrame("breakpoint"), "Locals");
        assertThat(client.refusal("writes")).isEqualTo("no writes have been listed in this run");

        JsonObject all =
                client.request("writes", "variablesReference", locals.get("variablesReference"), "name", "sum");
        expectBack();
        assertThat(list(all, "writes").stream().map(write -> text(write, "value") + "@" + text(write, "line")))
                .containsExactly("0@1", "1@3", "3@3", "6@3");
        assertThat(text(list(all, "writes").get(0), "path")).isEqualTo(script.toString());

        JsonObject page = client.request("writes", "first", 2, "last", 3);
        expectBack();
        assertThat(text(page, "total")).isEqualTo("4");
        assertThat(list(page, "writes").stream().map(write -> text(write, "number")))
                .containsExactly("2", "3");

        client.request("goToWrite", "number", 3);
        assertThat(text(named(children(scope(stoppedFrame("data breakpoint"), "Locals")), "sum"), "value"))
                .isEqualTo("3");
    }

    @Test
    void aLogPointSetAtAPausePrintsItsPastOnce() throws IOException {
        launch(SUMMING, 4);
        stoppedFrame("breakpoint");
        setLogPoint(3);
        expectBack();
        setLogPoint(3);
        client.request("continue", "threadId", 1);
        client.event("terminated");
        assertThat(client.output())
                .isEqualTo("So far, this log point would have printed:\n[past] n is 2\n[past] n is 3\n6");
    }
}
