package nuthatch.debugger.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Places inside a line, in the client's units. */
class ColumnsTest extends AdapterFixture {
    private static final String LAMBDAS = "\tlet r = [\"é😀\", \"b\"].map(@(s) s.len()).filter(@(n) n > 1)";

    private Map<String, String> source() {
        return Map.of("path", script.toString());
    }

    private static int columnOf(String part, String line) {
        return line.indexOf(part) + 1;
    }

    private static int number(JsonObject object, String name) {
        return object.get(name).getAsInt();
    }

    private static String textOf(JsonObject range, String line) {
        return line.substring(number(range, "column") - 1, number(range, "endColumn") - 1);
    }

    private JsonObject breakAt(int line, int column) {
        List<?> wanted = List.of(Map.of("line", line, "column", column));
        return list(client.request("setBreakpoints", "source", source(), "breakpoints", wanted), "breakpoints")
                .get(0);
    }

    private JsonObject go(String command, String reason) {
        client.request(command, "threadId", 1);
        return stoppedFrame(reason);
    }

    private List<Integer> locations(int line, int column) {
        return list(
                        client.request("breakpointLocations", "source", source(), "line", line, "column", column),
                        "breakpoints")
                .stream()
                .map(location -> number(location, "column"))
                .toList();
    }

    @Test
    void aLineHasALocationForItselfAndOneForEachLambda() throws IOException {
        launch("print(1)\n" + LAMBDAS + "\n// none\nlet f = @() 1", 1);
        stoppedFrame("breakpoint");
        assertThat(locations(2, 1)).containsExactly(2, columnOf("@(s)", LAMBDAS), columnOf("@(n)", LAMBDAS));
        assertThat(locations(2, columnOf("s.len", LAMBDAS))).containsExactly(columnOf("@(n)", LAMBDAS));
        assertThat(locations(3, 1)).isEmpty();
        assertThat(locations(4, 1)).containsExactly(9);
    }

    @Test
    void aBreakpointInALambdaStopsThereAloneEvenInAStepOverItsLine() throws IOException {
        launch("print(1)\n" + LAMBDAS, 1);
        stoppedFrame("breakpoint");
        assertThat(number(breakAt(2, columnOf("> 1", LAMBDAS)), "column")).isEqualTo(columnOf("@(n)", LAMBDAS));
        go("next", "step");
        assertThat(textOf(go("next", "breakpoint"), LAMBDAS)).isEqualTo("n > 1");
        assertThat(textOf(go("continue", "breakpoint"), LAMBDAS)).isEqualTo("n > 1");
        assertThat(textOf(go("reverseContinue", "breakpoint"), LAMBDAS)).isEqualTo("n > 1");
        go("reverseContinue", "entry");
    }

    @Test
    void aBreakpointOutsideTheLambdasStopsInNone() throws IOException {
        launch("print(1)\n" + LAMBDAS, 1);
        stoppedFrame("breakpoint");
        assertThat(number(breakAt(2, columnOf("filter", LAMBDAS)), "column")).isEqualTo(2);
        assertThat(text(go("continue", "breakpoint"), "name")).isEqualTo("__main__");
        client.request("continue", "threadId", 1);
        client.event("exited");
    }

    @Test
    void aColumnFollowsItsLineWhenTheFileHasBeenEdited() throws IOException {
        launch("print(1)\n" + LAMBDAS, 1);
        stoppedFrame("breakpoint");
        String indented = " ".repeat(20) + LAMBDAS;
        Files.writeString(script, "print(1)\r\n\r\n" + indented);
        assertThat(number(breakAt(3, columnOf("@(s)", indented)), "column")).isEqualTo(columnOf("@(s)", indented));
        assertThat(textOf(go("continue", "breakpoint"), LAMBDAS)).isEqualTo("s.len()");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '', да😀", "UTF-8, \uFEFF, да", "windows-1251, '', да"})
    void aThrowHasTheColumnsOfThePartThatThrew(String encoding, String mark, String word) throws IOException {
        String line = "\tlet t = {}; print(\"" + word + "\", t.lost.x)";
        Files.writeString(script, mark + line + "\r\n", Charset.forName(encoding));
        client.request("initialize", "adapterID", "quirrel", "columnsStartAt1", false);
        client.request("launch", "program", script.toString());
        client.request("configurationDone");
        JsonObject frame = stoppedFrame("exception");
        assertThat(line.substring(number(frame, "column"), number(frame, "endColumn")))
                .isEqualTo("t.lost");
    }

    @Test
    void aStepInTakesATargetAndAStepOutShowsTheValue() throws IOException {
        String line = "let r = twice(\"é\".len()) + twice(4)";
        launch("function twice(n) {\n  return n * 2\n}\n" + line, 4);
        JsonObject frame = stoppedFrame("breakpoint");
        List<JsonObject> targets = list(client.request("stepInTargets", "frameId", frame.get("id")), "targets");
        assertThat(targets)
                .allSatisfy(target -> assertThat(textOf(target, line)).isEqualTo(text(target, "label")))
                .map(target -> text(target, "label"))
                .containsExactly("\"é\".len()", "twice(\"é\".len())", "twice(4)");
        client.request("stepIn", "threadId", 1, "targetId", targets.get(2).get("id"));
        assertThat(text(named(children(scope(stoppedFrame("step"), "Locals")), "n"), "value"))
                .isEqualTo("4");
        assertThat(text(named(children(scope(go("stepOut", "step"), "Locals")), "(returned)"), "value"))
                .isEqualTo("8");
    }

    @Test
    void aPartThatStartsAboveTheFramesLineIsCutToThatLine() throws IOException {
        launch("let t = {}\nprint(t\n    .lost)");
        JsonObject frame = stoppedFrame("exception");
        assertThat(number(frame, "line")).isEqualTo(3);
        assertThat(textOf(frame, "    .lost)")).isEqualTo(".lost");
    }
}
