package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Breakpoints in texts that are not what a file now holds. */
class SourcesTest extends AdapterFixture {
    private List<String> breakIn(Object source, boolean modified, Integer... lines) {
        List<?> wanted = Stream.of(lines).map(line -> Map.of("line", line)).toList();
        JsonObject response =
                client.request("setBreakpoints", "source", source, "breakpoints", wanted, "sourceModified", modified);
        return list(response, "breakpoints").stream()
                .map(answer -> text(answer, answer.get("verified").getAsBoolean() ? "line" : "message"))
                .toList();
    }

    private int resumeToLine() {
        client.request("continue", "threadId", 1);
        return stoppedFrame("breakpoint").get("line").getAsInt();
    }

    @Test
    void codeFromAStringTakesBreakpointsByItsReference() throws IOException {
        launch("let run = compilestring(\"local a = 1\\n\\na++\\nreturn a\")\nrun()\nrun()", 2);
        stoppedFrame("breakpoint");
        client.request("stepIn", "threadId", 1);
        Object source = Map.of(
                "sourceReference",
                stoppedFrame("step").getAsJsonObject("source").get("sourceReference"));

        assertThat(breakIn(source, false, 2)).containsExactly("3");
        assertThat(resumeToLine()).isEqualTo(3);
        assertThat(resumeToLine()).isEqualTo(3);
        breakIn(source, false);
        client.request("continue", "threadId", 1);
        client.event("exited");
    }

    @Test
    void theLoadedTextOfAnEditedFileHasBreakpointsOfItsOwn() throws IOException {
        launch("print(1)\nprint(2)\nprint(3)\nprint(4)", 1, 4);
        stoppedFrame("breakpoint");
        Files.writeString(script, "// edited");
        client.request("next", "threadId", 1);

        assertThat(breakIn(stoppedFrame("step").get("source"), false, 3)).containsExactly("3");
        assertThat(resumeToLine()).isEqualTo(3);
        assertThat(resumeToLine()).isEqualTo(4);
    }

    @Test
    void aBreakpointInAnEditedFileStaysWithItsCodeUntilARestart() throws IOException {
        launch("print(1)\nprint(2)\nprint(3)\nprint(4)\nprint(5)", 1);
        stoppedFrame("breakpoint");
        Files.writeString(script, "print(0)\r\nprint(1)\r\nprint(2)\r\nprint(3)\r\nprint(44)\r\nprint(5)");

        assertThat(breakIn(Map.of("path", script.toString()), true, 4, 5, 6))
                .containsExactly(
                        "4", "this line has changed since the file was loaded; apply the edit to stop here", "6");
        assertThat(resumeToLine()).isEqualTo(3);
        assertThat(resumeToLine()).isEqualTo(5);

        client.request("restart");
        assertThat(stoppedFrame("breakpoint").get("line").getAsInt()).isEqualTo(4);
        assertThat(resumeToLine()).isEqualTo(5);
    }
}
