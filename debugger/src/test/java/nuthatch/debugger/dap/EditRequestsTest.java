package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class EditRequestsTest extends AdapterFixture {
    private static final String CODE = """
            let list = []
            function add() {
              list.append(1)
              return list.size
            }
            return add() + 0""";

    private int exitCode() {
        client.request("continue", "threadId", 1);
        return client.event("exited").get("exitCode").getAsInt();
    }

    @Test
    void applyEditsReadsTheChangedFilesAndStops() throws IOException {
        launch(CODE);
        stoppedFrame("exception");
        Files.writeString(script, ("\n" + CODE.replace("size", "len() * 7")).replace("\n", "\r\n"));

        assertThat(client.request("applyEdits").get("restarted").getAsBoolean()).isTrue();

        JsonObject frame = stoppedFrame("restart");
        assertThat(frame.get("line").getAsInt()).isEqualTo(4);
        assertThat(text(frame.getAsJsonObject("source"), "path")).isEqualTo(script.toString());
        assertThat(exitCode()).isEqualTo(7);
    }

    @Test
    void anEditThatCannotBeAppliedFailsOrRunsAgain() throws IOException {
        launch(CODE);
        stoppedFrame("exception");
        Files.writeString(script, CODE.replace("[]", "[0]").replace("size", "len()"));

        assertThat(client.refusal("applyEdits")).contains("top-level code that has already run", "orRunAgain");
        client.request("applyEdits", "orRunAgain", true);

        assertThat(client.event("exited").get("exitCode").getAsInt()).isEqualTo(2);
    }

    @Test
    void restartFrameRestoresTheHeap() throws IOException {
        launch(CODE);

        client.request("restartFrame", "frameId", stoppedFrame("exception").get("id"));

        JsonObject frame = stoppedFrame("restart");
        assertThat(frame.get("line").getAsInt()).isEqualTo(3);
        assertThat(text(client.request("evaluate", "expression", "list.len()", "frameId", frame.get("id")), "result"))
                .isEqualTo("0");
    }
}
